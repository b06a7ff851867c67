import re

import pytest

from campaigns.refusals import Refusal
from sessions.games.reves.chase.state import Pursuit
from tests.sessions.games.reves.cast import (
    ANA_WINS,
    REX_WINS,
    called,
    chase_of,
    journal_of,
    lead,
    order,
    solidity,
    vehicle_of,
)


def test_each_pilot_is_called_to_roll_and_the_winner_to_move(gm, alice, bob, start):
    start()
    assert [called(p) for p in (gm, alice, bob)] == [["pursuer"], ["quarry"], []]
    alice.do("chase-roll", role="quarry", dice=[1, 1])
    assert [called(p) for p in (gm, alice)] == [["pursuer"], []]
    gm.do("chase-roll", role="pursuer", dice=[6, 6])
    assert [called(p) for p in (gm, alice)] == [[], ["quarry"]]
    alice.do("chase-move", role="quarry", move="farther")
    assert (chase_of(gm).distance, chase_of(gm).phase) == ("far", "orders")


def test_nobody_acts_for_another_side_or_twice(alice, bob, start):
    start()
    alice.do("chase-roll", role="quarry")
    for person, role in ((alice, "quarry"), (alice, "pursuer"), (alice, ""), (bob, "pursuer")):
        with pytest.raises(Refusal):
            person.do("chase-roll", role=role)


def test_a_late_tap_does_not_roll_the_next_turn(gm, alice, start):
    start()
    moment = re.search(r'name="moment" value="([^"]+)"', alice.get("table").text)[1]
    lead(gm, ANA_WINS)
    order(gm, "hold", "hold")
    with pytest.raises(Refusal, match="moved on"):
        alice.do("chase-roll", role="quarry", moment=moment)


def test_a_captain_steers_with_appearance_at_the_scenes_difficulty(gm, ben, start):
    start(quarry=vehicle_of(ben))
    gm.do("scene", difficulty="hard")
    gm.do("chase-roll")
    throws = gm.log[0].facts.throws
    assert [(t.trait, t.threshold) for t in throws] == [("agility", 5), ("appearance", 7)]


def test_past_very_far_is_an_escape(gm, alice, start):
    start("very_far")
    lead(gm, ANA_WINS, "farther")
    assert "Swift gets out of reach and escapes." in alice.get("table").text
    assert called(alice) == []
    start()
    assert len(gm.board.all(Pursuit)) == 1


@pytest.mark.parametrize(
    ("dice", "left", "phase"),
    [
        ([3, 3, 3, 3], ["average", "average"], "orders"),
        ([3, 4, 3, 3], [None, "average"], "over"),
        ([3, 4, 3, 4], [None, None], "over"),
    ],
)
def test_a_collision_is_hard_whatever_the_scene(gm, ana, rex, start, dice, left, phase):
    gm.do("scene", difficulty="easy")
    start("near")
    lead(gm, REX_WINS, "closer")
    gm.do("chase-roll", dice=dice)
    assert solidity(gm, rex, ana) == left
    assert (chase_of(gm).phase, chase_of(gm).distance) == (phase, "near")


@pytest.mark.parametrize(
    ("distance", "threshold"), [("near", 10), ("medium", 8), ("far", 6), ("very_far", 4)]
)
def test_the_distance_sets_a_shots_difficulty(gm, rex, start, distance, threshold):
    start(distance)
    lead(gm, ANA_WINS)
    order(gm, "hold", "fire")
    gm.do("chase-roll", dice=[1, 1])
    assert gm.log[0].facts.throws[0].threshold == threshold
    assert (solidity(gm, rex), chase_of(gm).turn) == (["weak"], 2)


def test_the_winner_fires_first_and_a_wreck_does_not_fire_back(gm, alice, rex, start):
    gm.do("damage-vehicle", character=rex, vehicle="1", levels=1)
    start()
    lead(gm, ANA_WINS)
    order(gm, "fire", "fire")
    with pytest.raises(Refusal):
        gm.do("chase-roll", role="pursuer")
    alice.do("chase-roll", role="quarry", dice=[1, 1])
    assert "Hornet cannot fire back." in alice.get("table").text
    assert chase_of(gm).ending == "shot_down"


def test_a_survivor_fires_back(gm, alice, ana, rex, start):
    start()
    lead(gm, ANA_WINS)
    order(gm, "fire", "fire")
    alice.do("chase-roll", role="quarry", dice=[1, 1])
    gm.do("chase-roll", role="pursuer", dice=[3, 4])
    assert solidity(gm, rex, ana) == ["weak", "weak"]


def test_after_a_perfect_tie_nobody_moves_and_both_fire_at_once(gm, ana, ben, rex, start):
    gm.do("damage-vehicle", character=rex, vehicle="1", levels=1)
    gm.do("damage-vehicle", character=ana, vehicle="individual_vehicle", levels=1)
    start(quarry_pilot=ben)
    gm.do("chase-roll", dice=[3, 4, 4, 3])
    order(gm, "fire", "fire")
    gm.do("chase-roll", dice=[1, 1, 1, 1])
    assert solidity(gm, rex, ana) == [None, None]
    assert "Both vehicles are destroyed." in gm.get("table").text


