"""The one way to change a table in play.

Reading, checking and comparing come first, with no lock. The lock is held only to see that nobody
changed the tables meanwhile, and to write.
"""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import TypeVar

from django.utils import timezone

from campaigns.locking import locked, publish
from campaigns.models import Seat
from campaigns.models.rows import TableEdit
from campaigns.refusals import Refusal
from campaigns.tables.bulk_writes import Batch, inserting
from campaigns.tables.differences import differences
from campaigns.tables.names import Names, Row
from campaigns.tables.storage import read_book, renew_stamp, row_writes, stamp_of, tables_of
from campaigns.tables.table import Table
from campaigns.tables.validation import faults_of_change, rows_gone, still_in_use

Result = TypeVar("Result")


class Overtaken(Exception):
    """The tables changed while an edit was being prepared, so nothing of it was written."""


def until_written(edit: Callable[[], Result]) -> Result:
    """An edit that is overtaken starts again, from its reading of the tables."""
    while True:
        with suppress(Overtaken):
            return edit()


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
    edit = {
        "campaign_id": campaign.pk,
        "seat_id": seat.pk,
        "table": table.name,
        "made": timezone.now(),
    }
    history = (edit | vars(found) for found in differences(table, present, rows, Names(book)))
    batches = [*row_writes(campaign, table, rows), inserting(TableEdit, history)]
    write(campaign.pk, stamp, batches, gone={table: rows_gone(present, rows)})


def write(
    campaign_id: int, stamp: str, batches: Iterable[Batch], *, gone: Mapping[Table, list[Row]]
) -> None:
    """Play goes on while an edit is prepared, and may have come to use a row that it deletes."""
    with locked(campaign_id) as campaign:
        if campaign.tables_stamp != stamp:
            raise Overtaken
        for table, rows in gone.items():
            if fault := next(still_in_use(campaign, table, rows), None):
                raise Refusal(fault.message)
        for batch in batches:
            batch.run()
        renew_stamp(campaign)
        publish(campaign)
    # Or else the next roll would read them all, under its lock.
    tables_of(campaign)
