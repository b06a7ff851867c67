"""The places of one map and the roads between them, and the ways that follow those."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import accumulate

from rules.errors import RuleError
from rules.fukai.lines import (
    SHORTEST_LENGTH,
    Line,
    Point,
    kilometres,
    line_between,
    line_length,
    nearest_share,
)
from rules.fukai.route import Leg
from rules.fukai.ways import Track, Way

WHOLE_ROAD = 1000
"""Stretches end at thousandths of their road's line, so they stay put when it is redrawn."""


@dataclass(frozen=True)
class Place:
    point: Point
    name: str = ""
    town: bool = False


@dataclass(frozen=True)
class Stretch:
    """A `length` overrides the measured one. No `transports` means any."""

    id: str
    landscape: str
    until: int = WHOLE_ROAD
    length: Fraction | None = None
    transports: tuple[str, ...] = ()

    def allows(self, transport: str) -> bool:
        return not self.transports or transport in self.transports


@dataclass(frozen=True)
class Link:
    """A road between two places. It is travelled both ways."""

    start: str
    end: str
    stretches: tuple[Stretch, ...]
    bends: Line = ()

    def spans(self) -> Iterator[tuple[Stretch, int, int]]:
        """Each stretch, with the thousandths at which it starts and ends."""
        behind = 0
        for stretch in self.stretches:
            yield stretch, behind, stretch.until
            behind = stretch.until

    def allows(self, transport: str) -> bool:
        return all(stretch.allows(transport) for stretch in self.stretches)


@dataclass(frozen=True)
class Overflown:
    """A landscape of a straight flight. Those without a `length` share what is left."""

    landscape: str
    length: Fraction | None = None


def stretch_ends(ends: Sequence[int | None], lengths: Sequence[Fraction | None]) -> tuple[int, ...]:
    """Where stretches end. Those not told share what is left: by length, if they all have one."""
    placed: list[int] = []
    for index, end in enumerate([*ends[:-1], WHOLE_ROAD]):
        if end is not None:
            behind, waiting = placed[-1] if placed else 0, lengths[len(placed) : index + 1]
            weights = [length for length in waiting if length] if all(waiting) else []
            reached = list(accumulate(weights or [Fraction(1)] * len(waiting)))
            spare = end - behind - len(waiting)
            if spare < 0:
                raise RuleError("bad_value", name="until", value=end)
            placed += (
                behind + rank + round(spare * part / reached[-1])
                for rank, part in enumerate(reached, 1)
            )
    return tuple(placed)


