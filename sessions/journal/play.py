"""One action's hold on a locked campaign: it edits sheets and pieces, and records why."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from django.utils.translation import gettext

from campaigns import limits
from campaigns.locking import locked
from campaigns.models import Seat, new_id
from campaigns.refusals import Refusal
from characters.codec import encode
from characters.models import Character
from characters.sheets import sheet_kind
from rules.dice import Roller, Secure
from sessions.journal import storage
from sessions.journal.board import Board, Rows
from sessions.journal.facts import Facts
from sessions.journal.ledger import Ledger
from sessions.journal.state import State
from sessions.models import Audience, Change, Event, Piece

S = TypeVar("S", bound=State)


class Play(Board):
    """Assign to `character.sheet` or its columns, `put` pieces, then `record` what happened."""

    def __init__(self, seat: Seat, rows: Rows, roller: Roller) -> None:
        super().__init__(seat, rows)
        self.roller = roller
        self.ledger = Ledger(rows)
        self.events: list[Event] = []
        self.changes: list[Change] = []
        self.amended: dict[str, Event] = {}
        self.board_changed = False
        """Set it after writing anything that panels show, other than characters and pieces."""
        self.group = ""
        self.landing = Audience.ALL
        """Who sees the event whose consequences are landing."""
        self._step = new_id()
        self._used: dict[str, None] = {}

    def add_character(self, *, name: str, sheet: Any, **columns: Any) -> Character:
        if len(self.rows.characters) >= limits.CHARACTERS:
            message = gettext("A campaign holds at most %(limit)s characters.")
            raise Refusal(message % {"limit": limits.CHARACTERS})
        version = sheet_kind(self.campaign.game).version
        character = Character(campaign=self.campaign, name=name, sheet_version=version, **columns)
        character.sheet = sheet
        self.rows.characters.append(character)
        self.ledger.watch(character)
        return character

    def put(self, state: S) -> S:
        """Store a new piece, or the new state of one."""
        pieces = self.rows.of_kind(state.kind)
        piece = next((piece for piece in pieces if piece.public_id == state.id), None)
        if piece is None:
            stored = self.campaign.pieces.filter(public_id=state.id).first()
            piece = stored or Piece(campaign=self.campaign, public_id=state.id, kind=state.kind)
            pieces.append(piece)
        self.ledger.watch(piece)
        piece.data, piece.open, piece.removed = encode(state), state.open, False
        return state

    def use(self, target: Character | State, *paths: str) -> None:
        """Say that the next event depends on these values, so that they cannot be undone under it.

        Paths start at a character's sheet, or at a piece's state.
        """
        root = f"{target.public_id}/sheet" if isinstance(target, Character) else target.id
        self.depend_on(*(f"{root}/{path}" for path in paths))

    def depend_on(self, *addresses: str) -> None:
        self._used.update(dict.fromkeys(addresses))

    def next_step(self) -> None:
        """What follows can be undone apart from what came before."""
        self._step = new_id()

    def amend(self, event: Event) -> None:
        """Have an earlier event's new marks (undone, revealed) saved and sent."""
        self.amended[event.public_id] = event

    def earlier(self, public_id: str) -> Event:
        """An earlier event to amend: always the same instance, so that no mark is lost."""
        if public_id not in self.amended:
            self.amend(self.campaign.events.get(public_id=public_id))
        return self.amended[public_id]

    def record(self, facts: Facts, audience: str = Audience.ALL, *, typed: bool = False) -> Event:
        """Append an event holding all that changed since the last one, and land its consequences.

        An event that would name a hidden character to players goes to the GM alone.
        """
        event = self._event(facts, audience)
        self.landing = Audience(event.audience)
        if event.audience == Audience.ALL and (restated := facts.restated(self)) is not facts:
            facts, event = restated, self._event(restated, audience)
        event.typed = typed
        self.events.append(event)
        self._attach(self.ledger.collect())
        if event.audience == Audience.ALL:
            self.land(facts)
        else:
            event.held = facts.has_consequences()
        return event

    def land(self, facts: Facts) -> None:
        facts.land(self)
        self.account()

    def account(self) -> None:
        """Put all that has changed since the latest event down to it."""
        self._attach(self.ledger.collect())

    def _event(self, facts: Facts, audience: str) -> Event:
        data, shown = encode(facts), facts.veiled()
        event = Event(
            campaign=self.campaign,
            seat=self.seat,
            author=self.seat.name,
            character=self.find(shown.who.id) if shown.who else None,
            kind=facts.kind,
            facts=data,
            audience=audience,
            step=self._step,
            group=self.group,
        )
        veil(event, shown)
        if self.names_hidden(event.veiled or data):
            event.audience = Audience.GM
        if event.audience == Audience.OWNER:
            event.owner_id = event.character.seat_id if event.character else self.seat.pk
        if event.character:
            self.depend_on(f"{event.character.public_id}/removed")
        return event

    def _attach(self, changes: list[Change]) -> None:
        event = self.events[-1]
        event.used = [*event.used, *self._used]
        self._used.clear()
        for change in changes:
            change.event = event
        self.changes += changes


def veil(event: Event, shown: Facts) -> None:
    """Have players get `shown` in place of the event's facts."""
    data = encode(shown)
    event.veiled = None if data == event.facts else data


@contextmanager
def playing(seat: Seat, roller: Roller | None = None) -> Iterator[Play]:
    """Lock the campaign and play; everything is saved at the end, or nothing is."""
    with locked(seat.campaign_id) as campaign:
        rows = Rows(campaign)
        # Membership changes raise the board's revision, so an unchanged one vouches for the seat.
        if campaign.board_revision != seat.campaign.board_revision:
            seat = rows.seats.get(seat.pk, Seat(removed=True))
        if seat.removed:
            raise Refusal(gettext("You are no longer a member of this campaign."))
        play = Play(seat, rows, roller or Secure())
        yield play
        storage.save(play)
