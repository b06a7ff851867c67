from fractions import Fraction

import icepool
import pytest

from sessions.features.history.significance import gap_chance, unevenness_chance


def exact(trials, hits):
    law = sum(n @ icepool.coin(p.numerator, p.denominator) for p, n in trials.items())
    return float(min(1, 2 * min(law.probability("<=", hits), law.probability(">=", hits))))


def ours(trials, hits):
    return gap_chance({float(p): n for p, n in trials.items()}, hits)


def test_ten_heads_in_a_row_or_ten_tails_happen_once_in_512():
    assert gap_chance({0.5: 10}, 10) == pytest.approx(1 / 512)


@pytest.mark.parametrize("hits", range(0, 36, 3))
def test_rolls_at_mixed_odds_follow_the_exact_law(hits):
    trials = {Fraction(9, 16): 14, Fraction(1, 36): 10, Fraction(5, 6): 9, Fraction(1): 2}
    assert ours(trials, hits) == pytest.approx(exact(trials, hits), abs=1e-9)


@pytest.mark.parametrize("hits", [20, 28, 33, 40, 47, 52, 60])
def test_a_long_campaign_is_within_two_thousandths_of_the_exact_law(hits):
    trials = {Fraction(1, 16): 400, Fraction(1, 8): 120}
    assert ours(trials, hits) == pytest.approx(exact(trials, hits), abs=2e-3)


@pytest.mark.parametrize(
    ("counts", "p_value"),
    [
        # Closed forms for 1 and 2 degrees of freedom: erfc(√2) and e⁻⁵.
        ([60, 40], 0.045500),
        ([30, 10, 20], 0.006738),
        # Chi-squared is 13.4 on 5 degrees of freedom.
        ([5, 8, 9, 8, 10, 20], 0.019905),
        ([7] * 8, 1),
        ([100_000, 0, 0, 0], 0),
    ],
)
def test_faces_are_tested_against_a_fair_die(counts, p_value):
    assert unevenness_chance(counts) == pytest.approx(p_value, abs=1e-6)
