"""Whether a table can stand. Forms, imports, bulk actions and archives all ask here."""

import re
from collections.abc import Iterator

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from campaigns import limits
from campaigns.models import Campaign
from campaigns.models.rows import KEY_LENGTH
from campaigns.tables.names import Book, Names, Row, key_of, name_of
from campaigns.tables.spelling import excerpt, same_name
from campaigns.tables.storage import stock_rows
from campaigns.tables.table import NAME, Fault, Table, tables_for
from campaigns.tables.usage import rows_in_use

KEY = re.compile(rf"[a-z0-9_]{{1,{KEY_LENGTH}}}")


def faults_of_change(campaign: Campaign, book: Book, table: Table, rows: list[Row]) -> list[Fault]:
    """What stands against putting `rows` in the place of that table of `book`."""
    after = book | {table.name: rows}
    gone = rows_gone(book[table.name], rows)
    return [
        *faults_of_table(campaign, after, table),
        *still_in_use(campaign, table, gone),
        *_still_named(campaign, after, table, gone),
    ]


def faults_of_table(campaign: Campaign, book: Book, table: Table) -> list[Fault]:
    rows = book[table.name]
    if len(rows) > limits.TABLE_ROWS:
        return [Fault(too_many_rows())]
    faults = list(_faulty_cells(table, rows, Names(book)))
    return faults or [*_repeats(rows), *_wrong_rows(campaign, table, rows)] or [*table.check(rows)]


def too_many_rows() -> str:
    return _("A table holds %(limit)s rows at most.") % {"limit": limits.TABLE_ROWS}


def bad_key(key: object) -> str:
    message = _(
        "“%(value)s” cannot be a key: use up to %(limit)s plain letters, digits or "
        "_, or leave it empty."
    )
    return message % {"value": excerpt(key), "limit": KEY_LENGTH}


def rows_gone(before: list[Row], after: list[Row]) -> list[Row]:
    kept = {key_of(row) for row in after}
    return [row for row in before if key_of(row) not in kept]


def still_in_use(campaign: Campaign, table: Table, gone: list[Row]) -> Iterator[Fault]:
    uses = rows_in_use(campaign, table.name) if gone else {}
    for row in gone:
        if sentence := uses.get(key_of(row)):
            yield _must_stay(row, sentence)


def _must_stay(row: Row, reason: str) -> Fault:
    message = _("“%(name)s” cannot be deleted. %(reason)s")
    return Fault(message % {"name": name_of(row), "reason": reason})


def _faulty_cells(table: Table, rows: list[Row], names: Names) -> Iterator[Fault]:
    for row in rows:
        if not KEY.fullmatch(key_of(row)):
            yield Fault(bad_key(key_of(row)), key_of(row), "key")
        for column in (NAME, *table.values):
            try:
                column.check(row[column.name], names)
            except ValidationError as error:
                yield Fault(error.messages[0], key_of(row), column.name)


def _repeats(rows: list[Row]) -> Iterator[Fault]:
    keys: set[str] = set()
    named: dict[str, str] = {}
    for row in rows:
        if key_of(row) in keys:
            yield Fault(_("Another row has this key."), key_of(row), "key")
        elif (first := named.setdefault(same_name(name_of(row)), key_of(row))) != key_of(row):
            message = _("Two rows would be named “%(name)s”.") % {"name": name_of(row)}
            yield from (Fault(message, key, "name") for key in (first, key_of(row)))
        keys.add(key_of(row))


def _wrong_rows(campaign: Campaign, table: Table, rows: list[Row]) -> Iterator[Fault]:
    stock = stock_rows(campaign, table)
    for row in rows_gone(stock, rows):
        if not table.is_list or key_of(row) in table.needed:
            yield _must_stay(row, _("The rules need this row."))
    if not table.is_list:
        for row in rows_gone(rows, stock):
            yield Fault(_("This table takes no new row."), key_of(row), "name")
    elif not rows and not table.may_be_empty:
        yield Fault(_("This table needs at least one row."))


def _still_named(campaign: Campaign, book: Book, table: Table, gone: list[Row]) -> Iterator[Fault]:
    reason = _("The table “%(table)s” names it in: %(rows)s.")
    for other in tables_for(campaign.game).values():
        users: dict[str, list[str]] = {}
        for row in book[other.name]:
            for column in other.values:
                for key in column.refers_to(table.name, row[column.name]):
                    users.setdefault(key, []).append(name_of(row))
        for row in gone:
            if found := users.get(key_of(row)):
                listed = ", ".join(found[:10]) + ("…" if found[10:] else "")
                yield _must_stay(row, reason % {"table": other.title, "rows": listed})
