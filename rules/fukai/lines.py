"""Lines on a map. A share is how far along one a point lies: 0 at its start, 1 at its end.

A map's `aspect` is how many times longer a unit is down it than across it.
"""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate, pairwise
from math import hypot

from rules.errors import RuleError
from rules.fukai.guards import positive

Point = tuple[float, float]
Line = tuple[Point, ...]
Share = Fraction | float

SHORTEST_LENGTH = Fraction(1, 10)


def line_length(line: Sequence[Point], aspect: float = 1) -> float:
    """In units across the map."""
    return sum(_gaps(line, aspect))


def map_scale(first: Point, second: Point, distance: Fraction | int, aspect: float = 1) -> float:
    """Kilometres to a unit across the map, given those between two of its points."""
    if first == second:
        raise RuleError("not_positive", name="distance")
    return float(positive(distance, "distance")) / line_length((first, second), aspect)


def kilometres(measured: float) -> Fraction:
    """A measured length: to a tenth, and never nothing."""
    return Fraction(max(round(measured * 10), 1), 10)


def point_along(line: Sequence[Point], share: Share, aspect: float = 1) -> Point:
    if share >= 1:
        return line[-1]
    gaps = _gaps(line, aspect)
    left = sum(gaps) * max(float(share), 0)
    for (first, second), gap in zip(pairwise(line), gaps, strict=True):
        if left < gap:
            return _between(first, second, left / gap)
        left -= gap
    return line[-1]


def line_between(line: Sequence[Point], start: Share, stop: Share, aspect: float = 1) -> Line:
    """A piece of a line, which runs backwards if `stop` comes before `start`."""
    if stop < start:
        return line_between(line, stop, start, aspect)[::-1]
    reached = list(accumulate(_gaps(line, aspect)))
    low, high = reached[-1] * float(start), reached[-1] * float(stop)
    bends = (point for point, at in zip(line[1:], reached, strict=True) if low < at < high)
    return (point_along(line, start, aspect), *bends, point_along(line, stop, aspect))


def nearest_share(line: Sequence[Point], point: Point, aspect: float = 1) -> float:
    """Where the line passes closest to a point."""
    passes, behind = [], 0.0
    for (first, second), gap in zip(pairwise(line), _gaps(line, aspect), strict=True):
        if gap:
            across, down = ((point[n] - first[n]) * (second[n] - first[n]) for n in (0, 1))
            part = min(max((across + down * aspect**2) / gap**2, 0), 1)
            away = line_length((point, _between(first, second, part)), aspect)
            passes.append((away, behind + part * gap))
            behind += gap
    return min(passes)[1] / behind if passes else 0


def _gaps(line: Sequence[Point], aspect: float) -> list[float]:
    return [hypot(b[0] - a[0], (b[1] - a[1]) * aspect) for a, b in pairwise(line)]


def _between(first: Point, second: Point, part: float) -> Point:
    return first[0] + (second[0] - first[0]) * part, first[1] + (second[1] - first[1]) * part
