"""More non-player characters than any list shows: Rex is older than all those at hand."""

import re

import pytest

from rules import reves
from sessions.frame.journal.rows import AT_HAND
from sessions.games.reves.chase.state import Pursuit
from tests.factories import make_character
from tests.sessions.games.reves.cast import REX_WINS, answer, chase_of, rival, vehicle_of


@pytest.fixture
def crowd(gm):
    def gather():
        seat, sheet = gm.board.seat, reves.quick_sheet()
        for number in range(AT_HAND + 1):
            make_character(seat, f"Guard {number}", sheet, npc=True)

    return gather


def test_a_challenger_who_is_in_no_list_is_answered(gm, alice, ana, rex, crowd):
    crowd()
    gm.do("duel", character=rex, opponent=ana)
    answer(alice, ana, REX_WINS)
    assert alice.log[0].facts.result == "Rex wins the duel."


def test_a_player_finds_an_opponent_who_is_in_no_list(gm, alice, ana, rex, crowd):
    crowd()
    form = alice.get("act", "duel").text
    assert ('name="find"' in form, rex.public_id in form) == (True, False)
    assert rex.public_id in alice.post("act", "duel", preview=1, find="rex").text
    alice.do("duel", opponent=rex)
    answer(gm, rex, [6, 6, 1, 1])
    assert alice.log[0].facts.result == "Rex wins the duel."


def test_the_gm_finds_a_vehicle_by_its_owner_and_it_stays_chosen(gm, ana, rex, start, crowd):
    crowd()
    form, hornet = gm.get("act", "chase").text, vehicle_of(rex)
    assert ('name="find"' in form, hornet in form) == (True, False)
    assert hornet in gm.post("act", "chase", preview=1, find="rex").text
    later = gm.post("act", "chase", preview=1, find="guard", pursuer=hornet).text
    assert re.search(f'value="{hornet}" selected>Hornet', later)
    start()
    gm.do("chase-roll", dice=REX_WINS)
    assert chase_of(gm).leader == "pursuer"


def test_a_change_of_crew_keeps_a_pilot_who_is_in_no_list(gm, rex, start, crowd):
    start()
    crowd()
    form = gm.get("act", "chase-crew", chase=gm.board.one(Pursuit).id).text
    assert f'value="{rex.public_id}" selected' in form


def test_the_gm_can_shoot_with_someone_who_is_in_no_list(gm, bob, ben, crowd):
    make_character(gm.seat, "Sniper", rival("good", "ranged_weapon"), npc=True)
    crowd()
    offered = ["/do/shoot/" in person.get("table").text for person in (gm, bob)]
    assert offered == [True, False]


def test_a_wound_does_not_draw_the_body_of_the_sheet_again(gm, alice, ana):
    screen = alice.screen()
    screen.receive()
    body = screen.screen.marks[f"body {ana.public_id}"]
    gm.do("harm", characters=[ana], levels=1)
    assert "panel-signs" in screen.receive()
    assert screen.screen.marks[f"body {ana.public_id}"] is body
