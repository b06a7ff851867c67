"""Reading XLSX workbooks."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext as _
from openpyxl import load_workbook
from openpyxl.utils import column_index_from_string
from openpyxl.utils.escape import unescape

from campaigns import limits
from campaigns.refusals import Refusal
from campaigns.tables.files.grids import Grid, grid_of, not_a_table

MAX_SHEETS = 50
MAX_CELLS = 3_000_000
"""Empty ones count: a few bytes can claim a row of 16,384 cells, or a billion rows."""
NO_RESULT = "#N/A"
MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,2})(\d{1,7}):[A-Z]{1,3}(\d{1,7})"')

# It warns of styles and extensions that it drops, and we want none of them.
warnings.filterwarnings("ignore", module=r"openpyxl\.")


class Allowance:
    """What a workbook may still unfold into. Shared strings let a small one repeat a long text."""

    def __init__(self) -> None:
        self.cells = MAX_CELLS
        self.characters = limits.TABLE_UNPACKED

    def spend(self, row: list[str]) -> None:
        self.cells -= len(row) + 2
        self.characters -= sum(map(len, row)) if row else 0
        if self.cells < 0 or self.characters < 0:
            raise _too_large()


def _too_large() -> Refusal:
    message = _(
        "Once unpacked, this workbook is over the limit of %(limit)s MB. Copy the "
        "table alone into a new one."
    )
    return Refusal(message % {"limit": limits.TABLE_UNPACKED // limits.MEGABYTE})


def grids_of_workbook(data: bytes) -> list[Grid]:
    """One grid for each visible sheet."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > limits.TABLE_UNPACKED:
                raise _too_large()
            return list(_sheets(data, archive))
    except Refusal:
        raise
    except Exception as error:
        # A damaged workbook fails anywhere in zip, zlib, XML or openpyxl, with errors of any type.
        raise not_a_table() from error


def _sheets(data: bytes, archive: zipfile.ZipFile) -> Iterator[Grid]:
    results, formulas = (
        load_workbook(
            io.BytesIO(data), read_only=True, data_only=computed, keep_links=False
        ).worksheets[:MAX_SHEETS]
        for computed in (True, False)
    )
    allowance = Allowance()
    for shown, typed in zip(results, formulas, strict=True):
        if shown.sheet_state == "visible":
            grid = grid_of(_rows(shown, typed, allowance), shown.title)
            _fill_merged(grid, archive.read(shown._worksheet_path), allowance)
            yield grid


def _rows(shown: Any, typed: Any, allowance: Allowance) -> Iterator[list[str]]:
    # Some programs declare the size of a sheet wrongly.
    shown.reset_dimensions()
    typed.reset_dimensions()
    for results, formulas in zip(shown.iter_rows(), typed.iter_rows(), strict=True):
        row = [_text(*cell) for cell in zip(results, formulas, strict=True)] if results else []
        allowance.spend(row)
        yield row


def _text(result: Any, formula: Any) -> str:
    value = result.value
    if value is None:
        return NO_RESULT if formula.data_type == "f" and result.data_type == "n" else ""
    if isinstance(value, datetime.datetime):
        return value.date().isoformat()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(unescape(value)) if isinstance(value, str) and "_x" in value else str(value)


def _fill_merged(grid: Grid, sheet: bytes, allowance: Allowance) -> None:
    """A cell merged down several rows holds for each of them, though the file stores it once."""
    lines = dict(grid.lines)
    for letters, first, last in MERGED.findall(sheet):
        column = column_index_from_string(letters.decode()) - 1
        top = lines.get(int(first), [])
        for number in range(int(first) + 1, int(last) + 1) if column < len(top) else ():
            cells = lines.get(number, [])
            cells += [""] * (column + 1 - len(cells))
            cells[column] = top[column]
            allowance.spend(cells)
