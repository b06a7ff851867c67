"""A program that prints the visible sheets of the workbook on its input, one JSON line each.

It runs in a process of its own, and imports nothing of the site. Calamine lays a sheet out whole in
memory: one stray cell far from the others takes gigabytes, and a failed allocation aborts.
"""

import datetime
import io
import json
import sys
from itertools import islice

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    SheetTypeEnum,
    SheetVisibleEnum,
)

MAX_SHEETS = 50
UNREADABLE, TOO_LARGE = 1, 2


def main(max_rows: int, max_characters: int) -> None:
    """Shared strings let a small workbook repeat a long text, so what it gives is counted too."""
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
    for about in workbook.sheets_metadata[:MAX_SHEETS]:
        if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet:
            lines = _lines(workbook.get_sheet_by_name(about.name), max_rows)
            max_characters -= sum(len(cell) + 1 for cells in lines.values() for cell in cells)
            if max_characters < 0:
                sys.exit(TOO_LARGE)
            print(json.dumps([about.name, list(lines.items())]), flush=True)


def _lines(sheet: CalamineSheet, max_rows: int) -> dict[int, list[str]]:
    """The filled rows, by their number."""
    rows = enumerate(sheet.to_python(skip_empty_area=False), 1)
    filled = ((number, row) for number, row in rows if row.count("") < len(row))
    lines = {number: [_text(value) for value in row] for number, row in islice(filled, max_rows)}
    # A cell merged down several rows holds for each of them, though the file stores it once.
    for (top, column), (bottom, _) in sheet.merged_cell_ranges or ():
        for value in lines.get(top + 1, [])[column : column + 1]:
            for number in range(top + 2, min(bottom, top + max_rows) + 2):
                if number in lines:
                    lines[number][column] = value
    for cells in lines.values():
        while cells and not cells[-1].strip():
            cells.pop()
    return {number: cells for number, cells in lines.items() if cells}


def _text(value: object) -> str:
    if isinstance(value, datetime.datetime):
        return value.date().isoformat()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value)


if __name__ == "__main__":
    try:
        main(*map(int, sys.argv[1:]))
    except CalamineError as error:
        is_large = "limit exceeded" in str(error) or "overflow" in str(error)
        sys.exit(TOO_LARGE if is_large else UNREADABLE)
