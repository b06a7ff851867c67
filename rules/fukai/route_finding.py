"""Finding the best ways between two places, and others that really differ: house rules all."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from heapq import heappop, heappush
from itertools import count
from math import ceil, inf
from typing import NamedTuple

from rules.fukai.atlas import Atlas
from rules.fukai.going import Going
from rules.fukai.route import MAX_LEGS
from rules.fukai.ways import Way

MAX_WAYS = 3
# Another way is worth showing if it is clearly better at something, or mostly runs elsewhere
# without taking for ever.
_CLEARLY_BETTER = 0.9
_MOST_SHARED = 0.7
_LONGEST_DETOUR = 3
_PENALTIES = (2, 5, 100)
_ROUNDING = 1e-9


class Aim(StrEnum):
    QUICKEST = "quickest"
    SAFEST = "safest"
    CHEAPEST = "cheapest"
    SHORTEST = "shortest"


@dataclass(frozen=True)
class Found:
    """`way` leaves by the exit that ends at the place `first`, then follows `roads`."""

    way: Way
    first: str
    roads: tuple[str, ...]


class _Step(NamedTuple):
    """A road in one direction, or an exit."""

    road: str
    to: str
    town: bool
    legs: int
    days: float
    harm: float
    length: float


_Path = tuple[_Step, ...]
_Cost = Callable[[float, _Step], float]


def _days(spent: float, step: _Step) -> float:
    """Reaching a town ends the day."""
    return ceil(spent + step.days - _ROUNDING) if step.town else spent + step.days


_COSTS: dict[Aim, _Cost] = {
    Aim.QUICKEST: _days,
    Aim.SAFEST: lambda spent, step: spent + step.harm,
    Aim.CHEAPEST: lambda spent, step: spent + step.town,
    Aim.SHORTEST: lambda spent, step: spent + step.length,
}


class RouteFinder:
    """Over the roads that a transport may use, and whose landscapes are all in `goings`.

    `exits` lead from where the party stands to a place: see `Atlas.standing_at` and `Atlas.exits`.
    """

    def __init__(
        self,
        atlas: Atlas,
        exits: Sequence[Way],
        transport: str,
        goings: Mapping[str, Going],
        most_legs: int = MAX_LEGS,
    ) -> None:
        self._atlas, self._transport, self._goings = atlas, transport, goings
        self._most_legs = most_legs
        self._exits: dict[_Step, Way] = {}
        for way in exits:
            if all(leg.landscape in goings for leg in way.legs):
                step = self._step("", way.end, [(leg.landscape, leg.length) for leg in way.legs])
                self._exits[step] = way
        underfoot = {way.tracks[0].road for way in exits if way.tracks}
        self._steps: dict[str, list[_Step]] = defaultdict(list)
        for key, road in atlas.roads.items():
            landscapes = [stretch.landscape for stretch in road.stretches]
            usable = road.allows(transport) and all(one in goings for one in landscapes)
            if usable and key not in underfoot:
                legs = list(zip(landscapes, atlas.lengths(road), strict=True))
                there = self._step(key, road.end, legs)
                back = _Step(key, road.start, atlas.places[road.start].town, *there[3:])
                self._steps[road.start].append(there)
                self._steps[road.end].append(back)

    def best(self, goal: str, aim: Aim) -> Found | None:
        """The fewest days, the least harm, the fewest inns, or the fewest kilometres."""
        path = self._search(goal, _COSTS[aim])
        return self._found(path) if path else None

    def ways(self, goal: str) -> list[Found]:
        """Up to `MAX_WAYS`, the quickest first."""
        quickest = self._search(goal, _days)
        if not quickest:
            return []
        kept = [quickest]
        for path in self._others(goal, kept):
            kept.append(path)
            if len(kept) == MAX_WAYS:
                break
        return [self._found(path) for path in kept]

    def _others(self, goal: str, kept: list[_Path]) -> Iterator[_Path]:
        longest = _total(kept[0], _days) * _LONGEST_DETOUR

        def differs(path: _Path) -> bool:
            apart = all(_shared(path, other) <= _MOST_SHARED for other in kept)
            return apart and _total(path, _days) <= longest

        for aim in (Aim.SAFEST, Aim.CHEAPEST, Aim.SHORTEST):
            cost = _COSTS[aim]
            path = self._search(goal, cost)
            to_beat = min(_total(other, cost) for other in kept) * _CLEARLY_BETTER
            if _total(path, cost) < to_beat or differs(path):
                yield path
        for penalty in _PENALTIES:
            while differs(path := self._search(goal, _avoiding(kept, penalty))):
                yield path

    def _step(self, road: str, to: str, legs: Sequence[tuple[str, Fraction]]) -> _Step:
        days = harm = whole = 0.0
        for landscape, exact in legs:
            going, length = self._goings[landscape], float(exact)
            days += length * going.days
            harm += length * going.harm
            whole += length
        town = bool(legs) and self._atlas.places[to].town
        return _Step(road, to, town, len(legs), days, harm, whole)

    def _search(self, goal: str, cost: _Cost) -> _Path:
        path = self._dijkstra(goal, cost, counting_legs=False)
        if sum(step.legs for step in path) > self._most_legs:
            return self._dijkstra(goal, cost, counting_legs=True)
        return path

    def _dijkstra(self, goal: str, cost: _Cost, *, counting_legs: bool) -> _Path:
        """When legs count, a place is visited again by any dearer path that has fewer of them."""
        queue: list[tuple[float, float, int, int, _Path]] = []
        fewest: dict[str, int] = {}
        order = count()

        def go_on(
            path: _Path, spent: float, days: float, legs: int, steps: Collection[_Step]
        ) -> None:
            for step in steps:
                walked = legs + step.legs if counting_legs else 0
                if walked <= self._most_legs and walked < fewest.get(step.to, inf):
                    rank = cost(spent, step), days + step.days, next(order)
                    heappush(queue, (*rank, walked, (*path, step)))

        go_on((), 0, 0, 0, self._exits)
        while queue:
            spent, days, _, legs, path = heappop(queue)
            place = path[-1].to
            if place == goal:
                return path if any(step.legs for step in path) else ()
            if legs < fewest.get(place, inf):
                fewest[place] = legs
                go_on(path, spent, days, legs, self._steps[place])
        return ()

    def _found(self, path: _Path) -> Found:
        roads = tuple(step.road for step in path[1:])
        way = self._atlas.follow(self._exits[path[0]], roads, self._transport)
        assert way is not None
        return Found(way, path[0].to, roads)


def _total(path: _Path, cost: _Cost) -> float:
    spent = 0.0
    for step in path:
        spent = cost(spent, step)
    return spent


def _shared(path: _Path, other: _Path) -> float:
    """The part of the shorter of two paths that both follow."""
    common = sum(step.length for step in set(path) & set(other))
    return common / min(sum(step.length for step in one) for one in (path, other))


def _avoiding(paths: Sequence[_Path], penalty: int) -> _Cost:
    taken = {step.road or step.to for path in paths for step in path}
    return lambda spent, step: (
        spent + step.days * (penalty if (step.road or step.to) in taken else 1)
    )
