"""More pages than one screen shows."""

import html
import re

import pytest
from django.db.models.signals import post_init

from campaigns import limits, statements
from campaigns.refusals import Refusal
from sessions.features.notebook.pages import AT_ONCE
from sessions.features.notebook.tree import tree
from sessions.frame.journal.page_index import rebuild_page
from sessions.frame.journal.viewer import the_public
from sessions.models import Page
from tests.sessions.features.notebook.writing import titles


def fill(campaign, count, **columns):
    pages = [Page(campaign=campaign, title=f"Leaf {n}", **columns) for n in range(count)]
    for page in Page.objects.bulk_create(pages):
        if count < 100:
            rebuild_page(page)
    return pages


def link(text, rel):
    found = re.search(f'rel="{rel}" href="([^"]+)"', text)
    return found and html.unescape(found[1])


def leaf_through(person, query, rel):
    stretches = []
    while query is not None:
        text = person.client.get(person.url("notebook") + query).text
        stretches.append(titles(text))
        last, query = query, link(text, rel)
    return stretches, last


def sent(screen):
    return re.findall(r'id="panel-([\w-]+)"', "".join(screen.update().get("panels", [])))


def test_leafing_through_meets_each_page_once_in_both_directions(gm, alice):
    fill(gm.campaign, 45, everyone=True)
    fill(gm.campaign, 30)
    newest_first = [f"Leaf {n}" for n in range(44, -1, -1)]
    stretches, end = leaf_through(alice, "?kind=note", "next")
    assert stretches == [newest_first[:20], newest_first[20:40], newest_first[40:]]
    assert leaf_through(alice, end, "prev")[0] == stretches[::-1]


def test_the_tree_is_paged_and_a_large_branch_is_a_link(gm):
    (top,) = fill(gm.campaign, 1)
    fill(gm.campaign, 70, parent=top.public_id)
    assert f'href="?under={top.public_id}">70 pages' in gm.get("notebook").text
    first, second = (tree(gm.board, top.public_id, skip) for skip in (0, 60))
    leaves = [branch.page.title for branch in (*first.branches, *second.branches)]
    assert leaves == [f"Leaf {n}" for n in range(70)]
    assert (first.more, second.more) == (True, False)


def test_a_later_stretch_of_the_tree_stands_above_the_recent_pages(gm):
    fill(gm.campaign, 70)
    first = gm.get("notebook").text
    second = gm.client.get(gm.url("notebook") + link(first, "next")).text
    assert ["branch-first" in text for text in (first, second)] == [False, True]


def test_a_search_goes_on_from_one_stretch_to_the_next(gm):
    fill(gm.campaign, 3)
    fill(gm.campaign, AT_ONCE + 1, text="Sel & poivre")
    stretches, _ = leaf_through(gm, "?q=sel+%26+poivre", "next")
    assert [len(stretch) for stretch in stretches] == [AT_ONCE, 1]


@pytest.mark.parametrize(
    ("search", "found"),
    [
        ("epee", ["L’Épée", "Forge"]),
        ("ÉPÉE coeur", ["Forge"]),
        ("l'e\u0301pe\u0301e", ["L’Épée"]),
        ("BERGE", ["Auberge"]),
        ("pée oeur", ["Forge"]),
        ("%", []),
        ("dragon\0", []),
    ],
)
def test_a_search_reads_titles_and_text_whatever_the_accents_and_case(gm, search, found):
    gm.do("write-page", heading="L’Épée")
    gm.do("write-page", heading="Forge", text="Une épée au CŒUR noir")
    gm.do("write-page", heading="Auberge")
    assert titles(gm.get("notebook", q=search).text) == found


def test_a_search_inside_words_finds_no_secret(gm, alice):
    fill(gm.campaign, 1, text="A watermill ||and a windmill||", everyone=True)
    assert "<mark>watermill</mark>" in alice.get("notebook", q="mill").text
    assert [titles(one.get("notebook", q="dmil").text) for one in (gm, alice)] == [["Leaf 0"], []]


def test_a_search_follows_an_edit(gm):
    gm.do("write-page", heading="Forge", text="marteau")
    gm.do("write-page", page=gm.pages[0].id, heading="Forge", text="enclume")
    assert titles(gm.get("notebook", q="marteau").text) == []
    assert titles(gm.get("notebook", q="encl").text) == ["Forge"]


