import re

import pytest
from django.utils import translation

from sessions.features.notebook.lore.locks import Locks
from sessions.features.notebook.rendering import render_page
from sessions.models.page import Category
from tests.guards.groups import Group
from tests.sessions.features.notebook.vault.vaults import notebook, targets

BUTTON = re.compile(r"\{(check|test|dice|dés):")


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("game", ["fukai", "histoire_veritable", "reves"])
def test_each_demo_has_a_dozen_linked_pages_with_secrets(db, game, language):
    with translation.override(language):
        group = Group(game).play_demo()
    gm, player = group.gm, group.players[1]
    pages = list(notebook(gm).values())
    assert len(pages) >= 12
    # The GM's pinned plan also links to its own headings and to the game's tables.
    assert all(None not in targets(gm, page) for page in pages if page.shown or not page.pinned)
    assert {page.category for page in pages} >= set(Category) - {Category.CREATURE}
    notations = {passage.notation for page in pages for passage in page.passages}
    assert notations == {"callout", "bars", "percent", "html"}
    assert not any(passage.unclosed for page in pages for passage in page.passages)
    assert any(page.character for page in pages)
    assert sum(bool(page.author) for page in pages) == 1

    locks = [Locks(gm.board, page) for page in pages]
    assert not any(one.faults for one in locks)
    assert max(len(lock.tiers) for one in locks for lock in one.of.values()) == 2
    with_buttons = [page for page in pages if BUTTON.search(page.text)]
    assert len(with_buttons) >= 2
    assert not any(BUTTON.search(render_page(gm.board, page)) for page in with_buttons)

    known = notebook(player).values()
    assert 8 <= len(known) < len(pages)
    assert sum(len(page.passages) for page in known) == 1
