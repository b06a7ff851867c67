from dataclasses import replace
from fractions import Fraction

import icepool
import pytest

from rules import reves
from tests.rules.refusals import refusal
from tests.rules.reves.cast import someone, totals

ARMED = someone("contact_weapon", "ranged_weapon")


def healths(fight, *rolls, attacker=ARMED, defender=None, **options):
    defender, roller = defender or someone(), totals(*rolls)
    rolled = reves.roll_attack(fight(attacker, defender, **options), roller=roller)
    assert roller.remaining == 0
    after = reves.land_attack(rolled, attacker, defender)
    return after.attacker.health, after.defender.health


@pytest.mark.parametrize(
    ("rolls", "expected"),
    [
        pytest.param((5, 9), ("excellent", "average"), id="a weapon deals two"),
        pytest.param((5, 7), ("excellent", "good"), id="one less if the loser succeeded"),
        pytest.param((9, 5), ("good", "excellent"), id="the defender's bare hands deal one"),
        pytest.param((7, 5), ("excellent", "excellent"), id="softened bare hands deal nothing"),
        pytest.param((8, 9), ("excellent", "excellent"), id="a winner who failed does not hit"),
        pytest.param((4, 4), ("excellent", "excellent"), id="a perfect tie hurts nobody"),
    ],
)
def test_contact_is_an_agility_duel_where_only_the_winner_hits(rolls, expected):
    assert healths(reves.contact, *rolls) == expected


def test_a_scene_sets_the_difficulty_for_everyone():
    rolled = reves.roll_attack(reves.contact(ARMED, ARMED, scene="hard"), roller=totals(6, 7))
    assert (rolled.attacker.threshold, rolled.defender.threshold, rolled.victim) == (5, 5, None)


@pytest.mark.parametrize(
    ("worn", "health"),
    [
        (["protection"], "good"),
        (["heavy_protection"], "excellent"),
        (["protection", "protection"], "good"),
    ],
)
def test_the_best_protection_takes_levels_off(worn, health):
    assert healths(reves.contact, 5, 9, defender=someone(*worn))[1] == health


def test_protection_never_heals():
    hurt = replace(someone("heavy_protection"), health="weak")
    assert reves.wound(hurt, 1) == (hurt, reves.Wound(0, 1, "weak", "weak"))
    assert reves.wound(hurt, 1, protected=False)[0].out_of_action


@pytest.mark.parametrize(
    ("target", "light", "scene", "difficulty"),
    [
        ("ordinary", 0, None, "medium"),
        ("large", 0, None, "easy"),
        ("small", 0, None, "hard"),
        ("moving", 0, None, "hard"),
        ("distant", 0, None, "hard"),
        ("ordinary", 1, None, "hard"),
        ("small", 3, None, "very_hard"),
        ("large", -1, None, "easy"),
        ("large", 0, "hard", "hard"),
        ("small", 0, "easy", "hard"),
        ("point_blank", 2, "hard", None),
    ],
)
def test_a_shots_difficulty_is_the_harder_of_its_own_and_the_scenes(
    target, light, scene, difficulty
):
    assert reves.shot_difficulty(target, light, scene) == difficulty


def test_a_shot_is_a_perception_check_for_two_levels():
    sniper = someone("ranged_weapon", perception="excellent")
    assert healths(reves.ranged, 9, attacker=sniper)[1] == "average"
    assert healths(reves.ranged, 10, attacker=sniper)[1] == "excellent"


def test_point_blank_hits_without_a_roll_and_cannot_be_dodged():
    assert healths(reves.ranged, target="point_blank")[1] == "average"
    with refusal("cannot_dodge_point_blank"):
        reves.ranged(ARMED, someone(), target="point_blank", dodge=True)


@pytest.mark.parametrize("fight", [reves.contact, reves.ranged])
@pytest.mark.parametrize(
    ("rolls", "health"),
    [
        ((2, 12), "excellent"),
        ((4, 4), "excellent"),
        ((12, 8), "excellent"),
        ((7, 4), "good"),
        ((8, 4), "average"),
    ],
)
def test_a_dodger_rolls_first_as_an_evader_and_never_strikes_back(fight, rolls, health):
    assert healths(fight, *rolls, defender=ARMED, dodge=True) == ("excellent", health)


def test_only_the_weapons_taken_as_advantages_are_used():
    assert healths(reves.contact, 5, 9, weapon="bare_hands")[1] == "good"
    with refusal("no_ranged_weapon"):
        reves.ranged(someone(), ARMED)
    with refusal("no_contact_weapon"):
        reves.contact(someone(), ARMED, weapon="contact_weapon")


def test_below_weak_is_out_of_action_until_healed():
    down, _ = reves.wound(ARMED, 4)
    with refusal("cannot_act"):
        reves.contact(down, ARMED)
    with refusal("defender_out_of_action"):
        reves.contact(ARMED, down)
    assert [reves.heal(down, n).health for n in (0, 1, 9)] == [None, "weak", "excellent"]


def test_a_repair_stops_at_the_starting_solidity():
    wreck = reves.damage_vehicle(reves.new_vehicle("individual_vehicle"), 3)
    assert [reves.repair(wreck, n).solidity for n in (0, 2, 9)] == [None, "average", "good"]


def test_attack_odds_agree_with_icepool():
    dice = 2 @ icepool.d6
    hit = icepool.map(lambda ours, theirs: ours <= 7 and ours < theirs, dice, dice).probability(
        True
    )
    assert reves.attack_odds(reves.contact(ARMED, ARMED)) == {
        "attacker": hit,
        "defender": hit,
        None: 1 - 2 * hit,
    }
    assert reves.attack_odds(reves.ranged(ARMED, ARMED))["defender"] == Fraction(21, 36)
    assert reves.attack_odds(reves.ranged(ARMED, ARMED, target="point_blank"))["defender"] == 1
