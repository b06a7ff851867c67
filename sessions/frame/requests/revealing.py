"""Revealing the entry that made a request reveals the whole check: rolls, card and all."""

from itertools import pairwise
from operator import attrgetter

from django.db.models import Exists, OuterRef, QuerySet
from msgspec.structs import replace

from campaigns.codec import decode
from campaigns.statements import Select
from sessions.frame.journal.board import Board
from sessions.frame.journal.play import Play
from sessions.frame.journal.secrecy import Concealed
from sessions.frame.journal.undo import Undone
from sessions.frame.requests.state import Request, Visibility
from sessions.models import Audience, Change, Event


def _made_by(board: Board, event: Event) -> list[Request]:
    created = event.changes.filter(path="").values("target")
    pieces = board.campaign.pieces.filter(kind=Request.kind, public_id__in=created, removed=False)
    return [decode(piece.data, Request) for piece in pieces]


def _changing(campaign_id: int, request: str, **path: str) -> QuerySet[Event]:
    changes = Change.objects.filter(event=OuterRef("pk"), target=request, **path)
    events = Event.objects.filter(Exists(changes), campaign_id=campaign_id, undone=False)
    return events.exclude(kind=Undone.kind)


@Select
def _maker(campaign_id: int, request: str) -> QuerySet[Event]:
    """Newest first, so that it stops long before the start of the journal."""
    return _changing(campaign_id, request, path="").order_by("-id")[:1]


@Select
def _answers(campaign_id: int, request: str, after: int) -> QuerySet[Event]:
    return _changing(campaign_id, request, path__startswith="answered/").filter(id__gt=after)


def maker_of(board: Board, request: Request) -> Event | None:
    return _maker.first(board.campaign.pk, request.id)


def answers_to(board: Board, request: Request) -> list[Event]:
    """The rolls that answered it and still count, oldest first."""
    maker = maker_of(board, request) if request.answered else None
    answers = set(_answers(board.campaign.pk, request.id, maker.pk) if maker else ())
    traces = {answer for answer in answers if answer.kind == Concealed.kind}
    return sorted(answers - traces | _blind_rolls(board, traces), key=attrgetter("pk"))


def _blind_rolls(board: Board, traces: set[Event]) -> set[Event]:
    """Each comes right after its public trace."""
    if not traces:
        return set()
    alongside = board.campaign.events.filter(step__in=[trace.step for trace in traces])
    return {after for before, after in pairwise(alongside.order_by("id")) if before in traces}


def open_request(play: Play, event: Event) -> None:
    """The card loses its secrets, and later answers are for everyone."""
    for request in _made_by(play, event):
        visibility = request.visibility and Visibility.ALL
        play.put(replace(request, secret=False, visibility=visibility))


def rolls_for(board: Board, event: Event) -> list[Event]:
    """The answers to the event's requests that are still secret, oldest first."""
    return [
        roll
        for request in _made_by(board, event)
        for roll in answers_to(board, request)
        if (roll.audience != Audience.ALL or roll.veiled is not None)
        and not board.names_hidden(roll.facts)
    ]
