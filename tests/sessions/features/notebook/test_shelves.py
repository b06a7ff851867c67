"""The index keeps a save's writes together, and a search still goes straight to its words."""

import pytest
from django.db import connection

from sessions.features.notebook.pages import within_reach
from sessions.features.notebook.search import Search, find
from sessions.frame.journal.page_index import PAGES_ON_A_SHELF, SHELVES, rebuild_page
from sessions.models import Page, PageKey
from sessions.models.page_key import Place
from tests.sessions.features.notebook.vault.vaults import save


def page_on(gm, shelf):
    number = (1000 * SHELVES + shelf) * PAGES_ON_A_SHELF
    row = Page.objects.create(pk=number, campaign=gm.campaign, title=f"Mill {shelf}", text="barley")
    rebuild_page(row)
    return row


def found(gm, words):
    return {hit.page.title for hit in find(gm.board, words, 10)}


def test_words_are_found_and_forgotten_on_any_shelf(gm):
    _, last, _ = (page_on(gm, shelf) for shelf in (0, SHELVES - 1, SHELVES + 1))
    words = PageKey.objects.filter(place=Place.OPEN_WORD)
    assert set(words.values_list("shelf", flat=True)) == {0, 1, SHELVES - 1}
    assert len(found(gm, "barl")) == len(found(gm, "mill")) == 3
    save(gm, last.public_id, text="oats")
    assert (found(gm, "oats"), len(found(gm, "barley")), words.count()) == ({last.title}, 2, 3)


@pytest.mark.skipif(connection.vendor != "sqlite", reason="It reads SQLite's plan.")
def test_a_search_reads_only_its_words_on_each_shelf(gm, alice):
    for person in (gm, alice):
        plan = Search(person.board, "barley").among(within_reach(person.board)).explain()
        assert "page_keys (campaign_id=? AND place=? AND shelf=? AND key>? AND key<?)" in plan
