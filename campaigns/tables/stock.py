"""Turning the rules' values into rows, and rows into the rules' values."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from django_stubs_ext import StrOrPromise

from campaigns.codec import decode, encode
from campaigns.tables.names import Row, key_of
from campaigns.tables.table import SINGLE_KEY, Table

Entry = TypeVar("Entry")

Wording = StrOrPromise | tuple[StrOrPromise, StrOrPromise]
"""A row's name, or its name and its text."""


def rows_from(
    table: Table,
    stock: Mapping[str, Entry],
    wording: Mapping[str, Wording],
    flatten: Callable[[Entry], Row] = lambda entry: {},
) -> list[Row]:
    """Each column takes the attribute of its name, unless `flatten` gives it.

    A table of plain numbers or words has one column, which takes the entry itself.
    """
    rows = []
    for key, entry in stock.items():
        words = wording[key]
        name, text = words if isinstance(words, tuple) else (words, "")
        values = {table.values[0].name: entry} if isinstance(entry, int | str) else vars(entry)
        cells = {**values, **flatten(entry), "key": key, "name": str(name), "text": str(text)}
        rows.append({field: encode(cells[field]) for field in table.fields})
    return rows


def single_row(table: Table, values: object) -> list[Row]:
    return rows_from(table, {SINGLE_KEY: values}, {SINGLE_KEY: table.title})


def entries_from(rows: list[Row], kind: type[Entry]) -> dict[str, Entry]:
    """The way back: each column fills the field of its name, and is checked against its type."""
    return {key_of(row): decode(row, kind) for row in rows}
