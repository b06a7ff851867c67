"""What each of several ways is best at, judged by their forecasts."""

from collections.abc import Sequence
from fractions import Fraction

from rules.fukai.forecasts import FORECAST_DAYS, Forecast, Spread
from rules.fukai.route_finding import Aim

# Averages closer than this are the same, as far as a few hundred runs can tell.
_NOISE = Fraction(1, 50)

_Cost = tuple[tuple[int, ...], Fraction]
"""The figures that a forecast gives, then the average that parts equal ones."""


def merits(lengths: Sequence[Fraction], forecasts: Sequence[Forecast]) -> list[list[Aim]]:
    """None is best at what all do alike. With no forecasts, only lengths count."""
    bests = {
        Aim.QUICKEST: _best([_days(one.days) for one in forecasts]),
        Aim.SAFEST: _best([_harm(one.lowest_pv) for one in forecasts]),
        Aim.CHEAPEST: _best([_coins(one.inn_coins) for one in forecasts]),
        Aim.SHORTEST: [length == min(lengths) for length in lengths],
    }
    telling = {aim: best for aim, best in bests.items() if not all(best)}
    return [[aim for aim, best in telling.items() if best[way]] for way in range(len(lengths))]


def _best(costs: Sequence[_Cost]) -> list[bool]:
    figures, mean = min(costs, default=((), Fraction(0)))
    return [(shown, own - abs(mean) * _NOISE) <= (figures, mean) for shown, own in costs]


def _days(days: Spread) -> _Cost:
    never = FORECAST_DAYS + 1
    return (days.median or never, days.high or never), _mean(days, missing=never)


def _harm(lowest_pv: Spread) -> _Cost:
    """A bad journey counts first."""
    return (-(lowest_pv.low or 0), -(lowest_pv.median or 0)), -_mean(lowest_pv)


def _coins(inns: Spread) -> _Cost:
    return (inns.median or 0,), _mean(inns)


def _mean(spread: Spread, missing: int = 0) -> Fraction:
    """`missing` is the value of the runs that the spread leaves out."""
    left_out = Fraction(1) - sum(chance for _, chance in spread.chances)
    return sum(value * chance for value, chance in spread.chances) + left_out * missing
