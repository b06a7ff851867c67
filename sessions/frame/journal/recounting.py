"""Working out again all that is derived, after an upgrade has changed its source or its rules."""

import json
from collections import defaultdict

from django.db import connection

from campaigns.locking import writing
from campaigns.models import Campaign
from sessions.frame import mentions
from sessions.frame.journal.attendance import Recollection
from sessions.frame.journal.derived import COLUMNS, batches, derive
from sessions.frame.journal.page_index import rebuild_page
from sessions.frame.journal.reseating import finish_merger
from sessions.frame.journal.tallies import Sums
from sessions.models import Change, Event, Recount

# The ORM takes longer to write each update than all the rest takes for that event.
UPDATE_EVENT = f"""
    UPDATE {Event._meta.db_table} SET {", ".join(f"{name} = %s" for name in COLUMNS)}, party = %s
    WHERE id = %s
"""
UPDATE_CHANGE = f"UPDATE {Change._meta.db_table} SET topic = %s WHERE id = %s"


def recount_as_asked() -> None:
    """Call it once the database is fully migrated. If it is cut short, the next call goes on."""
    for asked in Recount.objects.select_related("campaign"):
        finish_merger(asked.campaign_id)
        with writing():
            rebuild(asked.campaign)
            asked.delete()


def rebuild(campaign: Campaign) -> None:
    """Work out a campaign's columns and tallies again. Call it inside a writing transaction."""
    campaign.tallies.all().delete()
    sums, past = Sums(), Recollection(campaign)
    for events in batches(campaign.events.all()):
        _recount(events, past, sums)
    sums.save(campaign)
    for key in campaign.pages.values_list("pk", flat=True):
        rebuild_page(campaign.pages.get(pk=key))


def _recount(events: list[Event], past: Recollection, sums: Sums) -> None:
    changes = list(Change.objects.filter(event__in=events))
    topics, by_event = [change.topic for change in changes], defaultdict(list)
    for change in changes:
        by_event[change.event_id].append(change)
    mended = []
    for event in events:
        before = _columns(event)
        past.follow(event, by_event[event.pk])
        sums.add(event, derive(event, by_event[event.pk]))
        if (after := _columns(event)) != before:
            mended.append(after)
    mentions.keep(mentions.mentions_in(events, changes))
    moved = [(c.topic, c.pk) for c, topic in zip(changes, topics, strict=True) if c.topic != topic]
    with connection.cursor() as cursor:
        cursor.executemany(UPDATE_EVENT, mended)
        cursor.executemany(UPDATE_CHANGE, moved)


def _columns(event: Event) -> tuple[str | int, ...]:
    return *(getattr(event, name) for name in COLUMNS), json.dumps(event.party), event.pk
