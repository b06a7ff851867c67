import icepool
import pytest

from rules import reves
from tests.rules.reves.cast import GRID, someone, totals


@pytest.mark.parametrize(
    ("first", "second", "rolls", "winner"),
    [
        ("weak", "excellent", (2, 7), 0),
        ("good", "good", (12, 11), 1),
        ("good", "average", (8, 7), 0),
        ("average", "good", (7, 8), 1),
        ("good", "good", (5, 5), None),
    ],
)
def test_the_better_margin_wins_then_the_higher_rating_then_nobody(first, second, rolls, winner):
    assert reves.duel(first, second, roller=totals(*rolls)).winner == winner


@pytest.mark.parametrize(
    ("first", "second", "tie"),
    [("good", "average", 0), ("weak", "superhuman", 1), ("good", "good", None)],
)
def test_duel_odds_agree_with_icepool(first, second, tie):
    lead = (GRID[first][1] - 2 @ icepool.d6) - (GRID[second][2] - 2 @ icepool.d6)
    expected = {0: lead.probability(">", 0), 1: lead.probability("<", 0), None: 0}
    expected[tie] += lead.probability(0)
    assert reves.duel_odds(first, second, ("medium", "hard")) == expected


def test_initiative_is_an_agility_duel_and_a_perfect_tie_is_simultaneous():
    assert reves.initiative(someone(), someone(agility="good"), roller=totals(7, 7)).winner == 1
    assert reves.initiative(someone(), someone(power="good"), roller=totals(7, 7)).perfect_tie


@pytest.mark.parametrize(
    ("evader", "distance", "rolls", "effect", "damage"),
    [
        pytest.param("good", "near", (4, 9), "escaped", 0, id="the evader wins"),
        pytest.param("good", "near", (9, 12), "escaped", 0, id="the evader wins on a failed roll"),
        pytest.param("average", "medium", (5, 5), "escaped", 0, id="a perfect tie"),
        pytest.param("good", "near", (12, 10), "missed", 0, id="the attacker wins but failed"),
        pytest.param("good", "near", (8, 5), "softened", 1, id="both succeeded"),
        pytest.param("good", "near", (9, 9), "hit", 2, id="the evader failed"),
    ],
)
def test_each_row_of_the_evasion_table(evader, distance, rolls, effect, damage):
    result = reves.evade(
        evader=evader, attacker="average", distance=distance, damage=2, roller=totals(*rolls)
    )
    assert (result.effect, result.damage, result.escaped) == (effect, damage, effect == "escaped")


@pytest.mark.parametrize(
    ("distance", "scene", "expected"),
    [
        ("near", None, ["medium", "easy"]),
        ("medium", None, ["medium", "medium"]),
        ("far", None, ["medium", "hard"]),
        ("very_far", "hard", ["hard", "very_hard"]),
        ("near", "hard", ["hard", "hard"]),
    ],
)
def test_the_evader_rolls_at_the_scene_and_the_attacker_at_the_distance(distance, scene, expected):
    result = reves.evade("good", "good", distance, 2, scene=scene, roller=totals(7, 7))
    assert [side.difficulty for side in result.duel.checks] == expected


def test_evasion_odds_agree_with_icepool():
    def row(evader, attacker):
        if evader >= attacker:
            return "escaped"
        if attacker < 0:
            return "missed"
        return "softened" if evader >= 0 else "hit"

    oracle = icepool.map(row, 8 - 2 @ icepool.d6, 9 - 2 @ icepool.d6)
    assert reves.evasion_odds("good", "average", "near") == {
        key: oracle.probability(key) for key in oracle
    }
