"""Turning the rules' stock values into rows."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any

from django_stubs_ext import StrOrPromise

from campaigns.tables.names import Row
from campaigns.tables.table import SINGLE_KEY, Table

Wording = StrOrPromise | tuple[StrOrPromise, StrOrPromise]
"""A row's name, or its name and its text."""


def rows_from(
    table: Table,
    stock: Mapping[str, Any],
    wording: Mapping[str, Wording],
    flatten: Callable[[Any], Row] = lambda entry: {},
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
        rows.append({field: _plain(cells[field]) for field in table.fields})
    return rows


def single_row(table: Table, values: object) -> list[Row]:
    return rows_from(table, {SINGLE_KEY: values}, {SINGLE_KEY: table.title})


def _plain(value: Any) -> Any:
    if isinstance(value, str | Fraction):
        return str(value)
    if isinstance(value, tuple):
        return [_plain(part) for part in value]
    return dict(value) if isinstance(value, Mapping) else value
