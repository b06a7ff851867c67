"""The one way to change a table in play.

Reading, checking and comparing come first, with no lock. The lock is held only to see that nobody
changed the tables meanwhile, and to write.
"""

from collections.abc import Iterable, Mapping

from campaigns.locking import publish
from campaigns.models import Seat
from campaigns.refusals import Refusal
from campaigns.tables.bulk_writes import Batch
from campaigns.tables.differences import differences
from campaigns.tables.history import erase_abandoned, history_write
from campaigns.tables.names import Names, Row
from campaigns.tables.overtaking import Overtaken, locked_at
from campaigns.tables.storage import read_book, renew_stamp, row_writes, stamp_of, tables_of
from campaigns.tables.table import Table
from campaigns.tables.validation import faults_of_change, rows_gone, still_in_use


def replace_rows(*, seat: Seat, table: Table, rows: list[Row], stamp: str | None = None) -> None:
    """Check the new rows, then write them, note what changed, and tell the open screens.

    A caller that derives `rows` from the present ones gives the `stamp` that it read before them.
    """
    campaign = seat.campaign
    stamp = stamp_of(campaign.pk) if stamp is None else stamp
    book = read_book(campaign.pk, campaign.game)
    if stamp_of(campaign.pk) != stamp:
        raise Overtaken
    if faults := faults_of_change(campaign, book, table, rows):
        raise Refusal(faults[0].message)
    present = book[table.name]
    rows = table.in_order(rows, present)
    if rows == present:
        return
    found = differences(table, present, rows, Names(book))
    batches = [*row_writes(campaign, table, rows), history_write(seat, table, found, stamp)]
    write(campaign.pk, stamp, batches, gone={table: rows_gone(present, rows)})
    erase_abandoned(campaign)


def write(
    campaign_id: int, stamp: str, batches: Iterable[Batch], *, gone: Mapping[Table, list[Row]]
) -> None:
    """Play goes on while an edit is prepared, and may have come to use a row that it deletes."""
    with locked_at(campaign_id, stamp) as campaign:
        for table, rows in gone.items():
            if fault := next(still_in_use(campaign, table, rows), None):
                raise Refusal(fault.message)
        for batch in batches:
            batch.run()
        renew_stamp(campaign)
        publish(campaign)
    # Or else the next roll would read them all, under its lock.
    tables_of(campaign)
