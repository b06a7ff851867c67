"""Cutting CSV files, Markdown tables and pasted rows into cells."""

import csv
import io
import re
from collections.abc import Iterator

from django.utils.translation import gettext as _

from campaigns.refusals import Refusal
from campaigns.tables.files.grids import MAX_LINES, Grid, grid_of
from rules.draws import markdown

SEPARATORS = "\t;,"
MAX_BARS = 100 * MAX_LINES
"""No table has a hundred columns, and Markdown's cells are slow to read."""


def grids_of_text(text: str) -> list[Grid]:
    """One grid for each separator: the header tells which is right."""
    lines = text.splitlines()
    is_markdown = text.count("|") <= MAX_BARS and markdown.has_table(lines)
    barred = map(_markdown_cells, lines) if is_markdown else _records(text, "|")
    return [*(grid_of(_records(text, separator)) for separator in SEPARATORS), grid_of(barred)]


def text_of(grid: Grid) -> str:
    """A sheet as it would be pasted, with each row on the line of its number."""
    rows = {number: "\t".join(" ".join(c.split()) for c in cells) for number, cells in grid.lines}
    return "\n".join(rows.get(number, "") for number in range(1, max(rows, default=0) + 1))


def _markdown_cells(line: str) -> list[str]:
    """The note's other lines are no part of its table."""
    is_row = "|" in line and not markdown.is_rule(line.lstrip("> "))
    return markdown.cells(line.lstrip("> ")) if is_row else []


def _records(text: str, separator: str) -> Iterator[list[str]]:
    bare = separator == "\t" and _has_bare_quotes(text)
    reader = csv.reader(
        io.StringIO(text, newline=""),
        delimiter=separator,
        quoting=csv.QUOTE_NONE if bare else csv.QUOTE_MINIMAL,
        strict=True,
        skipinitialspace=True,
    )
    done = 0
    try:
        for record in reader:
            yield record
            done += 1
    except csv.Error:
        message = _(
            "Row %(row)s has a quotation mark that is misplaced or never closed, or a "
            "cell that is far too long."
        )
        raise Refusal(message % {"row": done + 1}) from None


def _has_bare_quotes(text: str) -> bool:
    """A spreadsheet copies `"Big" swarm` as it stands, unless the cell holds a line break."""
    even = len({line.count("\t") for line in text.splitlines() if line}) == 1
    return even and bool(re.search(r'(?:^|\t)"[^"\t\n]*"[^"\t\r\n]', text, re.M))
