"""What each edit of a table changed. A long list is written ahead, and shown once it is true."""

import time

from django.db.models import F, QuerySet
from django.utils import timezone

from campaigns.erasing import erase
from campaigns.locking import PAUSE_SECONDS
from campaigns.models import Campaign, Seat
from campaigns.models.rows import LongEdit, TableEdit
from campaigns.tables.bulk_writes import Batch, inserting, updating
from campaigns.tables.differences import Difference
from campaigns.tables.overtaking import locked_at
from campaigns.tables.table import Table

CHARACTERS_AT_ONCE = 1_000_000
CHARACTERS_A_ROW = 500
"""About what a row costs beside its cells."""


def history_of(campaign: Campaign, table: Table) -> QuerySet[TableEdit]:
    edits = TableEdit.objects.filter(campaign=campaign, table=table.name)
    return edits.exclude(part_of__applied=False)


def history_write(seat: Seat, table: Table, found: list[Difference], stamp: str) -> Batch:
    """What the edit's own transaction must run for these to be in the history."""
    edit = {
        "campaign_id": seat.campaign_id,
        "seat_id": seat.pk,
        "table": table.name,
        "made": timezone.now(),
        "part_of_id": None,
    }
    parts = _parts(found)
    if len(parts) == 1:
        return inserting(TableEdit, (edit | vars(one) for one in found))
    with locked_at(seat.campaign_id, stamp):
        whole = LongEdit.objects.create(campaign_id=seat.campaign_id, based_on=stamp)
    edit["part_of_id"] = whole.pk
    for part in parts:
        batch = inserting(TableEdit, (edit | vars(one) for one in part))
        with locked_at(seat.campaign_id, stamp):
            batch.run()
        time.sleep(PAUSE_SECONDS)
    return updating(LongEdit, ["applied"], {whole.pk: {"applied": True}})


def _parts(found: list[Difference]) -> list[list[Difference]]:
    parts: list[list[Difference]] = [[]]
    weight = 0
    for one in found:
        if weight >= CHARACTERS_AT_ONCE:
            parts.append([])
            weight = 0
        parts[-1].append(one)
        weight += CHARACTERS_A_ROW + sum(len(was) + len(now) for _column, was, now in one.cells)
    return parts


def erase_abandoned(campaign: Campaign) -> None:
    """Long edits that were refused, overtaken or cut short, and whose tables have changed since."""
    waiting = LongEdit.objects.filter(campaign=campaign, applied=False)
    erase(waiting.exclude(based_on=F("campaign__tables_stamp")))
