"""The one way to change a table in play."""

from campaigns.locking import locked, publish
from campaigns.models import Seat
from campaigns.models.rows import TableEdit
from campaigns.refusals import Refusal
from campaigns.tables.checks import faults_of_change
from campaigns.tables.differences import differences
from campaigns.tables.names import Names, Row
from campaigns.tables.storage import read_book, renew_stamp, write_rows
from campaigns.tables.table import Table


def replace_rows(*, seat: Seat, table: Table, rows: list[Row]) -> None:
    """Check the new rows, then write them, note what changed, and tell the open screens.

    A caller that derives `rows` from the present ones holds the campaign's lock as it reads them.
    """
    with locked(seat.campaign_id) as campaign:
        book = read_book(campaign.pk, campaign.game)
        if faults := faults_of_change(campaign, book, table, rows):
            raise Refusal(faults[0].message)
        rows = table.in_order(rows, book[table.name])
        if rows == book[table.name]:
            return
        write_rows(campaign, table, rows)
        TableEdit.objects.bulk_create(
            (
                TableEdit(campaign=campaign, seat=seat, table=table.name, **vars(difference))
                for difference in differences(table, book[table.name], rows, Names(book))
            ),
            batch_size=500,
        )
        renew_stamp(campaign)
        publish(campaign)
