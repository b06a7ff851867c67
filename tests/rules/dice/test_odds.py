from fractions import Fraction

import icepool
import pytest

from rules import RuleError
from rules.dice import exact_odds, face_odds, roll


def test_a_resolver_has_the_odds_that_icepool_finds():
    oracle = icepool.d6.highest(4, 3)
    found = exact_odds(lambda roller: roll("4d6kh3", roller=roller).total)
    assert found == {total: oracle.probability(total) for total in oracle}


def test_a_die_rolled_only_sometimes_is_weighed_rightly():
    found = exact_odds(lambda roller: roller.face(3) if roller.face(2) == 2 else 1)
    assert found == {1: Fraction(2, 3), 2: Fraction(1, 6), 3: Fraction(1, 6)}


def test_a_caller_cannot_spoil_the_cache():
    face_odds((2,), sum).clear()
    assert face_odds((2,), sum) == {1: Fraction(1, 2), 2: Fraction(1, 2)}


def test_a_resolver_that_never_stops_is_refused():
    with pytest.raises(RuleError, match="too_many_dice"):
        exact_odds(lambda roller: list(iter(lambda: roller.face(2), 2)))