def test_the_log_leads_to_a_page_however_old(gm, alice):
    gm.do("write-page", heading="A letter")
    gm.do("show-page", page=gm.pages[0].id, readers=["everyone"])
    fill(gm.campaign, 50, everyone=True)
    address = re.search(r'href="([^"]+)" data-beside="page:', alice.get("table").text)[1]
    assert "A letter" in alice.client.get(address).text


def test_secret_pages_change_nothing_in_a_players_notebook(gm, alice, bob):
    secret = fill(gm.campaign, 1, text="traitor")[0].public_id
    fill(gm.campaign, AT_ONCE, everyone=True)
    subjects = (
        "",
        "q=traitor",
        "q=leaf",
        *(f"{name}={secret}" for name in ("from", "under", "links")),
    )

    def notebooks():
        return [alice.screen("notebook", subject).update()["panels"] for subject in subjects]

    fill(gm.campaign, 30, text="traitor", readers=[bob.seat.public_id])
    among_secrets = notebooks()
    gm.campaign.pages.filter(everyone=False).delete()
    assert among_secrets == notebooks()


def test_only_the_gm_learns_who_reads_a_page(gm, alice, bob):
    readers = [alice.seat.public_id, bob.seat.public_id]
    (page,) = fill(gm.campaign, 1, readers=readers)
    assert page.seen_by(gm.seat).readers == tuple(readers)
    assert page.seen_by(alice.seat).readers == ()
    assert page.seen_by(the_public(gm.campaign)) is None


def test_an_edit_sends_that_page_alone_and_a_secret_one_nothing(gm, alice):
    _, page, _ = fill(gm.campaign, 3, everyone=True, on_table=True)
    notebook, table = alice.screen("notebook"), alice.screen()
    for screen in (notebook, table):
        screen.receive()
    gm.do("write-page", page=page.public_id, heading="Renamed")
    assert sent(notebook) == ["notebook"]
    assert sent(table) == [f"handout-{page.public_id}"]
    gm.do("write-page", heading="Secret")
    assert (notebook.receive(), table.receive()) == ("", "")


def test_a_searching_screen_gains_the_page_that_is_shown(gm, alice):
    sword, shield = (fill(gm.campaign, 1, text=text)[0] for text in ("épée", "écu"))
    screen = alice.screen("notebook", "q=epee")
    screen.receive()
    for page in (sword, shield):
        gm.do("show-page", page=page, readers=["everyone"])
    panels = "".join(screen.update()["panels"])
    assert (sword.public_id in panels, shield.public_id in panels) == (True, False)


def test_play_loads_only_the_pages_that_lie_on_the_table(gm, alice, tess, monkeypatch):
    (handout,) = fill(gm.campaign, 1, everyone=True, on_table=True)
    fill(gm.campaign, 50, everyone=True)
    gm.do("open-session")
    screen, loaded = alice.screen(), []
    screen.receive()

    def note(instance, **details):
        if isinstance(instance, Page):
            loaded.append(instance.public_id)
        return instance

    post_init.connect(note, Page)
    compiled = statements._instance  # It sends no signal.
    monkeypatch.setattr(statements, "_instance", lambda *row: note(compiled(*row)))
    gm.do("dice", notation="2d6")
    gm.do("affect", characters=[tess], what="harm", pv=1)
    assert screen.receive()
    assert loaded == []
    alice.get("table")
    assert loaded == [handout.public_id]


def test_a_full_notebook_refuses_a_new_page_and_still_takes_edits(gm):
    first, *_ = fill(gm.campaign, 5_000)
    with pytest.raises(Refusal, match="at most 5000 pages"):
        gm.do("write-page", heading="One more")
    gm.do("write-page", page=first, heading="Renamed")
    gm.do("delete-page", page=first)
    gm.do("write-page", heading="One more")
    assert gm.pages[-1].title == "One more"


def test_a_page_holds_a_hundred_thousand_characters_and_no_more(gm):
    gm.post("act", "write-page", heading="Saga", text="é" * 100_000)
    assert len(gm.pages[0].text) == limits.PAGE_TEXT
    with pytest.raises(Refusal, match="100000 characters"):
        gm.do("write-page", heading="Saga", text="é" * 100_001)
