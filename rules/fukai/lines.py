"""Lines on a map. A share is how far along one a point lies: 0 at its start, 1 at its end."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate, pairwise
from math import dist

from rules.errors import RuleError
from rules.fukai.guards import positive

Point = tuple[float, float]
Line = tuple[Point, ...]

SHORTEST_LENGTH = Fraction(1, 10)


def line_length(line: Sequence[Point]) -> float:
    """In the map's own units."""
    return sum(dist(first, second) for first, second in pairwise(line))


def map_scale(first: Point, second: Point, distance: Fraction | int) -> float:
    """Kilometres to a unit of the map, given those between two of its points."""
    if first == second:
        raise RuleError("not_positive", name="distance")
    return float(positive(distance, "distance")) / dist(first, second)


def kilometres(measured: float) -> Fraction:
    """A measured length: to a tenth, and never nothing."""
    return Fraction(max(round(measured * 10), 1), 10)


def point_along(line: Sequence[Point], share: Fraction | float) -> Point:
    if share >= 1:
        return line[-1]
    left = line_length(line) * float(share)
    for first, second in pairwise(line):
        length = dist(first, second)
        if left < length:
            return _between(first, second, max(left, 0) / length)
        left -= length
    return line[-1]


def line_between(line: Sequence[Point], start: Fraction | float, stop: Fraction | float) -> Line:
    """A piece of a line, which runs backwards if `stop` comes before `start`."""
    if stop < start:
        return line_between(line, stop, start)[::-1]
    reached = list(accumulate(dist(first, second) for first, second in pairwise(line)))
    low, high = reached[-1] * float(start), reached[-1] * float(stop)
    bends = (point for point, at in zip(line[1:], reached, strict=True) if low < at < high)
    return (point_along(line, start), *bends, point_along(line, stop))


def nearest_share(line: Sequence[Point], point: Point) -> float:
    """Where the line passes closest to a point."""
    passes, behind = [], 0.0
    for first, second in pairwise(line):
        if length := dist(first, second):
            toward = sum((p - a) * (b - a) for p, a, b in zip(point, first, second, strict=True))
            part = min(max(toward / length**2, 0), 1)
            passes.append((dist(point, _between(first, second, part)), behind + part * length))
            behind += length
    return min(passes)[1] / behind if passes else 0


def _between(first: Point, second: Point, part: float) -> Point:
    return first[0] + (second[0] - first[0]) * part, first[1] + (second[1] - first[1]) * part
