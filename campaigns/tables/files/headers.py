"""Finding a table in a file, by its header."""

import re
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from campaigns.refusals import Refusal
from campaigns.tables.files.grids import HEADER_DEPTH, Grid, Line
from campaigns.tables.numerals import DECIMAL
from campaigns.tables.spelling import excerpt, fold, spellings
from campaigns.tables.table import KEY_LABEL, NAME, Table
from rules.draws.columns import names_a_roll

KEY = "key"


@dataclass(frozen=True)
class Layout:
    """A grid, with the column that each position holds, if any."""

    grid: Grid
    header: Line
    columns: list[str | None]
    notes: tuple[str, ...] = ()
    """What was assumed to read it so."""

    @property
    def known(self) -> int:
        return len(set(self.columns) - {None})

    @property
    def lines(self) -> list[Line]:
        return [line for line in self.grid.lines if line[0] > self.header[0]]

    def with_lines(self, lines: list[Line]) -> "Layout":
        """The same, with other rows under its header."""
        above = [line for line in self.grid.lines if line[0] <= self.header[0]]
        return replace(self, grid=replace(self.grid, lines=above + lines))


def labels_of(table: Table) -> dict[str, str]:
    """The columns of a file, in the order of an export."""
    labels = {column.name: str(column.label) for column in table.columns}
    return labels if table.is_single else labels | {KEY: str(KEY_LABEL)}


def find_layout(table: Table, grids: list[Grid], *, pasted: bool = False) -> Layout | None:
    """The row that names most columns. Pasted rows may go without, in the order of an export."""
    headers = _headers(table)
    layouts = [
        Layout(grid, line, _columns(table, line[1][:500], headers))
        for grid in grids
        for line in grid.lines[:HEADER_DEPTH]
    ]
    titles = spellings(table.title)
    best = max(
        (layout for layout in layouts if _is_header(table, layout)),
        key=lambda layout: (layout.known, fold(layout.grid.title) in titles, -layout.header[0]),
        default=None,
    )
    if pasted and _is_bare(grids[0], layouts):
        order = list(labels_of(table))
        best = Layout(grids[0], (0, []), [*order], (order_note(table, order),))
    best = best or max(filter(None, map(_named_by_place, layouts)), key=_known, default=None)
    if best and best.grid.fault:
        raise Refusal(best.grid.fault)
    return best


def order_note(table: Table, order: list[str]) -> str:
    message = _("With no header, the columns were read in this order: %(columns)s.")
    return message % {"columns": ", ".join(labels_of(table)[name] for name in order)}


def columns_named(table: Table, cells: list[str]) -> list[str | None]:
    headers = _headers(table)
    return [_column(cell, headers) for cell in cells[:500]]


def _known(layout: Layout) -> int:
    return layout.known


def _named_by_place(layout: Layout) -> Layout | None:
    """A header may call the names anything, if they come first and it names another column."""
    cells = layout.header[1]
    place = int(names_a_roll(cells[0]) and len(cells) > 1)
    if not layout.known or layout.columns[place] or not cells[place].strip()[:1].isalpha():
        return None
    if not any(below[1:] for _, below in layout.lines[:2]):
        return None
    note = _("The column “%(column)s” was read as the names.") % {"column": excerpt(cells[place])}
    columns = [*layout.columns[:place], NAME.name, *layout.columns[place + 1 :]]
    return replace(layout, columns=columns, notes=(note,))


def _is_header(table: Table, layout: Layout) -> bool:
    named = table.is_single or bool({NAME.name, KEY} & set(layout.columns))
    return named and layout.known > 0


def _is_bare(tabbed: Grid, layouts: list[Layout]) -> bool:
    """Whether the rows came from a spreadsheet with no header at all."""
    has_columns = any(len(cells) > 1 for _, cells in tabbed.lines)
    return has_columns and not any(layout.known for layout in layouts if layout.grid is tabbed)


def no_header(table: Table, grids: list[Grid]) -> str:
    if grids and all(grid.fault for grid in grids):
        return grids[0].fault
    if grids and grids[0].title and grids[-1].fault:
        return grids[-1].fault
    if not any(grid.lines for grid in grids):
        return _("There is nothing to import: every row is empty.")
    message = _("No header was found. Above the rows, put one that names the columns: %(columns)s.")
    return message % {"columns": ", ".join(labels_of(table).values())}


def _headers(table: Table) -> dict[str, str]:
    """The column for each header that we know. Labels come last, so that they win over aliases."""
    headers: dict[str, str] = {}
    if not table.is_single:
        headers |= dict.fromkeys(spellings(table.title) | spellings(table.noun), NAME.name)
        headers |= dict.fromkeys(map(fold, table.aliases), NAME.name)
        headers |= dict.fromkeys(spellings(KEY_LABEL) | {"clef"}, KEY)
    for column in table.columns:
        headers |= dict.fromkeys(map(fold, (column.name, *column.aliases)), column.name)
    for column in table.columns:
        headers |= dict.fromkeys(spellings(column.label), column.name)
    return {words.replace(" ", ""): name for words, name in headers.items() if words}


def _columns(table: Table, cells: list[str], headers: dict[str, str]) -> list[str | None]:
    """A grid copied from a book has an empty corner above its names."""
    columns = [_column(cell, headers) for cell in cells]
    if sum(map(bool, columns)) < 2 and any(DECIMAL.fullmatch(cell.strip()) for cell in cells):
        # A row of values, whose name happens to be that of a column.
        return [None] * len(cells)
    corner = next((place for place, name in enumerate(columns) if name), 0) - 1
    nameless = not table.is_single and not {NAME.name, KEY} & set(columns)
    if nameless and corner >= 0 and not cells[corner].strip():
        columns[corner] = NAME.name
    return columns


def _column(cell: str, headers: dict[str, str]) -> str | None:
    """A unit or a remark in brackets may follow the name."""
    forms = (cell[:200], re.sub(r"[(\[].*", "", cell[:200], flags=re.S))
    return next(filter(None, (headers.get(fold(form).replace(" ", "")) for form in forms)), None)
