"""The cards of a session, as one viewer may read them."""

from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Q

from campaigns.models import Seat
from characters.models import Character
from sessions.features.history.paging import loaded
from sessions.features.history.sheet_changes import standing
from sessions.frame import mentions
from sessions.frame.journal.board import Board
from sessions.frame.journal.tallies import Measure
from sessions.frame.journal.visibility import Entry, see
from sessions.models import Event, GameSession
from sessions.models.fireside import Card

TOPIC = "cards"
SHORTEST_EVENING = timedelta(minutes=10)
"""A shorter session that nobody closed was only a stray roll."""


@dataclass(frozen=True)
class ReadCard:
    """Its texts are plain: escape them, and keep their line breaks."""

    seat: Seat
    favourite: Entry | None
    character: Character | None
    """Whose voice it is."""
    voice: str
    wish: str
    wish_for_gm: bool


def cards_of(board: Board, session: GameSession) -> list[ReadCard]:
    """In the order of the seats. One that leaves this viewer nothing to read is not among them."""
    board.follow(TOPIC)
    board.follow(mentions.TOPIC)  # Touched whenever an entry is hidden, undone or revealed.
    cards = list(session.cards.select_related("character").order_by("seat_id"))
    events = standing(board.seat).filter(pk__in=[c.favourite_id for c in cards if c.favourite_id])
    entries = {event.pk: see(board.seat, event) for event in loaded(events)}
    read = (_read(board, card, entries.get(card.favourite_id or 0)) for card in cards)
    return [card for card in read if card.favourite or card.voice or card.wish]


def _read(board: Board, card: Card, favourite: Entry | None) -> ReadCard:
    let_in = board.is_gm or card.seat_id == board.seat.pk or not card.wish_for_gm
    speakers = board.known([card.character.public_id]) if card.character and card.voice else []
    return ReadCard(
        seat=board.rows.seats[card.seat_id],
        favourite=favourite,
        character=next(iter(speakers), None),
        voice=card.voice,
        wish=card.wish if let_in else "",
        wish_for_gm=let_in and card.wish_for_gm,
    )


def awaiting(board: Board) -> GameSession | None:
    """The session that has just ended, until this seat fills in its card or puts it away."""
    last = board.rows.last_session
    if board.is_public or last is None or last.is_open:
        return None
    if not last.closed and last.active - last.started < SHORTEST_EVENING:
        return None
    board.follow(TOPIC)
    if last.cards.filter(seat=board.seat).exists() or came_after(board, last):
        return None
    return last


def came_after(board: Board, session: GameSession) -> bool:
    """By the session's end, this player had made no entry, and nobody had rolled for them in it."""
    seat = board.seat
    by_then = Q(session=session) | Q(created__lte=session.active)
    if seat.is_gm or Event.objects.filter(by_then, seat__in=seat.keys_in_journal).exists():
        return False
    board.follow(mentions.TOPIC)
    rolls = board.campaign.tallies.filter(period=session.pk, measure=Measure.PLAYED_FOR)
    return not rolls.filter(who=seat.public_id, count__gt=0).exists()
