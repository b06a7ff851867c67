"""One writer at a time in a campaign."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from django.db import connection, transaction
from django.db.models import QuerySet

from campaigns import hub
from campaigns.models import Campaign
from campaigns.statements import Select

REVISE = f"UPDATE {Campaign._meta.db_table} SET revision = %s, board_revision = %s WHERE id = %s"

# SQLite makes waiting writers poll with growing sleeps; queueing them here keeps the tail short.
_sqlite_writer = threading.RLock()


@contextmanager
def writing() -> Iterator[None]:
    """A transaction that waits its turn."""
    with _sqlite_writer if connection.vendor == "sqlite" else nullcontext(), transaction.atomic():
        yield


@Select
def _for_update(campaign_id: int) -> QuerySet[Campaign]:
    return Campaign.objects.select_for_update(no_key=True).filter(pk=campaign_id)


@contextmanager
def locked(campaign_id: int) -> Iterator[Campaign]:
    """The campaign as it now stands, which nobody else changes until the block commits."""
    with writing():
        campaign = _for_update.first(campaign_id)
        if campaign is None:
            raise Campaign.DoesNotExist
        yield campaign


def publish(campaign: Campaign, *, board: bool = True) -> None:
    """Raise a locked campaign's revision and tell its screens; `board` unless only the log grew."""
    campaign.revision += 1
    if board:
        campaign.board_revision = campaign.revision
    with connection.cursor() as cursor:
        cursor.execute(REVISE, [campaign.revision, campaign.board_revision, campaign.pk])
    hub.announce(campaign.pk)
