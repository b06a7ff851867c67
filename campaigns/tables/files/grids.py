"""A file's cells as text, before anything is known of their meaning."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from campaigns import limits
from campaigns.refusals import Refusal
from campaigns.tables.validation import too_many_rows

HEADER_DEPTH = 50
"""How many filled rows may stand above the header."""
MAX_LINES = limits.TABLE_ROWS + HEADER_DEPTH

Line = tuple[int, list[str]]
"""A row's number as a spreadsheet shows it, and its cells."""


@dataclass(frozen=True)
class Grid:
    """One way to read a file: a sheet of a workbook, or a text cut at one separator."""

    lines: list[Line] = field(default_factory=list)
    title: str = ""
    fault: str = ""
    """Why the reading stopped short. It matters only if this grid proves to be the table."""
    caveat: str = ""
    """What the reader of this format is known to miss."""


def grid_of(rows: Iterable[list[str]]) -> Grid:
    """Drops empty rows, and the empty cells that end a row."""
    lines: list[Line] = []
    try:
        for number, cells in enumerate(rows, 1):
            while cells and not cells[-1].strip():
                cells.pop()
            if cells:
                lines.append((number, cells))
            if len(lines) > MAX_LINES:
                raise Refusal(too_many_rows())
    except Refusal as refusal:
        return Grid(lines, fault=refusal.message)
    return Grid(lines)


def not_a_table() -> Refusal:
    return Refusal(
        _(
            "This file cannot be read. Save it from your spreadsheet as XLSX, ODS or CSV, "
            "with no password."
        )
    )
