"""Random tables, read from text as books, notes and spreadsheets give it, and drawn from."""

from rules.draws.drawing import MAX_DEPTH, MAX_DRAWS, Draw, Table, draw, left
from rules.draws.rows import MAX_LENGTH, MAX_ROWS, Row, read
from rules.draws.writing import as_markdown

__all__ = [
    "MAX_DEPTH",
    "MAX_DRAWS",
    "MAX_LENGTH",
    "MAX_ROWS",
    "Draw",
    "Row",
    "Table",
    "as_markdown",
    "draw",
    "left",
    "read",
]
