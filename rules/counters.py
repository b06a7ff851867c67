"""Counters and clocks, which no game's text gives: all of this is a house default."""

from collections.abc import Sequence
from fractions import Fraction

HIGHEST = 99_999
MAX_SEGMENTS = 24


def bounded(value: int, segments: int = 0) -> int:
    """Nothing goes below zero, and a clock stops once it is full."""
    return max(0, min(value, segments or HIGHEST))


def daily_move(daily: int, *, each: bool, travellers: int) -> int:
    return daily * travellers if each else daily


def days_it_lasts(value: int, move: int, segments: int = 0) -> int | None:
    """The days that it pays for in full, or that a clock can still go up. None if it never ends."""
    if move < 0:
        return value // -move
    return (segments - value) // move if move and segments else None


def chance_of_lasting(days: int, arrival_by_day: Sequence[Fraction]) -> Fraction:
    """That the journey is over within these days."""
    reached = arrival_by_day[: max(days, 0)]
    return reached[-1] if reached else Fraction(0)
