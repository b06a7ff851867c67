"""The sheet of someone who waits in reserve."""

import re

import pytest

from sessions.features.notebook.pages import find_page
from sessions.features.workshop.sources import stock_of
from tests.sessions.features.workshop.preparing import encounter, entry, on_stage, reserve, waiting
from tests.sessions.games.fukai.sheet.browsing import OpenForm

PLAY = {"check", "attack", "initiative", "condition", "cast", "give-item"}
HEALTH = {"harm", "heal", "health"}


def actions_on_sheet(gm, character):
    sheet = gm.get("sheet", character.public_id).text.partition('class="card sheet"')[2]
    return set(re.findall(r"/do/([\w-]+)/", sheet.partition("</article>")[0]))


@pytest.mark.parametrize("game", ["fukai", "histoire_veritable", "reves"])
def test_it_has_no_button_that_only_serves_on_stage(gm, game):
    gm.do("bring-on", source=list(stock_of(gm.board))[5])
    (character,) = gm.board.cast
    if game == "fukai":
        gm.do("learn-spell", character=character, row=next(iter(gm.board.tables.spells)))
    assert actions_on_sheet(gm, character) & PLAY
    gm.do("send-to-reserve", character=character)
    assert not actions_on_sheet(gm, character) & PLAY


@pytest.mark.parametrize(
    ("game", "forms"), [("histoire_veritable", {"health"}), ("reves", {"harm", "heal"})]
)
def test_it_leads_to_damage_and_healing_which_an_entrys_sheet_does_not(gm, forms):
    model = find_page(gm.board, entry(gm, "Wolf")).character
    assert actions_on_sheet(gm, reserve(gm, "Spy")) & HEALTH == forms
    assert not actions_on_sheet(gm, gm.board.find(model)) & HEALTH


def test_a_copys_notes_lead_to_its_entry_whatever_its_title(gm):
    page = entry(gm, "Wolf [elite]")
    gm.do("bring-on", source=page)
    (wolf,) = gm.board.cast
    assert f'data-beside="page:{page}"' in gm.get("sheet", wolf.public_id).text


def test_deleting_it_warns_and_leaves_no_entry(gm, alice):
    spy, screen = reserve(gm, "Spy"), alice.screen()
    screen.receive()
    form = gm.get("act", "delete-character", character=spy.public_id).text
    assert "Spy will be gone for good: this cannot be undone." in form
    assert gm.do("delete-character", character=spy) == gm.url("reserve")
    assert (waiting(gm), gm.log, screen.receive()) == ([], [], "")


def test_what_it_did_on_stage_can_still_be_undone_once_it_is_deleted(gm, alice, ann):
    spy = reserve(gm, "Spy")
    gm.do("start-encounter", encounter=encounter(gm, "Ambush", (spy, 1)))
    gm.do("clear-stage")
    gm.do("delete-character", character=spy)
    for _step in ("clearing", "coming on"):
        gm.do("undo", event=next(one for one in gm.log if one.can_undo).id)
        assert (on_stage(gm), waiting(gm)) == ([], [])
        assert gm.get("table").status_code == alice.get("table").status_code == 200


def test_several_are_deleted_at_once_starting_from_the_fallen_that_a_search_finds(gm):
    dead, _alive, other = (reserve(gm, name, pv=5) for name in ("Wolf 1", "Wolf 2", "Spy"))
    for one in (dead, other):
        gm.do("adjust", character=one, what="lose_pv", amount=5)
    form = OpenForm(gm, "weed-reserve", q="wolf")
    assert form.send().status_code == 303
    assert (waiting(gm), gm.log) == (["Spy", "Wolf 2"], [])

    form = OpenForm(gm, "weed-reserve")
    gm.do("bring-on", source=other)
    assert (form.send().status_code, on_stage(gm)) == (422, ["Spy"])
