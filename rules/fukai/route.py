"""A route of legs, and exact positions along it, in kilometres from its start."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import accumulate
from math import ceil

from rules.errors import RuleError
from rules.fukai.checks import Outcome
from rules.fukai.guards import positive, row
from rules.fukai.stock import STOCK
from rules.fukai.tables import Tables
from rules.fukai.travel import distance_covered

MAX_LEGS = 100


@dataclass(frozen=True)
class Leg:
    """`town` says that it ends at one; `name` is that of the place where it ends."""

    landscape: str
    length: Fraction
    town: bool = False
    name: str = ""


def exact_route(
    legs: Sequence[Leg], tables: Tables = STOCK, *, position: Fraction = Fraction(0)
) -> tuple[Leg, ...]:
    """The legs with their lengths as fractions, once found sound.

    A landscape that lies behind `position` need not be in the tables.
    """
    if not legs:
        raise RuleError("empty_route")
    if len(legs) > MAX_LEGS:
        raise RuleError("too_many_legs", limit=MAX_LEGS)
    route = tuple(replace(leg, length=positive(leg.length, "length")) for leg in legs)
    for leg in legs_between(route, position, leg_ends(route)[-1]):
        row(tables.landscapes, leg.landscape, "landscape")
    return route


def leg_ends(legs: Sequence[Leg]) -> tuple[Fraction, ...]:
    return tuple(accumulate(leg.length for leg in legs))


def legs_between(legs: Sequence[Leg], start: Fraction, stop: Fraction | int) -> tuple[Leg, ...]:
    """A stretch of a route. A leg cut short of its end does not reach its town."""
    stretch = []
    for leg, end in zip(legs, leg_ends(legs), strict=True):
        length = min(end, stop) - max(end - leg.length, start)
        if length > 0:
            stretch.append(
                replace(leg, length=length) if end <= stop else Leg(leg.landscape, length)
            )
    return tuple(stretch)


class Road:
    """Legs laid end to end."""

    def __init__(self, legs: Sequence[Leg], from_town: bool = False) -> None:
        self.legs = legs
        self.ends = leg_ends(legs)
        self._towns = {end for leg, end in zip(legs, self.ends, strict=True) if leg.town}
        if from_town:
            self._towns.add(Fraction(0))

    def index(self, position: Fraction) -> int:
        """The leg that lies ahead; at the very end, the last."""
        return min(bisect_right(self.ends, position), len(self.legs) - 1)

    def landscape(self, position: Fraction) -> str:
        return self.legs[self.index(position)].landscape

    def is_town(self, position: Fraction) -> bool:
        return position in self._towns

    def advance(
        self, position: Fraction, pace: int, outcome: str, tables: Tables = STOCK
    ) -> Fraction:
        """Where a day ends. Time left at a leg's end goes to the next, unless a town is there."""
        day = Fraction(1)
        for index in range(bisect_right(self.ends, position), len(self.legs)):
            leg, end = self.legs[index], self.ends[index]
            multiplier = row(tables.landscapes, leg.landscape, "landscape").multiplier
            speed = distance_covered(pace, multiplier, outcome)
            if (reached := position + speed * day) < end:
                return reached
            day -= (end - position) / speed
            position = end
            if leg.town or not day:
                break
        return position


def planned_days(
    legs: Sequence[Leg], pace: int, position: Fraction = Fraction(0), tables: Tables = STOCK
) -> int:
    """The days left if every orientation succeeds."""
    days, spent = 0, Fraction(0)
    for leg, end in zip(legs, leg_ends(legs), strict=True):
        if end > position:
            multiplier = row(tables.landscapes, leg.landscape, "landscape").multiplier
            ahead = min(leg.length, end - position)
            spent += ahead / distance_covered(pace, multiplier, Outcome.SUCCESS)
            if leg.town:
                days, spent = days + ceil(spent), Fraction(0)
    return days + ceil(spent)
