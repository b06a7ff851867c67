"""The tables behind a check: difficulties, quality and the common checks."""

from collections.abc import Iterator
from itertools import pairwise
from math import inf

from django.utils.translation import pgettext_lazy

from campaigns.fukai import models
from campaigns.fukai.columns import ATTRIBUTES, MAX_DIFFICULTY, difficulty
from campaigns.tables.choice_columns import Pair
from campaigns.tables.columns import Whole
from campaigns.tables.names import Row, key_of, name_of
from campaigns.tables.stock import entries_from
from campaigns.tables.table import Fault, Table
from campaigns.values import needed, optional
from rules import RuleError, fukai

# For each of the rules' reasons: a sentence, and the column at fault in each row that it names.
RANGE_FAULTS = {
    "quality_reversed": (
        pgettext_lazy("Fukai", "“%(first)s” would end before it starts."),
        ("high",),
    ),
    "quality_overlap": (
        pgettext_lazy("Fukai", "“%(first)s” and “%(second)s” would overlap."),
        ("high", "low"),
    ),
    "quality_gap": (
        pgettext_lazy("Fukai", "A gap would be left between “%(first)s” and “%(second)s”."),
        ("high", "low"),
    ),
    "quality_no_bottom": (
        pgettext_lazy("Fukai", "“%(first)s” is the lowest range, so its start must be empty."),
        ("low",),
    ),
    "quality_no_top": (
        pgettext_lazy("Fukai", "“%(first)s” is the highest range, so its end must be empty."),
        ("high",),
    ),
}


def _every_margin_once(rows: list[Row]) -> Iterator[Fault]:
    try:
        fukai.validate_qualities(entries_from(rows, fukai.Quality))
    except RuleError as error:
        sentence, columns = RANGE_FAULTS[error.reason]
        names = {key_of(row): name_of(row) for row in rows}
        keys = {part: str(error.details[part]) for part in ("first", "second")[: len(columns)]}
        message = str(sentence) % {part: names[key] for part, key in keys.items()}
        for key, column in zip(keys.values(), columns, strict=True):
            yield Fault(message, key, column)


def _start(row: Row) -> float:
    return -inf if row["low"] is None else needed(row, "low", int)


def _end(row: Row) -> float:
    return inf if row["high"] is None else needed(row, "high", int)


def _fit_ranges(rows: list[Row], pinned: str | None) -> list[Row]:
    ranges = sorted((dict(row) for row in rows), key=lambda row: (_start(row), _end(row)))
    for lower, upper in pairwise(ranges):
        high, low = optional(lower, "high", int), optional(upper, "low", int)
        if key_of(lower) == pinned:
            upper["low"] = low if high is None else high + 1
        elif low is not None:
            lower["high"] = low - 1
    for place, end in ((0, "low"), (-1, "high")):
        if ranges and ranges[place]["key"] != pinned:
            ranges[place][end] = None
    return ranges


DIFFICULTIES = Table(
    "difficulties",
    models.FukaiDifficulty,
    title=pgettext_lazy("Fukai", "Difficulties"),
    about=pgettext_lazy(
        "Fukai", "The named difficulties offered for a check. Any other number can still be typed."
    ),
    values=(difficulty("value", aliases=("valeur",)),),
)
QUALITIES = Table(
    "qualities",
    models.FukaiQuality,
    title=pgettext_lazy("Fukai", "Quality"),
    about=pgettext_lazy(
        "Fukai",
        "How well a check went, by its total minus the difficulty. Every margin "
        "falls in exactly one range.",
    ),
    values=(
        Whole(
            "low",
            pgettext_lazy("Fukai", "From margin"),
            -MAX_DIFFICULTY,
            MAX_DIFFICULTY,
            default=None,
            help=pgettext_lazy("Fukai", "Empty for the lowest range."),
            aliases=("from", "de", "min", "minimum"),
        ),
        Whole(
            "high",
            pgettext_lazy("Fukai", "To margin"),
            -MAX_DIFFICULTY,
            MAX_DIFFICULTY,
            default=None,
            help=pgettext_lazy("Fukai", "Empty for the highest range."),
            aliases=("to", "à", "max", "maximum"),
        ),
    ),
    check=_every_margin_once,
    sorted_by=_start,
    fit_neighbours=_fit_ranges,
)
CHECKS = Table(
    "checks",
    models.FukaiCheck,
    title=pgettext_lazy("Fukai", "Common checks"),
    noun=pgettext_lazy("Fukai", "Check"),
    about=pgettext_lazy(
        "Fukai",
        "The checks offered on every sheet. The dice of the four travel checks are the game’s own.",
    ),
    original=fukai.TRAVEL_CHECKS,
    needed=(*fukai.TRAVEL_CHECKS, fukai.INITIATIVE),
    values=(
        Pair("attributes", pgettext_lazy("Fukai", "Dice"), ATTRIBUTES, aliases=("attributs",)),
    ),
    filters=("attributes",),
)
