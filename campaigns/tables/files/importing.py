"""From a file to the table that it would give, or to the row and column of each fault."""

from dataclasses import dataclass, field
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from openpyxl.cell.cell import ERROR_CODES
from openpyxl.utils import get_column_letter

from campaigns import limits
from campaigns.refusals import Refusal
from campaigns.tables.checks import KEY as KEY_FORM
from campaigns.tables.checks import bad_key, too_many_rows
from campaigns.tables.escaping import unescape_cell
from campaigns.tables.files.grids import Grid, Line
from campaigns.tables.files.headers import KEY, Layout, find_layout, labels_of
from campaigns.tables.files.texts import decode, grids_of_text
from campaigns.tables.files.workbooks import grids_of_workbook
from campaigns.tables.names import Names
from campaigns.tables.proposals import Entry, Problem
from campaigns.tables.spelling import excerpt, fold
from campaigns.tables.table import Table

TOTALS = ("total", "totals", "totaux", "sum", "somme", "subtotal", "sous total")
ERRORS = {*ERROR_CODES, "#VALEUR!", "#NOM?", "#NOMBRE!", "#NUL!", "#ERROR!"}


@dataclass
class Reading:
    entries: list[Entry] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """What was left out or assumed, which the preview must say."""


def read_file(table: Table, data: bytes, names: Names) -> Reading:
    """The content says what the file is, whatever its name. Refusal if it holds no such table."""
    if len(data) > limits.TABLE_FILE:
        raise Refusal(too_heavy())
    grids = (
        grids_of_workbook(data) if data.startswith(b"PK\x03\x04") else grids_of_text(decode(data))
    )
    return read_grids(table, grids, names)


def read_pasted(table: Table, text: str, names: Names) -> Reading:
    return read_grids(table, grids_of_text(text), names, pasted=True)


def too_heavy() -> str:
    return _("This file is over the limit of %(limit)s MB.") % {
        "limit": limits.TABLE_FILE // limits.MEGABYTE
    }


def read_grids(table: Table, grids: list[Grid], names: Names, *, pasted: bool = False) -> Reading:
    layout = find_layout(table, grids, pasted=pasted)
    lines = [(number, cells) for number, cells in layout.lines if not _is_aside(cells, layout)]
    if not lines:
        raise Refusal(_("There is no row under the header."))
    if len(lines) > limits.TABLE_ROWS:
        raise Refusal(too_many_rows())
    reading = Reading(problems=_repeated_columns(table, layout), notes=_notes(table, layout, grids))
    if not reading.problems:
        for number, cells in lines:
            _read_line(table, layout, number, cells, names, reading)
        reading.notes += _doubts(layout, lines, reading.entries)
    return reading


def _doubts(layout: Layout, lines: list[Line], entries: list[Entry]) -> list[str]:
    """A subtitle, a footnote or a total can pass for a row. Only the GM can tell."""
    lone = {number for number, cells in lines if layout.known > 1 and sum(map(bool, cells)) == 1}
    doubtful = [
        f"{entry.number} ({excerpt(name)})"
        for entry in entries
        if fold(name := entry.values.get("name", "")) in TOTALS or entry.number in lone
    ]
    message = _(
        "These rows look like a subtitle, a note or a total, but would be imported: %(rows)s."
    )
    return [message % {"rows": ", ".join(doubtful[:20])}] if doubtful else []


def _is_aside(cells: list[str], layout: Layout) -> bool:
    """A comment, a chat's code fence, or the header again at the top of a new page."""
    is_comment = len(cells) == 1 and cells[0].startswith(("# ", "```"))
    return is_comment or cells == layout.header[1]


def _repeated_columns(table: Table, layout: Layout) -> list[Problem]:
    message = _("Two columns stand for “%(column)s”. Remove or rename one.")
    return [
        Problem(
            message % {"column": labels_of(table)[name]},
            layout.header[0],
            get_column_letter(place + 1),
        )
        for place, name in enumerate(layout.columns)
        if name and name in layout.columns[:place]
    ]


def _notes(table: Table, layout: Layout, grids: list[Grid]) -> list[str]:
    labels, header = labels_of(table), layout.header[1]
    notes = []
    if not header:
        notes.append(
            _("With no header, the columns were read in this order: %(columns)s.")
            % {"columns": ", ".join(labels.values())}
        )
    if layout.grid.title and sum(bool(grid.lines) for grid in grids) > 1:
        notes.append(
            _("Only the sheet “%(sheet)s” was read.") % {"sheet": excerpt(layout.grid.title)}
        )
    unknown = [
        excerpt(header[place].strip()) or get_column_letter(place + 1)
        for place, name in enumerate(layout.columns)
        if name is None and any(cells[place].strip() for _, cells in layout.lines if cells[place:])
    ]
    if unknown:
        notes.append(
            _("Columns that this table does not have were left out: %(columns)s.")
            % {"columns": ", ".join(unknown)}
        )
    if absent := [label for name, label in labels.items() if name not in (*layout.columns, KEY)]:
        notes.append(
            _("Not in the file, and so left as they are: %(columns)s.")
            % {"columns": ", ".join(absent)}
        )
    return notes


def _read_line(
    table: Table, layout: Layout, number: int, cells: list[str], names: Names, reading: Reading
) -> None:
    if len(cells) > len(layout.columns):
        message = _(
            "This row has more cells than the header has columns. A comma or a "
            "semicolon in a value may have split it."
        )
        reading.problems.append(
            Problem(message, number, get_column_letter(min(len(cells), 16_384)))
        )
        return
    values, faults = {}, []
    for place, name in enumerate(layout.columns):
        cell = cells[place].strip() if place < len(cells) else ""
        try:
            if name and (cell or layout.header[1] or place < len(cells)):
                values[name] = _read_cell(table, name, cell, names)
        except ValidationError as error:
            column = f"{get_column_letter(place + 1)} ({labels_of(table)[str(name)]})"
            faults.append(Problem(error.messages[0], number, column))
    reading.problems += faults
    if not faults:
        key = values.pop(KEY, None)
        reading.entries.append(Entry(values, key, number))


def _read_cell(table: Table, name: str, cell: str, names: Names) -> Any:
    if cell in ERRORS:
        raise ValidationError(
            _("This cell holds an error, or a formula with no result. Type its value.")
        )
    if name != KEY:
        return table.column(name).read(unescape_cell(cell), names)
    if cell and not KEY_FORM.fullmatch(cell.lower()):
        raise ValidationError(bad_key(cell))
    return cell.lower() or None