def test_the_gunner_is_called_to_fire(gm, alice, bob, ben, start):
    start(quarry_gunner=ben)
    lead(gm, ANA_WINS)
    order(gm, "hold", "fire")
    assert [called(alice), called(bob)] == [[], ["quarry"]]
    bob.do("chase-roll", role="quarry")
    assert bob.log[0].facts.throws[0].who.name == "Ben"


@pytest.mark.parametrize(
    ("evader", "shooter", "ending", "left"),
    [
        ([1, 1], [3, 4], "broke_off", "good"),
        ([3, 4], [3, 4], "broke_off", "good"),
        ([6, 6], [4, 4], None, "good"),
        ([3, 4], [1, 1], None, "average"),
        ([4, 4], [1, 1], None, "weak"),
    ],
    ids=["evader wins", "perfect tie", "shooter failed", "softened", "full hit"],
)
def test_each_row_of_the_evasion_table(gm, bob, ana, ben, start, evader, shooter, ending, left):
    start(quarry_pilot=ben)
    lead(gm, REX_WINS)
    order(gm, "fire", "evade")
    gm.do("chase-roll", role="pursuer", dice=shooter)
    bob.do("chase-roll", role="quarry", dice=evader)
    assert (chase_of(gm).ending, solidity(gm, ana)) == (ending, [left])


def test_evading_when_nobody_fires_does_nothing(gm, start):
    start()
    lead(gm, ANA_WINS)
    order(gm, "hold", "evade")
    assert (chase_of(gm).turn, chase_of(gm).phase) == (2, "duel")


def test_each_side_types_its_own_dice(gm, alice, start, real_dice):
    start()
    with pytest.raises(Refusal, match="no face 9"):
        alice.do("chase-roll", role="quarry", faces="9 1")
    alice.do("chase-roll", role="quarry", faces="2 1", dice=[])
    gm.do("chase-roll", role="pursuer", dice=[5, 5])
    throws = alice.log[0].facts.throws
    assert [(t.faces, t.typed) for t in throws] == [((5, 5), False), ((2, 1), True)]


def test_a_repair_in_mid_chase_counts_and_a_wreck_ends_it(gm, ana, start):
    swift = {"character": ana, "vehicle": "individual_vehicle"}
    gm.do("damage-vehicle", levels=2, **swift)
    start()
    gm.do("repair-vehicle", levels=2, **swift)
    lead(gm, REX_WINS)
    order(gm, "fire", "hold")
    gm.do("chase-roll", dice=[1, 1])
    assert solidity(gm, ana) == ["weak"]
    gm.do("damage-vehicle", levels=1, **swift)
    assert "Only Hornet is left running." in gm.get("table").text


def test_a_chase_takes_two_vehicles_and_two_crews(gm, ana, start):
    with pytest.raises(Refusal, match="itself"):
        start(pursuer=vehicle_of(ana))
    with pytest.raises(Refusal, match="two vehicles at once"):
        start(pursuer_gunner=ana)
    start()
    with pytest.raises(Refusal, match="already under way"):
        start()


def test_the_gm_calls_a_chase_off(gm, alice, start):
    start()
    gm.do("chase-end", chase=gm.board.one(Pursuit).id)
    assert 'id="chase"' not in alice.get("table").text


def test_a_chase_is_undone_from_its_end(gm, ana, rex, start):
    start("near")
    lead(gm, REX_WINS, "closer")
    gm.do("chase-roll", dice=[3, 3, 3, 3])
    order(gm, "fire", "fire")
    steps = [entry.id for entry in gm.log if entry.kind.startswith("reves.")]
    with pytest.raises(Refusal, match="later entry"):
        gm.do("undo", event=steps[1])
    for step in steps:
        gm.do("undo", event=step)
    assert (solidity(gm, rex, ana), gm.board.one(Pursuit)) == (["good", "good"], None)


def test_a_chase_opens_a_session_whose_recap_tells_of_it(gm, alice, ana, rex):
    gm.do("chase", pursuer=vehicle_of(rex), quarry=vehicle_of(ana), distance="far")
    assert "gives chase to Swift" in alice.get("history").text


def test_a_chase_that_goes_on_the_next_evening_opens_it_with_the_first_throw(gm, alice, start):
    start()
    gm.do("close-session")
    alice.do("chase-roll", role="quarry")
    assert gm.board.session.events.get().kind == "reves.chase-dice"


def test_the_history_finds_a_chases_duel_under_both_pilots(gm, ana, ben, rex, start):
    start()
    gm.do("chase-roll", dice=ANA_WINS)
    found = [gm.log[0].id in journal_of(gm, one) for one in (ana, rex, ben)]
    assert found == [True, True, False]
