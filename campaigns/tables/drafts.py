"""A previewed table waits here, so that the GM's yes applies exactly what was shown."""

import hashlib
import json

from django.utils.translation import gettext as _

from campaigns.locking import locked
from campaigns.models import Seat
from campaigns.models.rows import TableDraft
from campaigns.refusals import Refusal
from campaigns.tables.edits import replace_rows
from campaigns.tables.names import Row
from campaigns.tables.storage import read_rows
from campaigns.tables.table import Table


def _digest(rows: list[Row]) -> str:
    return hashlib.sha256(json.dumps(rows, sort_keys=True).encode()).hexdigest()


def keep_draft(*, seat: Seat, table: Table, present: list[Row], rows: list[Row]) -> TableDraft:
    """A table has one draft: the latest."""
    with locked(seat.campaign_id) as campaign:
        TableDraft.objects.filter(campaign=campaign, table=table.name).delete()
        return TableDraft.objects.create(
            campaign=campaign, table=table.name, rows=rows, based_on=_digest(present)
        )


def apply_draft(*, seat: Seat, table: Table, draft_id: str) -> None:
    """Applying a draft a second time, as a double click does, changes nothing."""
    with locked(seat.campaign_id) as campaign:
        draft = TableDraft.objects.filter(campaign=campaign, table=table.name).first()
        present = read_rows(campaign.pk, table)
        if (
            not draft
            or draft.public_id != draft_id
            or (present != draft.rows and _digest(present) != draft.based_on)
        ):
            raise Refusal(
                _(
                    "This preview is out of date, so nothing was changed. Go back and ask for "
                    "it again."
                )
            )
        replace_rows(seat=seat, table=table, rows=draft.rows)
