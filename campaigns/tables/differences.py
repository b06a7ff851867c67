"""What changes between two states of a table, for a preview or the history."""

from dataclasses import dataclass
from typing import Literal

from campaigns.tables.names import Names, Row, key_of, name_of
from campaigns.tables.table import Table
from campaigns.tables.validation import rows_gone


@dataclass(frozen=True)
class Difference:
    kind: Literal["added", "changed", "deleted"]
    key: str
    name: str
    cells: list[tuple[str, str, str]]
    """The column's name, and its text before and after."""


def differences(
    table: Table, before: list[Row], after: list[Row], names: Names
) -> list[Difference]:
    earlier = {key_of(row): row for row in before}
    found = []
    for row in after:
        old = earlier.get(key_of(row))
        if cells := _cells(table, old, row, names):
            found.append(
                Difference("changed" if old else "added", key_of(row), name_of(row), cells)
            )
    for row in rows_gone(before, after):
        found.append(
            Difference("deleted", key_of(row), name_of(row), _cells(table, row, None, names))
        )
    return found


def reordered(before: list[Row], after: list[Row]) -> bool:
    kept = {key_of(row) for row in before} & {key_of(row) for row in after}
    old, new = ([key_of(row) for row in rows if key_of(row) in kept] for rows in (before, after))
    return old != new


def _cells(
    table: Table, old: Row | None, new: Row | None, names: Names
) -> list[tuple[str, str, str]]:
    cells = []
    for column in table.columns:
        if old and new and old[column.name] == new[column.name]:
            continue
        was, now = (column.show(row[column.name], names) if row else "" for row in (old, new))
        if was or now:
            cells.append((column.name, was, now))
    return cells
