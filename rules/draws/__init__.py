"""Random tables, read from text as books, notes and spreadsheets give it."""

from rules.draws.rows import MAX_LENGTH, MAX_ROWS, Row, read

__all__ = ["MAX_LENGTH", "MAX_ROWS", "Row", "read"]
