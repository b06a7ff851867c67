"""A way on a map: legs, each with its own copy of the line that it follows.

Nothing here points back at the map, so moving a pin or a road never changes a way.
"""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from math import isfinite

from rules.errors import RuleError
from rules.fukai.lines import Line, Point, line_between, point_along
from rules.fukai.route import Leg, leg_ends


@dataclass(frozen=True)
class Track:
    """A leg as it lies on the map. `pin` is the one where it ends, if it ends at one.

    It covers its `road` from the share `enters` to the share `leaves` of the whole line, as that
    was drawn: they still hold once the road is cut into other stretches. A flight follows no road.
    """

    leg: Leg
    line: Line
    road: str = ""
    pin: str = ""
    enters: Fraction = Fraction(0)
    leaves: Fraction = Fraction(1)
    aspect: float = 1

    def __post_init__(self) -> None:
        drawn = len(self.line) > 1 and all(isfinite((x + y) * self.aspect) for x, y in self.line)
        if not drawn or self.leg.length <= 0 or self.enters == self.leaves:
            raise RuleError("bad_value", name="track", value=self.line)

    def share_at(self, part: Fraction) -> Fraction:
        """The share of its road that lies at this part of the track."""
        return self.enters + (self.leaves - self.enters) * part

    def cut(self, start: Fraction, stop: Fraction) -> "Track":
        """From one part of it to another, backwards if need be. Cut short, it reaches no place."""
        length, ends = self.leg.length * abs(stop - start), stop == 1
        return replace(
            self,
            leg=replace(self.leg, length=length) if ends else Leg(self.leg.landscape, length),
            line=line_between(self.line, start, stop, self.aspect),
            pin=self.pin if ends else "",
            enters=self.share_at(start),
            leaves=self.share_at(stop),
        )


@dataclass(frozen=True)
class Way:
    """Distances are in kilometres from its start. `start` is the pin there, if there is one."""

    map: str
    tracks: tuple[Track, ...]
    start: str = ""
    origin: str = ""
    from_town: bool = False

    @property
    def legs(self) -> tuple[Leg, ...]:
        return tuple(track.leg for track in self.tracks)

    @property
    def end(self) -> str:
        """The pin where it ends, if there is one."""
        return self.tracks[-1].pin if self.tracks else self.start

    @property
    def length(self) -> Fraction:
        return sum((track.leg.length for track in self.tracks), Fraction(0))

    @property
    def line(self) -> Line:
        points: list[Point] = []
        for track in self.tracks:
            points += track.line[1:] if points[-1:] == [track.line[0]] else track.line
        return tuple(points)

    def spans(self) -> Iterator[tuple[Track, Fraction, Fraction]]:
        """Each track, with the distances at which it starts and ends."""
        for track, end in zip(self.tracks, leg_ends(self.legs), strict=True):
            yield track, end - track.leg.length, end

    def track_at(self, distance: Fraction) -> tuple[Track, Fraction]:
        """The track that lies ahead, or the last; and the part of it that lies behind."""
        ends = leg_ends(self.legs)
        index = min(bisect_right(ends, distance), len(ends) - 1)
        track = self.tracks[index]
        part = 1 - (ends[index] - distance) / track.leg.length
        return track, min(max(part, Fraction(0)), Fraction(1))

    def point_at(self, distance: Fraction) -> Point:
        """Half a leg is half its line, whatever length the GM gave it."""
        track, part = self.track_at(distance)
        return point_along(track.line, part, track.aspect)

    def pin_at(self, distance: Fraction) -> str:
        if not distance:
            return self.start
        return next((track.pin for track, _, end in self.spans() if end == distance), "")

    def passes(self, road: str, share: Fraction) -> tuple[Fraction, ...]:
        """The distances at which it meets a point of a road: several, if it turns back."""
        met = set()
        for track, start, _ in (span for span in self.spans() if span[0].road == road):
            part = (share - track.enters) / (track.leaves - track.enters)
            if 0 <= part <= 1:
                met.add(start + track.leg.length * part)
        return tuple(sorted(met))

    def between(self, start: Fraction, stop: Fraction) -> "Way":
        """A piece of it, which has no track if `stop` is not past `start`."""
        tracks = []
        for track, first, last in self.spans():
            low, high = max(first, start) - first, min(last, stop) - first
            if low < high:
                tracks.append(track.cut(low / track.leg.length, high / track.leg.length))
        if start <= 0:
            return replace(self, tracks=tuple(tracks))
        there = next((track for track, _, end in self.spans() if end == start), None)
        if there is None:
            return Way(self.map, tuple(tracks))
        return Way(self.map, tuple(tracks), there.pin, there.leg.name, there.leg.town)

    def then(self, ahead: "Way") -> "Way":
        return replace(self, tracks=self.tracks + ahead.tracks)

    def backwards(self) -> "Way":
        tracks, pin, name, town = [], self.start, self.origin, self.from_town
        for track in self.tracks:
            back = track.cut(Fraction(1), Fraction(0))
            tracks.append(replace(back, leg=replace(back.leg, name=name, town=town), pin=pin))
            pin, name, town = track.pin, track.leg.name, track.leg.town
        return Way(self.map, tuple(reversed(tracks)), pin, name, town)
