"""One writer at a time in a campaign."""

import json
import threading
from collections.abc import Collection, Iterator
from contextlib import contextmanager, nullcontext

from django.db import connection, transaction
from django.db.models import QuerySet

from campaigns import broadcast
from campaigns.models import Campaign
from campaigns.statements import Select

REVISE = f"""
    UPDATE {Campaign._meta.db_table} SET revision = %s, board_revision = %s, touches = %s
    WHERE id = %s
"""
# Every request reads the campaign's row, so it stays small. A connected screen is seldom more than
# one change behind, and one that is further is drawn again whole.
REMEMBERED_TOUCHES = 6
MOST_TOPICS = 120
TURN_SECONDS = 0.05
"""Work that goes in parts starts nothing more once it has held the lock this long."""
PAUSE_SECONDS = 0.02
"""Between those parts. Locks are not fair, so waiting writers need a gap to get in."""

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


def publish(campaign: Campaign, *, board: bool = True, topics: Collection[str] = ()) -> None:
    """Raise a locked campaign's revision and tell its screens.

    With `board`, anything may have changed. Without it, only the log and these topics have.
    """
    campaign.revision += 1
    if board or len(topics) > MOST_TOPICS:
        campaign.board_revision, campaign.touches = campaign.revision, []
    elif topics:
        campaign.touches.append([campaign.revision, sorted(topics)])
        if len(campaign.touches) > REMEMBERED_TOUCHES:
            campaign.board_revision, _topics = campaign.touches.pop(0)
    values = campaign.revision, campaign.board_revision, json.dumps(campaign.touches), campaign.pk
    with connection.cursor() as cursor:
        cursor.execute(REVISE, values)
    broadcast.announce(campaign.pk)
