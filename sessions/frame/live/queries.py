"""What a live page and a pass of the feed read, beside the board."""

from collections import defaultdict
from collections.abc import Iterable

from django.db.models import Q, QuerySet

from campaigns.models import Campaign, Seat
from campaigns.statements import Select
from sessions.frame.journal.visibility import events_for_player
from sessions.models import Change, Event

# Past this many missed events, a screen gets the log afresh rather than each of them.
BACKLOG = 200
LOG_LENGTH = 40
"""How many entries a live page keeps."""
SHOWN = (
    *("public_id", "created", "author", "kind", "typed", "facts", "veiled", "held", "undone"),
    *("audience", "owner", "revision", "amended", "withdrawn"),
    *("character__portrait", "character__hidden", "character__removed"),
)


@Select
def campaign(campaign_id: int) -> QuerySet[Campaign]:
    return Campaign.objects.filter(pk=campaign_id)


def _to_show(events: QuerySet[Event]) -> QuerySet[Event]:
    """Without the columns that only history and undo read."""
    return events.select_related("character").only(*SHOWN)


@Select
def _events(campaign_id: int, after: int, until: int) -> QuerySet[Event]:
    events = Event.objects.filter(campaign_id=campaign_id, revision__gt=after, revision__lte=until)
    return _to_show(events).order_by("-revision", "-id")[:BACKLOG]


def _latest(events: QuerySet[Event], revision: int) -> QuerySet[Event]:
    stood = events.filter(Q(revision__lte=revision) | Q(amended=True))
    return _to_show(stood).order_by("-id")[:LOG_LENGTH]


@Select
def _latest_for_gm(campaign_id: int, revision: int) -> QuerySet[Event]:
    return _latest(Event.objects.filter(campaign_id=campaign_id), revision)


@Select
def _latest_for_player(campaign_id: int, own: int, absorbed: int, revision: int) -> QuerySet[Event]:
    return _latest(events_for_player(campaign_id, own, absorbed), revision)


@Select
def _changes(event_id: int) -> QuerySet[Change]:
    return Change.objects.filter(event_id=event_id, character__isnull=False)


@Select
def _changes_from(campaign_id: int, event_id: int) -> QuerySet[Change]:
    events = Event.objects.filter(campaign_id=campaign_id, id__gte=event_id)
    return Change.objects.filter(event__in=events.values("id"), character__isnull=False)


def _with(events: list[Event], changes: Iterable[Change]) -> dict[Event, list[Change]]:
    found: defaultdict[int, list[Change]] = defaultdict(list)
    for change in changes:
        found[change.event_id].append(change)
    return {event: found[event.pk] for event in events}


def events_since(campaign: Campaign, revision: int) -> dict[Event, list[Change]]:
    """Newest first, each with its changes to characters. There is seldom more than one."""
    events = _events(campaign.pk, revision, campaign.revision)
    if len(events) > 1:
        return _with(events, Change.objects.filter(event__in=events, character__isnull=False))
    return {event: _changes(event.pk) for event in events}


def latest_events(seat: Seat, revision: int) -> dict[Event, list[Change]]:
    """The same, for the end of a seat's log as it stood at `revision`."""
    if seat.is_gm:
        events = _latest_for_gm(seat.campaign_id, revision)
    else:
        events = _latest_for_player(seat.campaign_id, *seat.keys_in_journal, revision)
    return _with(events, _changes_from(seat.campaign_id, events[-1].pk) if events else ())
