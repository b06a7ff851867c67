from dataclasses import replace
from itertools import permutations

import pytest

from rules import reves
from tests.rules.refusals import refusal
from tests.rules.reves.cast import RATINGS, someone


def taken(*kinds):
    return {str(number): reves.Advantage(kind, "Rosalie") for number, kind in enumerate(kinds)}


def test_a_character_starts_with_health_at_resistance_and_sound_vehicles():
    sheet = reves.create(RATINGS, "Corsaire", taken("individual_vehicle", "collective_vehicle"))
    assert (sheet.health, sheet.trade) == ("good", "Corsaire")
    assert [sheet.vehicle(key).solidity for key in "01"] == ["good", "excellent"]


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"power": "good"}, "rating_overused"),
        ({"strength": "excellent"}, "rating_overused"),
        ({"strength": "weak"}, "rating_overused"),
        ({"agility": "superhuman"}, "superhuman_is_for_creatures"),
        ({"power": "great"}, "bad_value"),
        ({"luck": "good"}, "bad_value"),
    ],
)
def test_ratings_are_one_excellent_three_good_two_average_and_one_weak(change, reason):
    with refusal(reason):
        reves.create(RATINGS | change)


def test_ratings_left_count_a_partial_spread():
    assert reves.ratings_left({"strength": "good", "power": "weak"}) == {
        "excellent": 1,
        "good": 2,
        "average": 2,
        "weak": 0,
    }


def test_only_a_rating_other_than_average_carries_an_anecdote():
    sheet = reves.create(RATINGS, anecdotes={"power": "Sceptique", "education": " "})
    assert reves.with_anecdotes(sheet, {"agility": "Gabier"}).anecdotes == {
        "power": "Sceptique",
        "agility": "Gabier",
    }
    with refusal("anecdote_on_average", characteristic="education"):
        reves.with_anecdotes(sheet, {"education": "Écolier"})


def test_five_advantages_cost_two_points_and_seven_cost_one():
    dear = {"ranged_weapon", "heavy_protection", "companions", "collective_vehicle", "power_domain"}
    assert {kind for kind in reves.AdvantageKind if kind.cost == 2} == dear
    assert [kind.cost for kind in reves.AdvantageKind].count(1) == 7


def test_advantages_are_five_points_and_each_is_named():
    assert reves.advantage_points_left(taken("ranged_weapon", "status")) == 2
    with refusal("too_many_advantage_points", points=1):
        reves.create(RATINGS, advantages=taken("ranged_weapon", "companions", "power_domain"))
    with refusal("unnamed_advantage"):
        reves.create(RATINGS, advantages={"a": reves.Advantage("status", " ")})


def test_a_renamed_vehicle_keeps_its_damage_and_a_lost_one_goes():
    sheet = reves.create(RATINGS, advantages=taken("individual_vehicle", "collective_vehicle"))
    sheet = reves.with_vehicle(sheet, "0", reves.damage_vehicle(sheet.vehicle("0"), 1))
    sheet = reves.with_advantages(sheet, {"0": reves.Advantage("individual_vehicle", "Zéphyr")})
    assert sheet.vehicles == {"0": reves.Vehicle("individual_vehicle", "average", "Zéphyr")}


def test_lowering_resistance_in_play_lowers_health():
    assert reves.with_ratings(someone(), {"resistance": "weak"}).health == "weak"


@pytest.mark.parametrize(
    ("health", "resistance", "corrected"),
    [
        ("good", "excellent", "excellent"),
        ("average", "excellent", "good"),
        ("average", "average", "weak"),
        ("weak", "average", "weak"),
        (None, "excellent", None),
    ],
    ids=["unhurt", "hurt, raised", "hurt, lowered", "never felled", "never revived"],
)
def test_health_follows_resistance_with_the_same_damage(health, resistance, corrected):
    sheet = replace(reves.create(RATINGS), health=health)
    assert reves.with_ratings(sheet, {"resistance": resistance}).health == corrected


@pytest.mark.parametrize("levels", range(6))
def test_a_resistance_that_is_put_back_puts_health_back(levels):
    hurt, _ = reves.wound(reves.quick_sheet("superhuman", creature=True), levels)
    for detour in permutations(reves.RATINGS, 2):
        sheet = hurt
        for resistance in (*detour, "superhuman"):
            sheet = reves.with_ratings(sheet, {"resistance": resistance})
        assert sheet == hurt


def test_a_healed_character_owes_nothing_to_a_former_resistance():
    hurt, _ = reves.wound(reves.create(RATINGS), 2)
    healed = reves.heal(reves.with_ratings(hurt, {"resistance": "average"}), 1)
    assert reves.with_ratings(healed, {"resistance": "good"}).health == "good"


@pytest.mark.parametrize("archetype", reves.Archetype)
def test_every_suggestion_is_legal_and_spends_everything(archetype):
    build = reves.suggested_build(archetype)
    sheet = reves.create(build.ratings, advantages=taken(*build.advantages))
    assert reves.advantage_points_left(sheet.advantages) == 0


def test_only_a_creature_is_superhuman():
    assert reves.quick_sheet("superhuman", creature=True).health == "superhuman"
    with refusal("superhuman_is_for_creatures"):
        reves.quick_sheet(ratings={"strength": "superhuman"})
