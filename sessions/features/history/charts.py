"""Line charts, laid out here and drawn as SVG by `sessions/chart.html`.

Positions are percentages of the plot, so a chart fills any width while its text keeps its size.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import count, pairwise

from django_stubs_ext import StrOrPromise

Number = int | Fraction
STYLES = 6
"""How many pairs of a colour and a dash the stylesheet has."""
MOST_TICKS = 6
MOST_DOTS = 31


@dataclass(frozen=True)
class Axis:
    label: StrOrPromise
    low: int
    high: int
    text: Callable[[Number], str] = str
    """Writes a value, on the axis and in the table."""
    ticks: Sequence[Number] = ()
    """By default, a few round numbers."""

    def share(self, value: Number) -> float:
        span = self.high - self.low
        return float(100 * (value - self.low) / span) if span else 50.0

    def marks(self) -> Sequence[Number]:
        if self.ticks:
            return self.ticks
        step = next(s for s in _round_steps() if self.high - self.low < s * MOST_TICKS + 1)
        return range(-(-self.low // step) * step, self.high + 1, step)


def _round_steps() -> Iterator[int]:
    return (digit * 10**power for power in count() for digit in (1, 2, 5))


@dataclass(frozen=True)
class Series:
    label: StrOrPromise
    points: Sequence[tuple[Number, Number]]
    """(x, y), by rising x."""


@dataclass(frozen=True)
class Line:
    label: StrOrPromise
    style: int
    path: str
    dots: list[tuple[str, str]]


@dataclass(frozen=True)
class Chart:
    """Give it to the template as `chart`. `id` must be unique on the page."""

    id: str
    title: StrOrPromise
    x: Axis
    y: Axis
    series: Sequence[Series]
    stepped: bool = False
    """A value holds until the next point, as a character's PV do."""

    @property
    def x_ticks(self) -> list[tuple[str, str]]:
        return [(f"{self.x.share(mark):.2f}%", self.x.text(mark)) for mark in self.x.marks()]

    @property
    def y_ticks(self) -> list[tuple[str, str]]:
        return [(f"{100 - self.y.share(mark):.2f}%", self.y.text(mark)) for mark in self.y.marks()]

    @property
    def lines(self) -> list[Line]:
        return [self._line(series, rank % STYLES + 1) for rank, series in enumerate(self.series)]

    @property
    def rows(self) -> list[tuple[str, list[str]]]:
        """The figures as a table: each x, with what each series holds there."""
        columns = [dict(series.points) for series in self.series]
        return [
            (self.x.text(x), [self.y.text(column[x]) if x in column else "" for column in columns])
            for x in sorted({x for column in columns for x in column})
        ]

    def _line(self, series: Series, style: int) -> Line:
        points = [(self.x.share(x), 100 - self.y.share(y)) for x, y in series.points]
        corners = points[:1]
        for (_, held), (x, y) in pairwise(points):
            corners += [(x, held), (x, y)] if self.stepped else [(x, y)]
        dots = [(f"{x:.2f}%", f"{y:.2f}%") for x, y in points] if len(points) <= MOST_DOTS else []
        return Line(series.label, style, " ".join(f"{x:.2f},{y:.2f}" for x, y in corners), dots)
