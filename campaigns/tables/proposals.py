"""What a table would become after an import, a copy, a restore or a deletion."""

from collections.abc import Collection
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from campaigns.models import Campaign
from campaigns.tables.names import Book, Options, Row, key_of, name_of
from campaigns.tables.spelling import new_key, same_name
from campaigns.tables.storage import names_in, stock_rows
from campaigns.tables.table import KEY_LABEL, SINGLE_KEY, Fault, Table
from campaigns.tables.validation import faults_of_change, rows_gone
from campaigns.values import optional


@dataclass(frozen=True)
class Entry:
    """A row of a file: the values of the columns that it has, and its key if it gives one."""

    values: Row
    key: str | None
    number: int

    @property
    def name(self) -> str:
        return optional(self.values, "name", str, "")


@dataclass(frozen=True)
class Problem:
    """A fault as the GM reads it."""

    message: str
    number: int | None = None
    column: str = ""
    name: str = ""


@dataclass
class Reading:
    """What a file or another campaign offers."""

    entries: list[Entry] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """What was left out or assumed, which the preview must say."""


@dataclass(frozen=True)
class Proposal:
    rows: list[Row] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)


def importing(
    campaign: Campaign, book: Book, table: Table, entries: list[Entry], *, replace: bool
) -> Proposal:
    """Entries update the rows that they match, and add the others."""
    present = {key_of(row): row for row in book[table.name]}
    keys = _keys(table, entries, names_in(campaign.game, book).options(table.name))
    defaults = {column.name: column.blank for column in table.values if not column.required}
    rows, problems = [], []
    numbers: dict[str, int] = {}
    for entry, key in zip(entries, keys, strict=True):
        row = present.get(key, defaults) | _emptied(table, entry) | entry.values | {"key": key}
        if key in present and not table.is_list:
            row["name"] = present[key]["name"]
        if numbers.setdefault(key, entry.number) != entry.number:
            message = _("Row %(row)s already stands for the same entry.") % {"row": numbers[key]}
            problems.append(
                Problem(message, entry.number, _label(table, "key" if entry.key else "name"))
            )
        lacking = _("A new row needs this column, which the file does not have.")
        problems += [
            Problem(lacking, entry.number, str(c.label)) for c in table.columns if c.name not in row
        ]
        rows.append(row)
    if problems:
        return Proposal(problems=problems)
    return _checked(
        campaign, book, table, rows if replace else _merged(book[table.name], rows), numbers
    )


def _emptied(table: Table, entry: Entry) -> Row:
    """A file that takes a status away takes its difficulty too, though it has no such column."""
    return {
        name: table.column(name).blank
        for name, other in table.depends_on.items()
        if other in entry.values and entry.values[other] == table.column(other).blank
    }


def _keys(table: Table, entries: list[Entry], present: Options) -> list[str]:
    """Match on the key first, then on the very name, then on a looser spelling of it."""
    if table.is_single:
        return [SINGLE_KEY] * len(entries)
    by_name = {same_name(str(name)): key for key, name in present.labels.items()}
    keys = [entry.key if entry.key in present.labels else None for entry in entries]
    taken = set(keys)
    loosely = present.find_by_name if table.is_list else present.find
    for find in (lambda name: by_name.get(same_name(name)), loosely):
        for place, entry in enumerate(entries):
            if keys[place] is None and (key := find(entry.name)) not in taken:
                keys[place] = key
                taken.add(key)
    taken |= {*present.labels, *(entry.key for entry in entries)}
    found = []
    for entry, key in zip(entries, keys, strict=True):
        found.append(key or entry.key or new_key(entry.name, taken))
        taken.add(found[-1])
    return found


def _merged(present: list[Row], rows: list[Row]) -> list[Row]:
    """Rows that cover the whole table give its order too; otherwise new ones go to the end."""
    if not rows_gone(present, rows):
        return rows
    return list({key_of(row): row for row in (*present, *rows)}.values())


def restoring(
    campaign: Campaign,
    book: Book,
    table: Table,
    *,
    replace: bool = False,
    keys: Collection[str] | None = None,
) -> Proposal:
    """Every stock row as it first was, or those of `keys`. With `replace`, the GM's own rows go."""
    present, stock = book[table.name], stock_rows(campaign, table)
    if keys is not None:
        rows = _merged(present, [row for row in stock if key_of(row) in keys])
    else:
        rows = stock if replace else stock + rows_gone(present, stock)
    if problems := _names_taken(present, stock, rows):
        return Proposal(problems=problems)
    return _checked(campaign, book, table, rows)


def _names_taken(present: list[Row], stock: list[Row], rows: list[Row]) -> list[Problem]:
    """The stock rows that cannot come back, as another row has been given their name."""
    message = _(
        "The stock row “%(stock)s” cannot be restored while another row has its name. Rename or "
        "delete “%(other)s” first."
    )
    now = {key_of(row): name_of(row) for row in present}
    others = {same_name(name_of(row)): name_of(row) for row in rows if row not in stock}
    return [
        Problem(
            message % {"stock": name_of(row), "other": others[same_name(name_of(row))]},
            name=now.get(key_of(row), ""),
        )
        for row in stock
        if row in rows and same_name(name_of(row)) in others
    ]


def deleting(campaign: Campaign, book: Book, table: Table, keys: Collection[str]) -> Proposal:
    rows = [row for row in book[table.name] if key_of(row) not in keys]
    return _checked(
        campaign, book, table, table.fit_neighbours(rows, None) if table.fit_neighbours else rows
    )


def _checked(
    campaign: Campaign,
    book: Book,
    table: Table,
    rows: list[Row],
    numbers: dict[str, int] | None = None,
) -> Proposal:
    if faults := faults_of_change(campaign, book, table, rows):
        names = {key_of(row): name_of(row) for row in rows}
        return Proposal(problems=[_problem(table, fault, numbers or {}, names) for fault in faults])
    return Proposal(table.in_order(rows, book[table.name]))


def _problem(table: Table, fault: Fault, numbers: dict[str, int], names: dict[str, str]) -> Problem:
    key = fault.key or ""
    return Problem(fault.message, numbers.get(key), _label(table, fault.column), names.get(key, ""))


def _label(table: Table, column: str | None) -> str:
    if column is None:
        return ""
    return str(KEY_LABEL if column == "key" else table.column(column).label)
