"""What a pass of the feed reads, beside the board."""

from django.db.models import QuerySet, prefetch_related_objects

from campaigns.models import Campaign
from campaigns.statements import Select
from sessions.models import Change, Event

# Past this many missed events, a screen gets the log afresh rather than each of them.
BACKLOG = 200


@Select
def campaign(campaign_id: int) -> QuerySet[Campaign]:
    return Campaign.objects.filter(pk=campaign_id)


@Select
def _events(campaign_id: int, after: int, until: int) -> QuerySet[Event]:
    events = Event.objects.filter(campaign_id=campaign_id, revision__gt=after, revision__lte=until)
    events = events.select_related("character").defer("character__data", "character__notes")
    return events.order_by("-revision", "-id")[:BACKLOG]


@Select
def _changes(event_id: int) -> QuerySet[Change]:
    return Change.objects.filter(event_id=event_id)


def events_since(campaign: Campaign, revision: int) -> dict[Event, list[Change]]:
    """Newest first, each with its changes. There is seldom more than one."""
    events = _events(campaign.pk, revision, campaign.revision)
    if len(events) > 1:
        prefetch_related_objects(events, "changes")
        return {event: list(event.changes.all()) for event in events}
    return {event: _changes(event.pk) for event in events}
