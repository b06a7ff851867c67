import pytest

from rules import reves
from tests.characters.creation.guide import answer, confirm, figures, suggest

SPREAD = {
    "strength": "average",
    "resistance": "excellent",
    "agility": "good",
    "perception": "good",
    "education": "good",
    "appearance": "average",
    "power": "weak",
}


@pytest.fixture
def game():
    return "reves"


@pytest.fixture
def rated(alice):
    answer(alice, "ratings", **SPREAD)
    answer(alice, "anecdotes", anecdote_power="Laughs at omens", anecdote_agility="Acrobat")


def test_the_steps_build_a_sheet_ready_for_play(alice, rated):
    gear = {"kind_1": "ranged_weapon", "name_1": "Bow", "kind_3": "collective_vehicle"}
    answer(alice, "advantages", **gear, name_3="Barge")
    answer(alice, "name", name="Ana", trade="Ferrywoman")
    assert "Laughs at omens" in alice.get("creation-step", "summary").text
    sheet = confirm(alice).sheet
    assert (sheet.ratings, sheet.health, sheet.trade) == (SPREAD, "excellent", "Ferrywoman")
    assert [(v.name, v.solidity) for v in sheet.vehicles.values()] == [("Barge", "excellent")]
    assert "ranged_weapon" in reves.usable_weapons(sheet)


def test_the_ratings_given_are_counted_as_the_player_chooses(alice):
    shown = figures(answer(alice, "ratings", strength="good", power="good", preview=1))
    assert shown == {"Excellent": "0/1", "Good": "2/3", "Average": "0/2", "Weak": "0/1"}


@pytest.mark.parametrize("power", ["excellent", "superhuman", ""])
def test_any_other_spread_is_refused(alice, power):
    assert answer(alice, "ratings", **SPREAD | {"power": power}).status_code == 422


def test_a_sixth_point_is_refused(alice, rated):
    gear = {f"kind_{n}": "power_domain" for n in "123"} | {f"name_{n}": "Fire" for n in "123"}
    response = answer(alice, "advantages", **gear)
    assert "1 too many" in response.text
    assert figures(response) == {"Points left": "-1"}


def test_an_advantage_needs_a_name(alice, rated):
    assert list(answer(alice, "advantages", kind_2="status").context["form"].errors) == ["name_2"]


def test_a_rating_turned_average_loses_its_anecdote(alice, rated):
    answer(alice, "advantages")
    answer(alice, "name", name="Ana")
    answer(alice, "ratings", **SPREAD | {"agility": "average", "strength": "good"})
    assert confirm(alice).sheet.anecdotes == {"power": "Laughs at omens"}


@pytest.mark.parametrize("archetype", reves.Archetype)
def test_a_suggestion_needs_only_a_name(alice, archetype):
    suggest(alice, archetype.value)
    answer(alice, "name", name="Ana")
    assert sum(taken.kind.cost for taken in confirm(alice).sheet.advantages.values()) == 5
