"""One writer at a time in a campaign."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from django.db import connection, transaction

from campaigns import hub
from campaigns.models import Campaign

# SQLite makes waiting writers poll with growing sleeps; queueing them here keeps the tail short.
_sqlite_writer = threading.RLock()


@contextmanager
def writing() -> Iterator[None]:
    """A transaction that waits its turn."""
    with _sqlite_writer if connection.vendor == "sqlite" else nullcontext(), transaction.atomic():
        yield


@contextmanager
def locked(campaign_id: int) -> Iterator[Campaign]:
    """The campaign as it now stands, which nobody else changes until the block commits."""
    with writing():
        yield Campaign.objects.select_for_update(no_key=True).get(pk=campaign_id)


def publish(campaign: Campaign, *, board: bool = True) -> None:
    """Raise a locked campaign's revision and tell its screens; `board` unless only the log grew."""
    campaign.revision += 1
    if board:
        campaign.board_revision = campaign.revision
    Campaign.objects.filter(pk=campaign.pk).update(
        revision=campaign.revision, board_revision=campaign.board_revision
    )
    hub.announce(campaign.pk)
