"""What a live page and a pass of the feed read, beside the board."""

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
def _latest_for_player(campaign_id: int, seat_id: int, revision: int) -> QuerySet[Event]:
    return _latest(events_for_player(campaign_id, seat_id), revision)


@Select
def _changes(event_id: int) -> QuerySet[Change]:
    return Change.objects.filter(event_id=event_id, character__isnull=False)


def _with_changes(events: list[Event]) -> dict[Event, list[Change]]:
    """Those made to characters, which are all that an entry shows."""
    if len(events) <= 1:
        return {event: _changes(event.pk) for event in events}
    changes: dict[int, list[Change]] = {event.pk: [] for event in events}
    for change in Change.objects.filter(event_id__in=changes, character__isnull=False):
        changes[change.event_id].append(change)
    return {event: changes[event.pk] for event in events}


def events_since(campaign: Campaign, revision: int) -> dict[Event, list[Change]]:
    """Newest first, each with its changes. There is seldom more than one."""
    return _with_changes(_events(campaign.pk, revision, campaign.revision))


def latest_events(seat: Seat, revision: int) -> dict[Event, list[Change]]:
    """The end of a seat's log as it stood at `revision`, newest first."""
    if seat.is_gm:
        return _with_changes(_latest_for_gm(seat.campaign_id, revision))
    return _with_changes(_latest_for_player(seat.campaign_id, seat.pk, revision))
