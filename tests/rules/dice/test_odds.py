from contextlib import suppress
from fractions import Fraction

import icepool
import pytest

from rules import RuleError
from rules.dice import exact_odds, face_odds, roll


def test_a_resolver_has_the_odds_that_icepool_finds():
    oracle = icepool.d6.highest(4, 3)
    found = exact_odds(lambda roller: roll("4d6kh3", roller=roller).total)
    assert found == {total: oracle.probability(total) for total in oracle}


@pytest.mark.parametrize(
    ("notation", "oracle"),
    [
        ("4d4-L", icepool.d4.highest(4, 3)),
        ("3d6kh2min3", icepool.d6.clip(3).highest(3, 2)),
        ("(2d4-3)*d6*2", (2 @ icepool.d4 - 3) * icepool.d6 * 2),
    ],
)
def test_the_habits_of_other_tools_have_the_odds_that_icepool_finds(notation, oracle):
    found = exact_odds(lambda roller: roll(notation, roller=roller).total)
    assert found == {total: oracle.probability(total) for total in oracle}


def test_an_exploding_die_has_exact_odds_up_to_the_budget():
    def total(roller):
        with suppress(RuleError):
            return roll("d4!", roller=roller).total

    oracle, found = icepool.d4.explode(depth=99), exact_odds(total)
    assert found.pop(None) == Fraction(1, 4**100)
    assert found == {total: oracle.probability(total) for total in oracle if total < 400}


def test_a_die_rolled_only_sometimes_is_weighed_rightly():
    found = exact_odds(lambda roller: roller.face(3) if roller.face(2) == 2 else 1)
    assert found == {1: Fraction(2, 3), 2: Fraction(1, 6), 3: Fraction(1, 6)}


def test_a_caller_cannot_spoil_the_cache():
    face_odds((2,), sum).clear()
    assert face_odds((2,), sum) == {1: Fraction(1, 2), 2: Fraction(1, 2)}


def test_a_resolver_that_never_stops_is_refused():
    with pytest.raises(RuleError, match="too_many_dice"):
        exact_odds(lambda roller: list(iter(lambda: roller.face(2), 2)))
