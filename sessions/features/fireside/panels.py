"""Where cards, talk and loose ends stand: the table, a session's page and Previously."""

from dataclasses import dataclass

from django.db.models import F
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from characters.models import Character
from sessions.features.fireside import talk
from sessions.features.fireside.cards import awaiting, came_after, cards_of
from sessions.features.history.paging import find_session, loaded
from sessions.frame import mentions
from sessions.frame.journal.board import Board
from sessions.frame.journal.visibility import Entry, see, visible_events
from sessions.frame.screens.panels import Context, panel
from sessions.models import GameSession

THREADS = 10
LATEST = 3


@dataclass(frozen=True)
class Thread:
    entry: Entry
    talk: talk.Talk


def threads(board: Board, keys: list[int]) -> list[Thread]:
    """These events, in this order, each with what is said of it."""
    events = loaded(visible_events(board.seat).filter(pk__in=keys))
    entries = {event.pk: entry for event in events if (entry := see(board.seat, event))}
    said = talk.talk_on(board.seat, (entry.id for entry in entries.values()))
    return [Thread(entries[key], said[entries[key].id]) for key in keys if key in entries]


def talked_of(board: Board, session: GameSession) -> list[int]:
    """The session's events that have a comment or a reaction, oldest first."""
    board.follow(talk.TOPIC)
    board.follow(mentions.TOPIC)
    remarks = talk.comments_for(board.seat), talk.reactions_for(board.seat)
    events = session.events.values("pk")
    keys = (one.filter(event__in=events).values_list("event", flat=True) for one in remarks)
    return sorted({key for some in keys for key in some})


def _closing(board: Board) -> Context | None:
    session = awaiting(board)
    return {"session": session} if session else None


@panel("closing-card", "sessions/fireside/closing.html", order=2, personal=True)
def closing(board: Board, subject: str) -> Context | None:
    return _closing(board)


@panel(
    "closing-card-previously",
    "sessions/fireside/closing.html",
    page="previously",
    slot="top",
    personal=True,
)
def closing_in_previously(board: Board, subject: str) -> Context | None:
    return _closing(board)


@panel("loose-ends-of-session", "sessions/fireside/put_away.html", page="recap", slot="top")
def loose_ends_of_session(board: Board, subject: str) -> Context | None:
    last = board.rows.last_session
    return {} if board.is_gm and last and last.public_id == subject and not last.is_open else None


def _fireside(board: Board, session: GameSession) -> dict[str, object]:
    cards = cards_of(board, session)
    writes = not (board.is_gm or board.is_public)
    return {
        "session": session,
        "cards": cards,
        "reader": board.seat,
        "may_write": writes and all(card.seat != board.seat for card in cards),
    }


@panel("fireside", "sessions/fireside/session.html", page="recap", slot="fireside", personal=True)
def on_the_session(board: Board, subject: str) -> Context | None:
    if (session := find_session(board, subject)) is None:
        return None
    keys = talked_of(board, session)
    said = {"threads": threads(board, keys[:THREADS]), "more": len(keys) > THREADS}
    return _fireside(board, session) | said


@panel(
    "fireside-previously",
    "sessions/fireside/session.html",
    page="previously",
    slot="fireside",
    personal=True,
)
def in_previously(board: Board, subject: str) -> Context | None:
    session = find_session(board, subject)
    context = _fireside(board, session) if session else {}
    if session is None or not context["cards"]:
        return None
    return context | {"may_write": context["may_write"] and not came_after(board, session)}


@panel(
    "latest-comments",
    "sessions/fireside/latest.html",
    page="previously",
    slot="next_date",
    order=60,
    personal=True,
)
def latest_comments(board: Board, subject: str) -> Context | None:
    board.follow(talk.TOPIC)
    board.follow(mentions.TOPIC)
    comments = talk.comments_for(board.seat).annotate(entry=F("event__public_id"))
    latest = list(comments.select_related("seat").order_by("-id")[:LATEST])
    return {"comments": latest} if latest else None


def in_a_timeline(board: Board, session: GameSession, character: Character) -> SafeString:
    """What the character said of that evening."""
    voices = session.cards.filter(character=character).exclude(voice="").order_by("seat_id")
    drawn = (render_to_string("sessions/fireside/session.html#voice", {"card": c}) for c in voices)
    return SafeString("".join(drawn))
