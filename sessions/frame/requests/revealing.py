"""Revealing the entry that made a request reveals the whole check: rolls, card and all."""

from django.db.models import Q
from msgspec.structs import replace

from campaigns.codec import decode
from sessions.frame.journal.board import Board
from sessions.frame.journal.play import Play
from sessions.frame.journal.secrecy import Concealed
from sessions.frame.requests.state import Request, Visibility
from sessions.models import Audience, Event


def _made_by(board: Board, event: Event) -> list[Request]:
    created = event.changes.filter(path="").values("target")
    pieces = board.campaign.pieces.filter(kind=Request.kind, public_id__in=created, removed=False)
    return [decode(piece.data, Request) for piece in pieces]


def open_request(play: Play, event: Event) -> None:
    """The card loses its secrets, and later answers are for everyone."""
    for request in _made_by(play, event):
        visibility = request.visibility and Visibility.ALL
        play.put(replace(request, secret=False, visibility=visibility))


def rolls_for(board: Board, event: Event) -> list[Event]:
    """The answers to the event's requests that are still secret, oldest first."""
    requests = [request.id for request in _made_by(board, event)]
    if not requests:
        return []
    later = board.campaign.events.filter(id__gt=event.pk, undone=False).order_by("id")
    answering = Q(changes__target__in=requests, changes__path__startswith="answered/")
    rolls = (
        # A blind roll comes right after its public trace.
        later.filter(id__gt=answer.pk).first() if answer.kind == Concealed.kind else answer
        for answer in later.filter(answering).distinct()
    )
    return [
        roll
        for roll in rolls
        if roll
        and (roll.audience != Audience.ALL or roll.veiled is not None)
        and not board.names_hidden(roll.facts)
    ]
