"""Who sees what. Pages, the stream, history, statistics and exports all come through here."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from django.db.models import Q, QuerySet

from campaigns.codec import JsonObject
from campaigns.models import Seat
from characters.models import Character
from sessions.frame.journal.facts import KINDS, Facts, read
from sessions.models import Audience, Change, Event


def knows(seat: Seat, character: Character) -> bool:
    """Whether the seat may learn that the character exists."""
    return seat.is_gm or not character.hidden


def reads_sheet(seat: Seat, character: Character) -> bool:
    return seat.is_gm or not character.is_npc


def plays(seat: Seat, character: Character) -> bool:
    """Whether the seat may roll for the character, edit it and read its notes."""
    return seat.is_gm or character.seat_id == seat.pk


def visible_events(seat: Seat) -> QuerySet[Event]:
    """The events that exist for this seat. Filter on `column`, and show them through `see`."""
    if seat.is_gm:
        return Event.objects.filter(campaign_id=seat.campaign_id)
    return events_for_player(seat.campaign_id, *seat.keys_in_journal)


def events_for_player(campaign_id: int, own: int, absorbed: int) -> QuerySet[Event]:
    owned = Q(owner_id=own) | Q(owner_id=absorbed)
    addressed = Q(audience=Audience.ALL) | Q(owned, audience=Audience.OWNER)
    events = Event.objects.filter(addressed, campaign_id=campaign_id)
    return events.exclude(undone=True, kind__in=disclosures())


def disclosures() -> list[str]:
    return [kind for kind, facts in KINDS.items() if facts.discloses]


def audience_of(event: Event) -> Audience:
    """Who gets the event now: an undone disclosure goes back to the GM."""
    return Audience.GM if event.undone and KINDS[event.kind].discloses else Audience(event.audience)


def column(seat: Seat, name: str) -> str:
    """The "outcome" or "words" column as this seat may search it."""
    return name if seat.is_gm else f"open_{name}"


@dataclass(frozen=True)
class Entry:
    """All that one reader may know of an event."""

    id: str
    created: datetime
    author: str
    kind: str
    data: JsonObject
    changes: tuple[Change, ...]
    typed: bool
    undone: bool
    audience: str
    partly_secret: bool
    held: bool
    for_gm: bool
    portrait: str = ""
    """The id of its character's picture."""

    @cached_property
    def facts(self) -> Facts:
        return read(self.kind, self.data)

    @property
    def can_undo(self) -> bool:
        return self.for_gm and self.facts.undoable and not self.undone

    @property
    def can_reveal(self) -> bool:
        secret = self.partly_secret or self.audience != Audience.ALL
        fits = self.facts.revealable and not self.facts.minor
        return self.for_gm and secret and fits and not self.undone

    @property
    def can_hide(self) -> bool:
        return self.for_gm and self.facts.hideable and self.audience == Audience.ALL


def _portrait(seat: Seat, event: Event) -> str:
    """Only if the query brought the character along: a picture is not worth a query of its own."""
    character = event.character if Event.character.is_cached(event) else None
    known = character and knows(seat, character) and not character.removed
    return character.portrait if character and known else ""


def see(seat: Seat, event: Event, changes: Iterable[Change] | None = None) -> Entry | None:
    """The event as the seat may know it, or None. For a list, prefetch or pass `changes`."""
    gm, audience = seat.is_gm, audience_of(event)
    owns = audience == Audience.OWNER and event.owner_id in seat.keys_in_journal
    if not (gm or owns or audience == Audience.ALL):
        return None
    changes = event.changes.all() if changes is None else changes
    return Entry(
        id=event.public_id,
        created=event.created,
        author=event.author,
        kind=event.kind,
        data=event.facts if gm or event.veiled is None else event.veiled,
        changes=tuple(c for c in changes if c.character_id and (gm or not c.secret)),
        typed=event.typed,
        undone=event.undone,
        audience=audience,
        partly_secret=event.veiled is not None,
        held=gm and event.held,
        for_gm=gm,
        portrait=_portrait(seat, event),
    )