class Atlas:
    """`scale` is in kilometres to a unit across the map. A road needs both its places to count."""

    def __init__(
        self,
        map_id: str,
        places: Mapping[str, Place],
        roads: Mapping[str, Link],
        scale: float = 0,
        aspect: float = 1,
    ) -> None:
        self.map, self.places, self.scale, self.aspect = map_id, places, scale, aspect
        self.roads = {
            key: road for key, road in roads.items() if road.start in places and road.end in places
        }

    def line(self, road: Link) -> Line:
        return (self.places[road.start].point, *road.bends, self.places[road.end].point)

    def measured(self, road: Link) -> list[Fraction]:
        """The length of each stretch, as the scale has it."""
        thousandth = line_length(self.line(road), self.aspect) * self.scale / WHOLE_ROAD
        return [kilometres(thousandth * (end - start)) for _, start, end in road.spans()]

    def lengths(self, road: Link) -> list[Fraction]:
        pairs = zip(road.stretches, self.measured(road), strict=True)
        return [stretch.length or measured for stretch, measured in pairs]

    def cut(self, road: Link, point: Point, new_id: str) -> Link:
        """With one more stretch, from where the road passes closest to the point."""
        there = round(nearest_share(self.line(road), point, self.aspect) * WHOLE_ROAD)
        stretches: list[Stretch] = []
        for stretch, start, end in road.spans():
            if not start < there < end:
                stretches.append(stretch)
                continue
            first = second = None
            if stretch.length and stretch.length >= 2 * SHORTEST_LENGTH:
                first = kilometres(float(stretch.length) * (there - start) / (end - start))
                first = min(first, stretch.length - SHORTEST_LENGTH)
                second = stretch.length - first
            stretches.append(replace(stretch, until=there, length=first))
            stretches.append(replace(stretch, id=new_id, length=second))
        return replace(road, stretches=tuple(stretches))

    def standing_at(self, place: str) -> Way:
        """A way that has not left yet."""
        return Way(self.map, (), place, self.places[place].name, self.places[place].town)

    def along(self, key: str) -> Way:
        """A whole road, in the direction that it was drawn."""
        road, tracks = self.roads[key], []
        for (stretch, start, end), length in zip(road.spans(), self.lengths(road), strict=True):
            enters, leaves = Fraction(start, WHOLE_ROAD), Fraction(end, WHOLE_ROAD)
            line = line_between(self.line(road), enters, leaves, self.aspect)
            leg = Leg(stretch.landscape, length)
            tracks.append(Track(leg, line, key, "", enters, leaves, self.aspect))
        return self._ending_at(road.end, replace(self.standing_at(road.start), tracks=(*tracks,)))

    def follow(self, behind: Way, roads: Iterable[str], transport: str) -> Way | None:
        """Go on by these roads. None if one is unknown, elsewhere, or closed to the transport."""
        for key in roads:
            road = self.roads.get(key)
            if road is None or behind.end not in (road.start, road.end):
                return None
            if not road.allows(transport):
                return None
            ahead = self.along(key)
            behind = behind.then(ahead if road.start == behind.end else ahead.backwards())
        return behind

    def straight(self, start: str | Point, goal: str, over: Sequence[Overflown]) -> Way | None:
        """A flight from a place or a point. None with no scale, or if `over` is longer than it."""
        way = self.standing_at(start) if isinstance(start, str) else Way(self.map, ())
        here = self.places[start].point if isinstance(start, str) else start
        line = (here, self.places[goal].point)
        if not (self.scale and over):
            return None
        whole = kilometres(line_length(line, self.aspect) * self.scale)
        told = [part.length for part in over]
        if all(told):
            told[-1] = None
        left = (whole - sum(length for length in told if length)) / told.count(None)
        if left < SHORTEST_LENGTH:
            return None
        lengths, tracks = [length or left for length in told], []
        for part, length, end in zip(over, lengths, accumulate(lengths), strict=True):
            piece = line_between(line, (end - length) / whole, end / whole)
            tracks.append(Track(Leg(part.landscape, length), piece, aspect=self.aspect))
        return self._ending_at(goal, replace(way, tracks=(*tracks,)))

    def exits(self, way: Way, distance: Fraction, transport: str) -> list[Way]:
        """From a point of a way, to the place where it stands or to each of its road's ends.

        Off the roads of this atlas, the way itself leads on and back to the nearest known place.
        """
        if (place := way.pin_at(distance)) in self.places:
            return [self.standing_at(place)]
        track, part = way.track_at(distance)
        if track.road in self.roads:
            return self._along_from(track.road, track.share_at(part), transport)
        both = way.between(distance, way.length), _back(way, distance)
        return [found for one in both if (found := self._to_first_place(one))]

    def distance_along(self, road: str, share: Fraction) -> Fraction:
        """The kilometres from a road's start to this share of its line."""
        return self.along(road).passes(road, min(max(share, Fraction(0)), Fraction(1)))[0]

    def share_along(self, road: str, distance: Fraction) -> Fraction:
        """The other way round."""
        track, part = self.along(road).track_at(distance)
        return track.share_at(part)

    def _along_from(self, key: str, share: Fraction, transport: str) -> list[Way]:
        """To each end that the transport can reach. It may always leave the stretch it is on."""
        whole, there = self.along(key), self.distance_along(key, share)
        at, spans = share * WHOLE_ROAD, self.roads[key].spans()
        closed = [(start, end) for stretch, start, end in spans if not stretch.allows(transport)]
        both = (
            (whole.between(there, whole.length), any(start >= at for start, _ in closed)),
            (_back(whole, there), any(end <= at for _, end in closed)),
        )
        return [way for way, barred in both if way.tracks and not barred]

    def _to_first_place(self, way: Way) -> Way | None:
        for track, _, end in way.spans():
            if track.pin in self.places:
                return self._ending_at(track.pin, way.between(Fraction(0), end))
        return None

    def _ending_at(self, key: str, way: Way) -> Way:
        place, (*tracks, last) = self.places[key], way.tracks
        leg = replace(last.leg, name=place.name, town=place.town)
        return replace(way, tracks=(*tracks, replace(last, leg=leg, pin=key)))


def _back(way: Way, distance: Fraction) -> Way:
    return way.between(Fraction(0), distance).backwards()
