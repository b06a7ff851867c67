import icepool
import pytest

from rules import reves
from rules.dice import Scripted
from tests.rules.refusals import refusal
from tests.rules.reves.cast import GRID, totals


@pytest.mark.parametrize("rating", GRID)
def test_two_dice_succeed_at_or_under_the_grid_with_icepools_odds(rating):
    for difficulty, threshold in zip(
        ("easy", "medium", "hard", "very_hard"), GRID[rating], strict=True
    ):
        for total in range(2, 13):
            result = reves.check(rating, difficulty, roller=totals(total))
            assert (result.success, result.margin) == (total <= threshold, threshold - total)
        chance = (2 @ icepool.d6).probability("<=", threshold)
        assert reves.odds(rating, difficulty) == {"success": chance, "failure": 1 - chance}


def test_a_check_keeps_its_faces_and_is_of_medium_difficulty_by_default():
    result = reves.check("good", roller=Scripted([6, 1]))
    assert (result.faces, result.total, result.threshold) == ((6, 1), 7, 8)


@pytest.mark.parametrize(
    ("rating", "difficulty"), [("great", "easy"), ("good", "trivial"), (None, "easy"), ("good", [])]
)
def test_an_unknown_rating_or_difficulty_is_refused(rating, difficulty):
    with refusal("bad_value"):
        reves.check(rating, difficulty, roller=totals(7))


def test_successes_at_different_secret_difficulties_look_the_same():
    seen = {reves.veil(reves.check("good", level, roller=totals(3))) for level in reves.Difficulty}
    assert seen == {reves.VeiledCheck("good", (1, 2), 3, True)}
