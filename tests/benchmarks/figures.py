"""Figures from several runs, and the Markdown table that judges them."""

import math
import statistics
from dataclasses import dataclass


def percentile(values, share):
    """By nearest rank, so that an infinite delay stays infinite."""
    return sorted(values)[math.ceil(len(values) * share / 100) - 1]


def number(value):
    """To about three significant digits."""
    if math.isinf(value):
        return "∞"
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


@dataclass
class Figure:
    """One value from each run. It is shown as their median, then the lowest and the highest."""

    runs: list
    unit: str = ""

    @property
    def median(self):
        return statistics.median(self.runs)

    def over(self, other):
        """The ratio, run by run: the two were measured in turns."""
        return Figure([a / b for a, b in zip(self.runs, other.runs, strict=True)], "×")

    def __str__(self):
        low, high = number(min(self.runs)), number(max(self.runs))
        spread = "" if low == high else f" ({low}–{high})"
        return f"{number(self.median)} {self.unit}".strip() + spread


@dataclass
class Result:
    work: str
    measured: str
    target: str = "none"
    met: bool | None = None

    def __str__(self):
        verdict = {True: "met", False: "**missed**", None: "reported"}[self.met]
        return f"| {self.work} | {self.measured} | {self.target} | {verdict} |"


HEADING = "| work | median (lowest–highest) | target | verdict |\n|---|---|---|---|"


def side_by_side(figures):
    return "; ".join(f"{name} {figure}" for name, figure in figures.items())


def at_most(work, ratio, bound, detail, of=""):
    target = f"at most {bound} × {of}".strip()
    return Result(work, f"{ratio}: {detail}", target, ratio.median <= bound)
