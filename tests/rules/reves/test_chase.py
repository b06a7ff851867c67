from fractions import Fraction

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules import reves
from rules.dice import Seeded
from tests.rules.refusals import refusal
from tests.rules.reves.cast import someone, totals

PURSUER_WINS, QUARRY_WINS, TIE = (4, 9), (9, 4), (7, 7)


def after_duel(rolls, distance="medium", solidity="good", scene=None):
    side = reves.crew(reves.Vehicle("individual_vehicle", solidity), someone())
    chase = reves.start_chase(side, side, distance, scene)
    return reves.land_pursuit(chase, reves.roll_pursuit(chase, roller=totals(*rolls)))


def ordered(chase, pursuer, quarry):
    chase = reves.move(chase, "keep") if chase.leader else chase
    return reves.give_order(reves.give_order(chase, "quarry", quarry), "pursuer", pursuer)


def fired(chase, *rolls):
    roller = totals(*rolls)
    volley = reves.roll_fire(chase, roller=roller)
    assert roller.remaining == 0
    return reves.land_fire(chase, volley), volley


def solidities(chase):
    return chase.pursuer.vehicle.solidity, chase.quarry.vehicle.solidity


def test_a_pilot_steers_with_agility_a_captain_with_appearance_and_a_gunner_may_shoot():
    pilot, gunner = someone(agility="good", appearance="weak"), someone(perception="excellent")
    car = reves.crew(reves.new_vehicle("individual_vehicle"), pilot)
    ship = reves.crew(reves.new_vehicle("collective_vehicle"), pilot, gunner)
    assert (car.steering, car.perception) == ("good", "average")
    assert (ship.steering, ship.perception) == ("weak", "excellent")


@pytest.mark.parametrize(
    ("choice", "distance"), [("closer", "near"), ("keep", "medium"), ("farther", "far")]
)
@pytest.mark.parametrize(("rolls", "winner"), [(PURSUER_WINS, "pursuer"), (QUARRY_WINS, "quarry")])
def test_the_winner_keeps_the_distance_or_moves_it_either_way(rolls, winner, choice, distance):
    chase = after_duel(rolls)
    assert chase.awaited == (winner,)
    moved = reves.move(chase, choice)
    assert (moved.distance, moved.awaited) == (distance, ("pursuer", "quarry"))


def test_farther_than_very_far_is_an_escape():
    chase = reves.move(after_duel(QUARRY_WINS, "very_far"), "farther")
    assert (chase.over, chase.ending, chase.victor) == (True, "escaped", "quarry")
    with refusal("chase_over"):
        reves.roll_pursuit(chase, roller=totals(7, 7))


@pytest.mark.parametrize(
    ("solidity", "rolls", "left", "ending", "victor"),
    [
        ("good", (6, 6), ("average", "average"), None, None),
        ("good", (6, 7), ("average", None), "crashed", "pursuer"),
        ("good", (7, 7), (None, None), "crashed", None),
        ("weak", (2, 2), (None, None), "crashed", None),
    ],
)
def test_closer_than_near_is_a_collision_checked_on_solidity_at_hard(
    solidity, rolls, left, ending, victor
):
    chase = reves.move(after_duel(PURSUER_WINS, "near", solidity), "closer")
    chase = reves.land_collision(chase, reves.roll_collision(chase, roller=totals(*rolls)))
    assert (solidities(chase), chase.ending, chase.victor, chase.distance) == (
        left,
        ending,
        victor,
        "near",
    )


def test_fire_comes_after_the_move_at_the_new_distance():
    chase = reves.move(after_duel(QUARRY_WINS), "farther")
    chase = reves.give_order(reves.give_order(chase, "pursuer", "fire"), "quarry", "fire")
    chase, volley = fired(chase, 5, 6)
    assert [(shot.shooter, shot.aim.difficulty) for shot in volley.shots] == [
        ("quarry", "hard"),
        ("pursuer", "hard"),
    ]
    assert (solidities(chase), chase.turn, chase.phase, chase.pursuer.order) == (
        ("weak", "good"),
        2,
        "duel",
        None,
    )


