"""A previewed table waits here, so that the GM's yes applies exactly what was shown."""

import hashlib
import json

from django.utils.translation import gettext as _

from campaigns.locking import locked
from campaigns.models import Seat, new_id
from campaigns.models.rows import TableDraft
from campaigns.refusals import Refusal
from campaigns.tables.bulk_writes import inserting
from campaigns.tables.edits import replace_rows
from campaigns.tables.names import Row
from campaigns.tables.overtaking import until_written
from campaigns.tables.storage import read_rows, stamp_of
from campaigns.tables.table import Table


def _digest(rows: list[Row]) -> str:
    return hashlib.sha256(json.dumps(rows, sort_keys=True).encode()).hexdigest()


def keep_draft(*, seat: Seat, table: Table, present: list[Row], rows: list[Row]) -> TableDraft:
    """A table has one draft: the latest."""
    values = {
        "public_id": new_id(),
        "campaign_id": seat.campaign_id,
        "table": table.name,
        "rows": rows,
        "based_on": _digest(present),
    }
    batch = inserting(TableDraft, [values], unique=("campaign_id", "table"))
    with locked(seat.campaign_id):
        batch.run()
    return TableDraft(**values)


def apply_draft(*, seat: Seat, table: Table, draft_id: str) -> None:
    """Applying a draft a second time, as a double click does, changes nothing."""
    until_written(lambda: _apply(seat, table, draft_id))


def _apply(seat: Seat, table: Table, draft_id: str) -> None:
    stamp = stamp_of(seat.campaign_id)
    draft = TableDraft.objects.filter(campaign=seat.campaign_id, table=table.name).first()
    present = read_rows(seat.campaign_id, table)
    if (
        not draft
        or draft.public_id != draft_id
        or (present != draft.rows and _digest(present) != draft.based_on)
    ):
        raise Refusal(
            _("This preview is out of date, so nothing was changed. Go back and ask for it again.")
        )
    replace_rows(seat=seat, table=table, rows=draft.rows, stamp=stamp)
