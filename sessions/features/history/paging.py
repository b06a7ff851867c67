"""Reading the journal a page at a time, as one seat may know it."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.core.validators import slug_re
from django.db.models import Prefetch, QuerySet
from django.http import Http404, QueryDict

from campaigns.models import Campaign, Seat
from characters.models import Character
from sessions.frame.journal.board import Board
from sessions.frame.journal.visibility import Entry, see, visible_events
from sessions.models import Event, GameSession

PAGE = 20


def past_party(board: Board) -> list[Character]:
    """Every player character there has been. Deleting one takes nothing out of the history."""
    return list(board.campaign.characters.filter(seat__isnull=False, hidden=False))


@dataclass(frozen=True)
class Moment:
    """An entry, with its session and those who starred it."""

    entry: Entry
    session: GameSession | None
    admirers: list[str]
    starred: bool
    """By the reader."""


def moments(board: Board, events: Iterable[Event], seat: Seat | None = None) -> list[Moment]:
    """`events`, which come from `loaded`, as the reader sees them, or as `seat` does."""
    seats = board.rows.seats
    found = []
    for event in events:
        if entry := see(seat or board.seat, event):
            starring = [star.seat_id for star in event.stars.all()]
            names = [seats[pk].name for pk in starring]
            found.append(Moment(entry, event.session, names, board.seat.pk in starring))
    return found


def loaded(events: QuerySet[Event]) -> QuerySet[Event]:
    faces = Character.objects.only("portrait", "hidden", "removed")
    return events.prefetch_related("session", "changes", "stars", Prefetch("character", faces))


def find_session(board: Board, public_id: str) -> GameSession | None:
    sessions = board.campaign.game_sessions
    return sessions.filter(public_id=public_id).first() if slug_re.match(public_id) else None


def session_or_404(board: Board, public_id: str) -> GameSession:
    if session := find_session(board, public_id):
        return session
    raise Http404


def find_event(seat: Seat, public_id: str) -> Event:
    event = loaded(visible_events(seat)).filter(public_id=public_id).first()
    if event is None:
        raise Http404
    return event


@dataclass(frozen=True)
class Cursor:
    """A place in the journal. Browsers know it by an entry's random id, which counts nothing."""

    position: int | None = None
    forward: bool = False

    @classmethod
    def of(cls, campaign: Campaign, query: QueryDict) -> "Cursor":
        """An entry hidden since the link was made still marks the place."""
        forward = "after" in query
        mark = query.get("after" if forward else "before", "")
        if not slug_re.match(mark):
            return cls()
        position = campaign.events.filter(public_id=mark).values_list("pk", flat=True).first()
        return cls(position, forward) if position else cls()

    def bounds(self, column: str) -> dict[str, int]:
        if self.position is None:
            return {}
        return {f"{column}__{'gt' if self.forward else 'lt'}": self.position}

    def order(self, column: str) -> str:
        return column if self.forward else f"-{column}"


@dataclass(frozen=True)
class Page:
    moments: list[Moment]
    """Newest first."""
    newer: str
    older: str
    """The marks of the pages on either side; empty where there is none."""


def page_of(board: Board, events: QuerySet[Event], cursor: Cursor) -> Page:
    """A page starts at an entry and not at a rank, so rolls that arrive meanwhile shift nothing."""
    window = events.filter(**cursor.bounds("id")).order_by(cursor.order("id"))
    found = moments(board, loaded(window)[: PAGE + 1])
    shown, more = found[:PAGE], len(found) > PAGE
    if not shown:
        return Page([], "", "")
    if cursor.forward:
        return Page(shown[::-1], shown[-1].entry.id if more else "", shown[0].entry.id)
    newer = shown[0].entry.id if cursor.position else ""
    return Page(shown, newer, shown[-1].entry.id if more else "")


def around(board: Board, event: Event, reach: int) -> list[Moment]:
    """The event and its neighbours, oldest first."""
    events = loaded(visible_events(board.seat))
    before = list(events.filter(id__lt=event.pk).order_by("-id")[:reach])
    after = events.filter(id__gt=event.pk).order_by("id")[:reach]
    return moments(board, [*reversed(before), event, *after])