def test_a_vehicle_destroyed_by_the_first_shot_does_not_fire_back():
    chase, volley = fired(ordered(after_duel(QUARRY_WINS, solidity="average"), "fire", "fire"), 7)
    assert (volley.silenced, chase.ending, chase.victor) == ("pursuer", "shot_down", "quarry")


def test_a_perfect_tie_changes_nothing_and_both_fire_at_once():
    chase = after_duel(TIE, solidity="average")
    with refusal("wrong_chase_phase"):
        reves.move(chase, "closer")
    chase, volley = fired(ordered(chase, "fire", "fire"), 7, 7)
    assert (volley.simultaneous, solidities(chase), chase.victor, chase.distance) == (
        True,
        (None, None),
        None,
        "medium",
    )


@pytest.mark.parametrize(
    ("rolls", "solidity", "ending"),
    [
        ((4, 9), "good", "broke_off"),
        ((6, 6), "good", "broke_off"),
        ((12, 8), "good", None),
        ((7, 4), "average", None),
        ((8, 4), "weak", None),
    ],
)
def test_an_evader_gives_up_firing_and_may_break_off(rolls, solidity, ending):
    chase, _ = fired(ordered(after_duel(PURSUER_WINS), "fire", "evade"), *rolls)
    assert (solidities(chase), chase.ending) == (("good", solidity), ending)
    assert chase.victor == ("quarry" if ending else None)


@pytest.mark.parametrize("orders", [("hold", "hold"), ("hold", "evade"), ("evade", "evade")])
def test_a_turn_where_nobody_fires_ends_without_dice(orders):
    chase = ordered(after_duel(PURSUER_WINS), *orders)
    assert (chase.turn, chase.phase) == (2, "duel")


def test_a_scene_weighs_on_the_duel_and_on_fire():
    chase = ordered(after_duel(TIE, "near", scene="hard"), "hold", "hold")
    assert reves.roll_pursuit(chase, roller=totals(7, 7)).checks[0].threshold == 5
    assert reves.order_odds(chase, "quarry")["fire"] == Fraction(10, 36)


def test_equal_pilots_tie_as_often_as_two_throws_match():
    assert reves.pursuit_odds(after_duel(TIE))[None] == Fraction(146, 1296)


def test_a_wreck_neither_starts_nor_continues_a_chase():
    with refusal("vehicle_destroyed"):
        after_duel(TIE, solidity=None)
    wreck = reves.crew(reves.Vehicle("individual_vehicle", None), someone())
    assert reves.refit(after_duel(TIE), "quarry", wreck).victor == "pursuer"


def advance(chase, roller):
    match chase.phase:
        case "duel":
            return reves.land_pursuit(chase, reves.roll_pursuit(chase, roller=roller))
        case "move":
            return reves.move(chase, list(reves.Move)[roller.face(3) - 1])
        case "collision":
            return reves.land_collision(chase, reves.roll_collision(chase, roller=roller))
        case "orders":
            return reves.give_order(chase, chase.awaited[0], list(reves.Order)[roller.face(3) - 1])
        case "fire":
            return reves.land_fire(chase, reves.roll_fire(chase, roller=roller))


@settings(derandomize=True, database=None, deadline=None, max_examples=100)
@given(st.integers(), st.sampled_from(reves.DISTANCES), st.sampled_from(reves.RATINGS))
def test_any_chase_ends_and_can_be_stored_between_any_two_steps(seed, distance, solidity):
    chase, roller = after_duel(TIE, distance, solidity), Seeded(seed)
    for _ in range(1000):
        stored = msgspec.json.decode(msgspec.json.encode(chase), type=reves.Chase)
        assert stored == chase
        chase = advance(stored, roller)
        assert (None in solidities(chase)) == (chase.ending in ("crashed", "shot_down"))
        if chase.over:
            break
    assert chase.over
