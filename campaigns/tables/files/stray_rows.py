"""The rows of a file that are no part of its table, or that may not be."""

import re

from django.utils.translation import gettext as _

from campaigns.tables.files.grids import Line
from campaigns.tables.files.headers import KEY, Layout
from campaigns.tables.names import Names
from campaigns.tables.spelling import excerpt, fold
from campaigns.tables.table import NAME, Table
from rules.draws.listing import is_dash

TOTAL = re.compile(r"(grand |sous |sub ?)?(totals?|totaux|sum|somme)( general)?")
LONGEST_UNIT = 8


def without_asides(table: Table, layout: Layout, names: Names) -> tuple[Layout, list[str]]:
    """The rows that count, and a note on any that a person would miss."""
    lines = [line for line in layout.lines if not _is_noise(line[1], layout)]
    aside = {
        number: cells
        for place, (number, cells) in enumerate(lines)
        if _is_total(table, layout, cells, names) or (not place and _is_units(layout, cells))
    }
    message = _("These rows were left out, as totals or units: %(rows)s.")
    notes = [message % {"rows": _listed(list(aside.items()))}] if aside else []
    return layout.with_lines([line for line in lines if line[0] not in aside]), notes


def doubts(layout: Layout) -> list[str]:
    """A subtitle or a footnote can pass for a row. Only the GM can tell."""
    lone = [line for line in layout.lines if sum(map(bool, line[1])) == 1]
    message = _("These rows look like a subtitle or a note, but would be imported: %(rows)s.")
    is_a_list = not layout.header[1] and layout.known < 3
    return (
        [message % {"rows": _listed(lone)}] if lone and layout.known > 1 and not is_a_list else []
    )


def _listed(lines: list[Line]) -> str:
    return ", ".join(
        f"{number} ({excerpt(next(filter(str.strip, cells), ''))})" for number, cells in lines[:20]
    )


def _is_noise(cells: list[str], layout: Layout) -> bool:
    """A comment, a chat's code fence, a ruled line, or the header again on a new page."""
    is_comment = len(cells) == 1 and cells[0].startswith(("# ", "```"))
    is_ruled = all(re.fullmatch(r"[-=:+ ]*", cell) for cell in cells) and "---" in "".join(cells)
    return is_comment or (is_ruled and len(layout.header[1]) > 0) or cells == layout.header[1]


def _cell(layout: Layout, cells: list[str], column: str) -> str:
    return dict(zip(layout.columns, cells, strict=False)).get(column, "").strip()


def _is_total(table: Table, layout: Layout, cells: list[str], names: Names) -> bool:
    """A row that has a key, or that the table already holds, is truly named so."""
    label = _cell(layout, cells, NAME.name) or cells[0]
    if not TOTAL.fullmatch(fold(label[:30])) or _cell(layout, cells, KEY):
        return False
    return not names.options(table.name).find(label)


def _is_units(layout: Layout, cells: list[str]) -> bool:
    """Right under the header: no name, no number, and only short words such as “km”."""
    name = _cell(layout, cells, NAME.name)
    nameless = NAME.name in layout.columns and (not name or is_dash(name))
    short = all(len(cell) <= LONGEST_UNIT and not re.search(r"\d", cell) for cell in cells)
    return bool(layout.header[1]) and nameless and short and not _cell(layout, cells, KEY)
