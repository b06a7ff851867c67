"""What each of several ways is best at, judged by their forecasts."""

from collections.abc import Sequence
from fractions import Fraction

from rules.fukai.forecasts import FORECAST_DAYS, Forecast, Spread
from rules.fukai.route_finding import Aim

# Averages closer than this are the same, as far as a few hundred runs can tell.
_NOISE = Fraction(1, 50)


def merits(lengths: Sequence[Fraction], forecasts: Sequence[Forecast]) -> list[list[Aim]]:
    """On average. None is best at what all do alike. With no forecasts, only lengths count."""
    costs = {
        Aim.QUICKEST: [_mean(one.days, missing=FORECAST_DAYS) for one in forecasts],
        Aim.SAFEST: [-_mean(one.lowest_pv) for one in forecasts],
        Aim.CHEAPEST: [_mean(one.inn_coins) for one in forecasts],
        Aim.SHORTEST: list(lengths),
    }
    found: list[list[Aim]] = [[] for _ in lengths]
    for aim, values in costs.items():
        least = min(values, default=Fraction(0))
        slack = 0 if aim == Aim.SHORTEST else abs(least) * _NOISE
        best = [index for index, value in enumerate(values) if value <= least + slack]
        for index in best if len(best) < len(values) else ():
            found[index].append(aim)
    return found


def _mean(spread: Spread, missing: int = 0) -> Fraction:
    """`missing` is the value of the runs that the spread leaves out."""
    left_out = Fraction(1) - sum(chance for _, chance in spread.chances)
    return sum(value * chance for value, chance in spread.chances) + left_out * missing
