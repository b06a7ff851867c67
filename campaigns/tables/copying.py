"""A table of another campaign, as entries for this one."""

from dataclasses import replace

from django.utils.translation import gettext as _

from campaigns.models import Campaign
from campaigns.refusals import Refusal
from campaigns.tables.choice_columns import Pick
from campaigns.tables.names import Book, Names, key_of
from campaigns.tables.proposals import Entry, Problem, Reading
from campaigns.tables.storage import read_book, stock_rows
from campaigns.tables.table import Table, tables_for


def read_campaign(table: Table, source: Campaign, names: Names) -> Reading:
    """Where a row names rows of another table, it is given those of this campaign."""
    book = read_book(source.pk, source.game)
    if not book[table.name]:
        raise Refusal(_("That campaign’s table is empty."))
    reading = Reading(
        [Entry(dict(row), key_of(row), number) for number, row in enumerate(book[table.name], 1)]
    )
    for column in table.values:
        if isinstance(column, Pick) and isinstance(column.source, str):
            other = tables_for(source.game)[column.source]
            stock = {key_of(row) for row in stock_rows(source, other)}
            _match(reading, column, other, stock, book, names)
    return reading


def by_name(problems: list[Problem], entries: list[Entry]) -> list[Problem]:
    """Nobody saw a file, so a row goes by its name rather than its number."""
    names = {entry.number: entry.name for entry in entries}
    return [
        replace(problem, number=None, name=names[problem.number]) if problem.number else problem
        for problem in problems
    ]


def _match(
    reading: Reading, column: Pick, other: Table, stock: set[str], book: Book, names: Names
) -> None:
    """By name, or else as the same stock row, which either campaign may have renamed."""
    here, there = column.options(names), column.options(Names(book))
    named = {key: here.find_by_name(str(label)) for key, label in there.labels.items()}
    same = {key: key for key in stock if key in here.labels}
    keys = same | {key: found for key, found in named.items() if found}
    unknown = _("“%(name)s” is unknown in this campaign. Copy the table “%(table)s” first.")
    renamed: dict[str, str] = {}
    for entry in reading.entries:
        used = column.keys(entry.values[column.name])
        if lacking := [key for key in used if key not in keys]:
            message = unknown % {"name": there.labels[lacking[0]], "table": other.title}
            reading.problems.append(Problem(message, entry.number, str(column.label)))
        else:
            entry.values[column.name] = column.with_keys(entry.values[column.name], keys)
            renamed |= {
                str(there.labels[key]): str(here.labels[key]) for key in used if not named[key]
            }
    note = _("What that campaign calls “%(there)s” is “%(here)s” in this one.")
    reading.notes += [note % {"there": old, "here": new} for old, new in renamed.items()]
