"""One action's hold on a locked campaign: it edits sheets and pieces, and records why."""

from functools import cached_property
from typing import Self, TypeVar, Unpack

from django.utils.translation import gettext

from campaigns import limits
from campaigns.codec import decode, encode
from campaigns.models import Seat, new_id
from campaigns.refusals import Refusal
from characters.models import Character
from characters.models.character import Columns
from rules.dice import Roller
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import Facts, strings
from sessions.frame.journal.ledger import Ledger
from sessions.frame.journal.reseating import check_no_merger
from sessions.frame.journal.rows import Rows
from sessions.frame.journal.state import State
from sessions.frame.upgrades.steps import sheet_version
from sessions.models import Audience, Change, Event, Piece

S = TypeVar("S", bound=State)


class Consequential(Facts, frozen=True, kw_only=True):
    """Facts that act on the board as well: when they land, are revealed or are undone."""

    def restated(self, play: "Play") -> Self:
        """The same event, told against the sheets as they now stand. Change nothing.

        It is called and stored just before each `land`, so that the log says what really landed.
        """
        return self

    def unlanded(self) -> Self:
        """Without what `restated` added, for when a reveal is undone."""
        return self

    def stale(self, board: Board) -> str:
        """A warning for the GM, if consequences that waited no longer fit the board."""
        return ""

    def land(self, play: "Play") -> None:
        """Apply the consequences: at once if everyone sees the event, or else at its reveal."""

    def has_consequences(self) -> bool:
        return type(self).land is not Consequential.land

    def disclose(self, play: "Play") -> None:
        """At a reveal, open to everyone whatever the event is about, such as a page."""

    def take_back(self, play: "Play") -> None:
        """Undo whatever the event did outside characters and pieces."""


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
        """Set it to have every fragment of every screen drawn again. `touch` costs less."""
        self.group = ""
        self.landing = Audience.ALL
        """Who sees the event whose consequences are landing."""
        self.prepared: Character | None = None
        """The action is about this character, who waits backstage: it will leave no event."""
        self._step = new_id()
        self._used: dict[str, None] = {}

    @cached_property
    def _stored_characters(self) -> int:
        return self.campaign.characters.filter(removed=False).count()

    def add_character(self, *, name: str, sheet: object, **columns: Unpack[Columns]) -> Character:
        unsaved = sum(character.pk is None for character in self.rows.characters.values())
        if self._stored_characters + unsaved >= limits.CHARACTERS:
            message = gettext("A campaign holds at most %(limit)s characters.")
            raise Refusal(message % {"limit": limits.CHARACTERS})
        version = sheet_version(self.campaign.game)
        character = Character(campaign=self.campaign, name=name, sheet_version=version, **columns)
        character.sheet = sheet
        self.bring_forward(character)
        return self.rows.hold([character])[0]

    def character(self, public_id: str | None, among: list[Character] | None = None) -> Character:
        character = super().character(public_id, among)
        if among is None and character.backstage:
            self.prepared = character
        return character

    def keep_unlogged(self) -> None:
        """What has changed so far is preparation: it is stored with no event, and never undone."""
        self.ledger.collect()

    def bring_forward(self, character: Character) -> None:
        """Put a character who enters at the head of the lists. It goes with a change to it."""
        character.entered = self.campaign.revision + 1

    def _get(self, piece: Piece, kind: type[S]) -> S | None:
        """Whole, since it may be stored again, but only if the seat knows of it."""
        whole = decode(piece.data, kind)
        return whole if self.is_gm or whole.seen_by(self) else None

    def _unnamed(self) -> list[Character]:
        """A form that was sent names those whom it is about, and nobody will read its lists."""
        names_all = self.among(self._named) and not self.needs_default
        return [] if names_all else super()._unnamed()

    def every(self, kind: type[S]) -> list[S]:
        """As `all`, with those that the seat knows nothing of, for consequences to land on."""
        pieces = self.rows.of_kind(kind.kind)
        return [decode(piece.data, kind) for piece in pieces if piece.open and not piece.removed]

    def touch(self, *topics: str) -> None:
        """Tell screens of a change to something that is neither a character nor a piece."""
        self.ledger.topics.update(topics)

    def put(self, state: S) -> S:
        """Store a new piece, or the new state of one."""
        piece = self.rows.piece_to_write(state.kind, state.id)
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
        if not self.amended:
            check_no_merger(self.campaign.pk)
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
        acting = facts if isinstance(facts, Consequential) else None
        lands = acting if event.audience == Audience.ALL else None
        if lands and (lands := lands.restated(self)) is not facts:
            event = self._event(lands, audience)
        event.typed = typed
        self.events.append(event)
        self.account()
        if lands:
            self.land(lands)
        elif acting:
            event.held = acting.has_consequences()
        return event

    def land(self, facts: Consequential) -> None:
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
            key = event.character.public_id
            self.depend_on(f"{key}/removed", f"{key}/retired")
        if event.audience != Audience.GM:
            named = self.rows.among(text for _, text in strings(event.veiled or data))
            self.depend_on(*(f"{one.public_id}/hidden" for one in named if one.is_npc))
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
