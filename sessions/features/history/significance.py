"""How often fair dice stray at least this far from what is expected of them."""

from collections.abc import Mapping, Sequence
from math import erfc, exp, lgamma, log, sqrt
from statistics import NormalDist

Trials = Mapping[float, int]
"""How many rolls were made at each chance."""

# Past this variance, the corrected normal curve is within a thousandth of the exact law.
EXACT_UP_TO = 30
NEGLIGIBLE = 1e-12


def expected(trials: Trials) -> float:
    return sum(chance * count for chance, count in trials.items())


def gap_chance(trials: Trials, hits: int) -> float:
    """The two-sided p-value of `hits`: twice the smaller tail of the Poisson binomial law."""
    variance = sum(p * (1 - p) * count for p, count in trials.items())
    tails = _exact_tails(trials, hits) if variance <= EXACT_UP_TO else _normal_tails(trials, hits)
    return min(1.0, max(0.0, 2 * min(tails)))


def _exact_tails(trials: Trials, hits: int) -> tuple[float, float]:
    lowest, law = 0, [1.0]
    for chance, count in trials.items():
        start, weights = _binomial(count, chance)
        product = [0.0] * (len(law) + len(weights) - 1)
        for shift, weight in enumerate(weights):
            for total, other in enumerate(law, shift):
                product[total] += weight * other
        lowest, law = _trimmed(lowest + start, product)
    at_most = sum(weight for total, weight in enumerate(law, lowest) if total <= hits)
    at_least = sum(weight for total, weight in enumerate(law, lowest) if total >= hits)
    return at_most, at_least


def _binomial(count: int, chance: float) -> tuple[int, list[float]]:
    """The first total worth counting, and the chances from there on."""
    if chance in (0, 1):
        return round(count * chance), [1.0]
    reach = 8 * sqrt(count * chance * (1 - chance)) + 10
    low, high = max(0, int(count * chance - reach)), min(count, int(count * chance + reach))
    logs = (
        lgamma(count + 1) - lgamma(k + 1) - lgamma(count - k + 1)
        + k * log(chance) + (count - k) * log(1 - chance)
        for k in range(low, high + 1)
    )  # fmt: skip
    return _trimmed(low, [exp(value) for value in logs])


def _trimmed(lowest: int, law: list[float]) -> tuple[int, list[float]]:
    kept = [index for index, weight in enumerate(law) if weight > NEGLIGIBLE]
    return lowest + kept[0], law[kept[0] : kept[-1] + 1]


def _normal_tails(trials: Trials, hits: int) -> tuple[float, float]:
    """The normal curve, corrected for whole numbers and for the skew of rare outcomes."""
    spread = sqrt(sum(p * (1 - p) * count for p, count in trials.items()))
    skew = sum(p * (1 - p) * (1 - 2 * p) * count for p, count in trials.items()) / spread**3
    mean, normal = expected(trials), NormalDist()

    def at_most(total: int) -> float:
        z = (total + 0.5 - mean) / spread
        return normal.cdf(z) + skew * (1 - z * z) * normal.pdf(z) / 6

    return at_most(hits), 1 - at_most(hits - 1)


def unevenness_chance(counts: Sequence[int]) -> float:
    """The p-value of Pearson's chi-squared test, against faces that are all equally likely."""
    share = sum(counts) / len(counts)
    half = sum((count - share) ** 2 for count in counts) / share / 2
    if not half:
        return 1.0
    # With whole degrees of freedom, the upper incomplete gamma function is a finite sum.
    freedom = len(counts) - 1
    odd = freedom % 2
    powers = (step + odd / 2 for step in range(freedom // 2))
    terms = sum(exp(power * log(half) - half - lgamma(power + 1)) for power in powers)
    return min(1.0, terms + (erfc(sqrt(half)) if odd else 0))
