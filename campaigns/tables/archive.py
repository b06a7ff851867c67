"""A campaign's tables as plain JSON, for its archive."""

from django.utils.translation import gettext as _

from campaigns.models import Campaign
from campaigns.refusals import Refusal
from campaigns.tables.edits import write
from campaigns.tables.names import Book
from campaigns.tables.overtaking import until_written
from campaigns.tables.spelling import excerpt
from campaigns.tables.storage import read_book, row_writes, stamp_of, stock_rows
from campaigns.tables.table import Fault, Table, tables_for
from campaigns.tables.validation import faults_of_table, rows_gone


def dump_tables(campaign: Campaign) -> Book:
    """Each table's rows in order, by the table's name."""
    return read_book(campaign.pk, campaign.game)


def load_tables(campaign: Campaign, data: object) -> None:
    """Replace every table with what `dump_tables` gave, or raise Refusal and change nothing."""
    tables = tables_for(campaign.game)
    if isinstance(data, dict):
        later = (table for table in tables.values() if table.added_later)
        data = {table.name: stock_rows(campaign, table) for table in later} | data
    if not isinstance(data, dict) or data.keys() != tables.keys():
        raise Refusal(_("These are not the tables of %(game)s.") % {"game": campaign.game_name})
    for table in tables.values():
        data[table.name] = _with_later_columns(campaign, table, data[table.name])
        if not _is_shaped(table, data[table.name]):
            raise _refusal(table, Fault(_("Its rows do not have the right columns.")))
    until_written(lambda: _load(campaign, data))
    campaign.refresh_from_db(fields=["tables_stamp", "revision", "board_revision"])


def _with_later_columns(campaign: Campaign, table: Table, rows: object) -> object:
    if not (table.later_columns and isinstance(rows, list)):
        return rows
    blank = {name: table.column(name).blank for name in table.later_columns}
    stock = {row["key"]: {name: row[name] for name in blank} for row in stock_rows(campaign, table)}
    return [
        stock.get(str(row.get("key")), blank) | row if isinstance(row, dict) else row
        for row in rows
    ]


def _load(campaign: Campaign, book: Book) -> None:
    stamp, present = stamp_of(campaign.pk), dump_tables(campaign)
    batches, gone = [], {}
    for table in tables_for(campaign.game).values():
        if faults := faults_of_table(campaign, book, table):
            raise _refusal(table, faults[0])
        gone[table] = rows_gone(present[table.name], book[table.name])
        batches += row_writes(campaign, table, book[table.name])
    write(campaign.pk, stamp, batches, gone=gone)


def _is_shaped(table: Table, rows: object) -> bool:
    return isinstance(rows, list) and all(
        isinstance(row, dict)
        and row.keys() == set(table.fields)
        and isinstance(row["key"], str)
        and isinstance(row["name"], str)
        for row in rows
    )


def _refusal(table: Table, fault: Fault) -> Refusal:
    place = " › ".join(excerpt(part) for part in (table.title, fault.key, fault.column) if part)
    return Refusal(
        _("The table “%(place)s” cannot be used. %(reason)s")
        % {"place": place, "reason": fault.message}
    )
