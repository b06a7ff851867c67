"""A table as a CSV or XLSX file, in the reader's language."""

import csv
import io
import re
from fractions import Fraction

from django.utils.formats import get_format

from campaigns.tables.files.headers import labels_of
from campaigns.tables.formula_escaping import escape_cell
from campaigns.tables.names import Names, Row, key_of
from campaigns.tables.numerals import read_ratio
from campaigns.tables.table import Table

Cell = str | int | Fraction
ESCAPE_LOOKALIKE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")


def cells_of(table: Table, rows: list[Row], names: Names) -> list[list[Cell]]:
    """The header, then the rows. Keys come last, since people need not write them."""
    lines: list[list[Cell]] = [list(labels_of(table).values())]
    for row in rows:
        cells = [column.write(row[column.name], names) for column in table.columns]
        cells += [] if table.is_single else [key_of(row)]
        lines.append([escape_cell(cell) if isinstance(cell, str) else cell for cell in cells])
    return lines


def to_csv(table: Table, rows: list[Row], names: Names) -> bytes:
    """Where decimals take a comma, spreadsheets expect semicolons. The BOM tells Excel UTF-8."""
    point = get_format("DECIMAL_SEPARATOR")
    text = io.StringIO()
    csv.writer(text, delimiter=";" if point == "," else ",").writerows(
        [_decimal(cell, point) if isinstance(cell, Fraction) else cell for cell in line]
        for line in cells_of(table, rows, names)
    )
    return text.getvalue().encode("utf-8-sig")


def _decimal(ratio: Fraction, point: str) -> str:
    """Never "1/2", which a spreadsheet would open as a date. 0.3300 is no rounded third."""
    text = f"{float(ratio):.12g}"
    if read_ratio(text, highest=0) != ratio:
        text += "00"
    return text.replace(".", point)


def to_xlsx(table: Table, rows: list[Row], names: Names) -> bytes:
    from openpyxl import Workbook  # Not at start-up: it takes 5 MB.
    from openpyxl.styles import Alignment, Font

    workbook = Workbook()
    sheet = workbook.active
    sheet.title = str(table.title)
    sheet.freeze_panes = "A2"
    for line in cells_of(table, rows, names):
        sheet.append([cell if isinstance(cell, int) else _protected(str(cell)) for cell in line])
    for column in sheet.columns:
        widest = max(len(str(cell.value or "")) for cell in column)
        sheet.column_dimensions[column[0].column_letter].width = min(60, widest + 3)
        column[0].font = Font(bold=True)
        for cell in column:
            cell.alignment = Alignment(vertical="top", wrap_text=True)
            # Formatted as text, a retyped 1/3 does not turn into a date.
            cell.number_format = "General" if isinstance(cell.value, int) else "@"
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()


def _protected(text: str) -> str | None:
    """In a workbook, _x0041_ stands for "A" unless its underscore is spelled out."""
    return ESCAPE_LOOKALIKE.sub("_x005F_", text) or None
