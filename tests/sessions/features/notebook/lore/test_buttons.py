import re

import pytest

from sessions.features.notebook.rendering import preview
from sessions.frame.requests.state import Request
from tests.sessions.features.notebook.lore.conftest import GAMES, write


def press(person, page, rank=0):
    forms = re.findall(r'<form class="act page-act".*?</form>', person.get("page", page).text, re.S)
    fields = dict(re.findall(r'name="(\w+)" value="([^"]*)"', forms[rank]))
    response = person.client.post(re.search(r'action="([^"]*)"', forms[rank])[1], fields)
    assert response.status_code == 303


@pytest.mark.parametrize("typed", ["{dice: 2d6+1}", "{Dés : 2d6+1}", "{2d6+1}", "`dice: 2d6+1`"])
def test_a_dice_button_rolls(gm, alice, bob, typed):
    press(alice, write(gm, title="Fall", text=f"It hurts: {typed}.", everyone=True))
    assert [die.sides for die in bob.log[0].facts.roll.dice] == [6, 6]


def test_a_button_that_not_all_can_read_rolls_in_secret(gm, alice):
    page = write(gm, title="Trap", text="{1d4} ||{2d6 poison}||", everyone=True)
    press(gm, page, 1)
    assert (len(gm.log), alice.log) == (1, [])
    press(gm, page, 0)
    assert len(alice.log) == 1


@pytest.mark.parametrize("game", GAMES)
def test_a_check_button_asks_for_the_gm_and_opens_the_form_for_a_player(gm, alice, ada, ben, game):
    page = write(gm, title="Door", text=f"{{check: {GAMES[game].check}}}", everyone=True)
    link = re.search(r'page-button"\s+href="([^"]*)"', alice.get("page", page).text)[1]
    assert "/do/check/" in link
    assert alice.client.get(link.replace("&amp;", "&")).status_code == 200
    press(gm, page)
    assert gm.board.one(Request).asked == (ada.public_id, ben.public_id)


def test_bad_notation_stays_text_with_a_hint_for_its_writer(gm, alice):
    page = write(gm, title="Odd", text="{dice: 2d} {check: <b>} {note: kept}", everyone=True)
    written, read = gm.get("page", page).text, alice.get("page", page).text
    assert (written.count("button-fault"), read.count("button-fault")) == (2, 0)
    assert "{dice: 2d} {check: &lt;b&gt;} {note: kept}" in read
    assert "{check: <b>}" not in written


def test_a_preview_holds_no_form(gm):
    html = preview(gm.board, "{2d6}")
    assert "page-button" in html
    assert "<form" not in html
