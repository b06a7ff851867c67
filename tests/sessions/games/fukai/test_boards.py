"""What a player's board and the public's hold of each piece, before any panel reads it."""

import json

import pytest

from campaigns.codec import encode
from rules import fukai
from sessions.frame.journal.board import Board
from sessions.frame.journal.viewer import the_public
from sessions.frame.requests.state import Request
from sessions.games.fukai.fights.order import Fight
from sessions.games.fukai.help_terms import helps
from sessions.games.fukai.travel.state import Trip
from tests.factories import make_character
from tests.sessions.games.fukai.pending import answer, request_id
from tests.sessions.games.fukai.travel.conftest import legs


@pytest.fixture(params=["player", "public"])
def seen(request, bob):
    """`seen(Fight)`: the latest piece of that kind, as Bob or the public gets it."""
    if request.param == "player":
        return lambda kind: bob.board.one(kind)
    return lambda kind: Board(the_public(bob.board.campaign)).one(kind)


@pytest.fixture
def guard(gm):
    return make_character(gm.board.seat, "Guard", fukai.non_player(6), npc=True)


def written(piece):
    return json.dumps(encode(piece))


def test_a_hidden_fighter_has_no_place_no_turn_and_opens_no_round(gm, guard, ohmu, seen):
    gm.do("ask-initiative", others=[guard, ohmu], dice=[2, 3, 8, 7])
    for _turn in ("Ohmu", "Guard", "Ohmu"):
        gm.do("next-turn")
    whole, fight = gm.board.one(Fight), seen(Fight)
    assert (whole.turn, whole.round) == (ohmu.public_id, 2)
    assert (fight.totals, fight.turn, fight.round) == ({guard.public_id: 5}, guard.public_id, 1)
    assert ohmu.public_id not in written(fight)


def test_a_fighter_hidden_on_their_own_turn_takes_it_with_them(gm, alice, asbel, guard, seen):
    gm.do("ask-initiative", characters=[asbel], others=[guard], dice=[6, 5])
    answer(alice, asbel, dice=[2, 3])
    gm.do("next-turn")
    assert seen(Fight).turn == guard.public_id
    gm.do("hide-character", character=guard)
    assert guard.public_id not in written(seen(Fight))


def test_a_player_joins_the_ambush_that_nobody_saw(gm, alice, asbel, ohmu, seen):
    gm.do("ask-initiative", others=[ohmu], dice=[8, 7])
    assert seen(Fight) is None
    alice.do("initiative", dice=[4, 4])
    assert seen(Fight) is None
    gm.do("ask-initiative", characters=[asbel])
    alice.do("initiative", dice=[2, 3])
    (fight,) = gm.board.all(Fight)
    assert fight.totals == {ohmu.public_id: 15, asbel.public_id: 5}


def test_the_first_throw_of_an_opposed_check_shows_only_its_dice(gm, alice, asbel, kushana, seen):
    gm.do("oppose", character=asbel, opponent=kushana, first="AGI", second="DEX")
    answer(alice, asbel, dice=[7, 5])
    assert "faces" in written(gm.board.one(Request))
    assert "faces" not in written(seen(Request))
    assert seen(Request).terms["declared"] == ((8, 6), 0)


def test_a_hidden_side_shows_nothing_of_its_name_its_check_or_its_throw(gm, asbel, ohmu, seen):
    gm.do("oppose", character=asbel, opponent=ohmu, common="notice", against="sneak")
    before = seen(Request)
    answer(gm, ohmu, dice=[7, 5])
    assert seen(Request) == before
    for secret in ("Ohmu", "sneak"):
        assert secret in written(gm.board.one(Request))
        assert secret not in written(seen(Request))


def test_a_helper_hidden_since_still_counts_but_has_no_name(gm, asbel, guard, seen):
    gm.do("ask", characters=[asbel], common="climb", difficulty=9)
    gm.do("help", character=guard, call=request_id(gm), helped=asbel, dice=[4, 5])
    assert helps(seen(Request).terms, asbel.public_id) == {guard.public_id: True}
    gm.do("hide-character", character=guard)
    assert list(helps(seen(Request).terms, asbel.public_id).values()) == [True]
    assert guard.public_id not in written(seen(Request))


def test_help_for_a_hidden_side_is_not_seen(gm, asbel, guard, ohmu, seen):
    gm.do("oppose", character=asbel, opponent=ohmu, common="climb")
    before = seen(Request)
    gm.do("help", character=guard, call=request_id(gm), helped=ohmu, dice=[4, 5])
    assert helps(gm.board.one(Request).terms, ohmu.public_id)
    assert seen(Request) == before


def test_a_target_hidden_since_leaves_the_request_for_an_attack(gm, asbel, guard, seen):
    gm.do("ask-attack", characters=[asbel], target=guard, difficulty=12)
    gm.do("hide-character", character=guard)
    assert not {"Guard", guard.public_id, 12} & set(seen(Request).terms.values())


def test_a_problem_does_not_carry_its_secret_difficulty_or_its_costs(gm, asbel, seen):
    gm.do("problem", problem="rockfall", characters=[asbel], secret=True)
    for secret in ("difficulty", '"pv"'):
        assert secret in written(gm.board.one(Request))
        assert secret not in written(seen(Request))


def test_a_journey_does_not_tell_how_many_days_the_gm_means_to_skip(gm, asbel, seen):
    gm.do("plan-journey", transport="on_foot", **legs(("plain", 300)))
    # A condition of 12 brings a choice, which holds the days up.
    gm.do("play-days", days=5, camp=True, dice=[8, 4])
    whole, trip = gm.board.one(Trip), seen(Trip)
    assert (whole.until, whole.camping) == (5, True)
    assert (trip.until, trip.camping, trip.journey) == (0, False, whole.journey)
