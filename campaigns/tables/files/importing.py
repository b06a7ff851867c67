"""From a file to the table that it would give, or to the row and column of each fault."""

from dataclasses import replace

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from openpyxl.cell.cell import ERROR_CODES
from openpyxl.utils import get_column_letter

from campaigns import limits
from campaigns.codec import Json
from campaigns.refusals import Refusal
from campaigns.tables.files.delimited_text import grids_of_text, text_of
from campaigns.tables.files.encodings import decode
from campaigns.tables.files.grids import Grid
from campaigns.tables.files.headers import KEY, Layout, find_layout, labels_of, no_header
from campaigns.tables.files.lists import layout_of_list, may_be_a_list, with_effects_as_text
from campaigns.tables.files.ranges import explain, ranges_as_weights
from campaigns.tables.files.stray_rows import doubts, without_asides
from campaigns.tables.files.workbooks import grids_of_workbook, is_workbook
from campaigns.tables.formula_escaping import unescape_cell
from campaigns.tables.names import Names
from campaigns.tables.numerals import became_a_date
from campaigns.tables.proposals import Entry, Problem, Reading
from campaigns.tables.spelling import excerpt, new_key
from campaigns.tables.table import NAME, Table
from campaigns.tables.validation import KEY as KEY_FORM
from campaigns.tables.validation import bad_key, too_many_rows
from campaigns.values import optional
from rules import RuleError
from rules.draws.listing import is_dash

ERRORS = {*ERROR_CODES, "#VALEUR!", "#NOM?", "#NOMBRE!", "#NUL!", "#ERROR!"}


def read_file(table: Table, data: bytes, names: Names) -> Reading:
    """The content says what the file is, whatever its name. Refusal if it holds no such table."""
    if len(data) > limits.TABLE_FILE:
        raise Refusal(too_heavy())
    if is_workbook(data):
        grids = grids_of_workbook(data)
        whole = all(not grid.fault for grid in grids)
        filled = next((grid for grid in grids if grid.lines and whole), Grid())
        return _read(table, grids, text_of(filled), names)
    text = decode(data)
    return _read(table, grids_of_text(text), text, names)


def read_pasted(table: Table, text: str, names: Names) -> Reading:
    text = text.replace("\ufeff", "")
    return _read(table, grids_of_text(text), text, names, pasted=True)


def too_heavy() -> str:
    return _("This file is over the limit of %(limit)s MB.") % {
        "limit": limits.TABLE_FILE // limits.MEGABYTE
    }


def _read(
    table: Table, grids: list[Grid], text: str, names: Names, *, pasted: bool = False
) -> Reading:
    try:
        layout, asides = without_asides(table, _layout(table, grids, text, pasted), names)
        layout = with_effects_as_text(table, ranges_as_weights(table, layout))
    except RuleError as error:
        raise Refusal(explain(error)) from None
    lines = layout.lines
    if not lines:
        raise Refusal(_("There is no row under the header."))
    if len(lines) > limits.TABLE_ROWS:
        raise Refusal(too_many_rows())
    notes = [*layout.notes, *_notes(table, layout, grids), *asides, *doubts(layout)]
    reading = Reading(problems=_repeated_columns(table, layout), notes=notes)
    if not reading.problems:
        for number, cells in lines:
            _read_line(table, layout, number, cells, names, reading)
    return reading


def _layout(table: Table, grids: list[Grid], text: str, pasted: bool) -> Layout:
    """By its header if it has one, or else as a list."""
    layout = find_layout(table, grids, pasted=pasted)
    may_be = table.is_list and (layout is None or may_be_a_list(table, layout, text))
    if may_be and (listed := layout_of_list(table, text, layout.header[0] if layout else 0)):
        sheet = next((grid for grid in grids if grid.lines), Grid())
        return replace(listed, grid=replace(sheet, lines=listed.grid.lines, fault=""))
    if layout is None:
        raise Refusal(no_header(table, grids))
    return layout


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
    notes = [layout.grid.caveat] if layout.grid.caveat else []
    if layout.grid.title and sum(bool(grid.lines) for grid in grids) > 1:
        notes.append(
            _("Only the sheet “%(sheet)s” was read.") % {"sheet": excerpt(layout.grid.title)}
        )
    unknown = [
        excerpt("".join(header[place : place + 1]).strip()) or get_column_letter(place + 1)
        for place, name in enumerate(layout.columns)
        if name is None and any(cells[place].strip() for _, cells in layout.lines if cells[place:])
    ]
    if unknown:
        notes.append(
            _("Columns that this table does not have were left out: %(columns)s.")
            % {"columns": ", ".join(unknown)}
        )
    following = [name for name, other in table.depends_on.items() if other in layout.columns]
    touched = (*layout.columns, *following, KEY)
    if absent := [label for name, label in labels.items() if name not in touched]:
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
    keyed = any(cell for name, cell in zip(layout.columns, cells, strict=False) if name == KEY)
    for place, name in enumerate(layout.columns):
        cell = cells[place].strip() if place < len(cells) else ""
        if name == NAME.name and is_dash(cell) and not keyed:
            cell = ""
        try:
            if name and (cell or layout.header[1] or place < len(cells)):
                values[name] = _read_cell(table, name, cell, names)
        except ValidationError as error:
            faults.append(Problem(error.messages[0], number, _column_label(table, layout, place)))
    key = optional(values, KEY, str)
    values.pop(KEY, None)
    entry = Entry(values, key, number)
    if _name_became_a_date(table, entry, names):
        message = _(
            "“%(value)s” looks like a date: your spreadsheet has probably turned something such "
            "as 2-3 into one. Type the name again, and add a word if it is truly a date."
        )
        column = _column_label(table, layout, layout.columns.index(NAME.name))
        faults.append(Problem(message % {"value": values[NAME.name]}, number, column))
    reading.problems += faults
    if not faults:
        reading.entries.append(entry)


def _column_label(table: Table, layout: Layout, place: int) -> str:
    return f"{get_column_letter(place + 1)} ({labels_of(table)[str(layout.columns[place])]})"


def _name_became_a_date(table: Table, entry: Entry, names: Names) -> bool:
    """Not if the table has a row of that name, or if the key shows that it was so in an export."""
    name = entry.name
    if not became_a_date(name):
        return False
    return entry.key != new_key(name, ()) and not names.options(table.name).find(name)


def _read_cell(table: Table, name: str, cell: str, names: Names) -> Json:
    if cell in ERRORS:
        raise ValidationError(
            _("This cell holds an error, or a formula with no result. Type its value.")
        )
    if name != KEY:
        column = table.column(name)
        if is_dash(cell) or cell.lower() == "n/a":
            return column.read_none(cell, names)
        return column.read(unescape_cell(cell), names)
    cell = "" if is_dash(cell) else cell
    if cell and not KEY_FORM.fullmatch(cell.lower()):
        raise ValidationError(bad_key(cell))
    return cell.lower() or None
