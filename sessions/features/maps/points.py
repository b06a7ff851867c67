"""Where something stands on a map, whatever the size of its picture."""

import re
from collections.abc import Iterable
from typing import NamedTuple

SPAN = 10_000
"""Each coordinate runs from 0 to this: across the width, and down the height."""
PER_CENT = SPAN // 100
SECTORS_A_SIDE = 4
SECTORS = range(SECTORS_A_SIDE**2)

_NUMBER = r"([0-9]{1,3}(?:\.[0-9]{1,6})?)"
_POINT = re.compile(rf"{_NUMBER},{_NUMBER}")


class Point(NamedTuple):
    x: int
    y: int

    def __str__(self) -> str:
        """In percent, as forms take it: "12.5,40"."""
        return f"{self.x / PER_CENT:g},{self.y / PER_CENT:g}"

    @property
    def on_sheet(self) -> bool:
        return 0 <= self.x <= SPAN and 0 <= self.y <= SPAN

    @property
    def sector(self) -> int:
        """A map is drawn and sent by sectors, so that a change costs only the one it is in."""
        column, row = (min(max(n, 0), SPAN - 1) * SECTORS_A_SIDE // SPAN for n in self)
        return row * SECTORS_A_SIDE + column


def nearest(point: tuple[float, float]) -> Point:
    """The point of the sheet for one that was computed."""
    x, y = (round(min(max(number, 0), SPAN)) for number in point)
    return Point(x, y)


def check_points(*points: Point) -> None:
    """For the `__post_init__` of a state, since an imported one is unchecked."""
    if not all(point.on_sheet for point in points):
        raise ValueError("a point off the map")


def written(points: Iterable[Point]) -> str:
    return " ".join(map(str, points))


def read_points(text: str) -> tuple[Point, ...]:
    """The reverse of `written`, or a `ValueError`."""
    points = []
    for pair in ",".join(part.strip() for part in text.split(",")).split():
        if (found := _POINT.fullmatch(pair)) is None:
            raise ValueError("no point")
        points.append(Point(*(round(float(number) * PER_CENT) for number in found.groups())))
    check_points(*points)
    return tuple(points)
