"""A campaign as it stands, seen from one seat."""

from collections.abc import Iterable
from typing import Any, TypeVar

from django.db.models import QuerySet
from django.utils.functional import cached_property
from django.utils.translation import gettext

from campaigns.models import Campaign, Seat
from campaigns.refusals import Refusal
from campaigns.statements import Select
from campaigns.tables import tables_of
from characters.codec import decode
from characters.models import Character
from characters.sheets import sheet_kind
from sessions.journal.facts import strings
from sessions.journal.state import State
from sessions.journal.visibility import knows, plays, reads_sheet
from sessions.models import GameSession, Piece

S = TypeVar("S", bound=State)
M = TypeVar("M", Seat, Character, GameSession, Piece)


@Select
def _seats(campaign_id: int) -> QuerySet[Seat]:
    return Seat.objects.filter(campaign_id=campaign_id)


@Select
def _characters(campaign_id: int) -> QuerySet[Character]:
    return Character.objects.filter(campaign_id=campaign_id, removed=False)


@Select
def _last_session(campaign_id: int) -> QuerySet[GameSession]:
    return GameSession.objects.filter(campaign_id=campaign_id).reverse()[:1]


@Select
def _open_pieces(campaign_id: int, kind: str) -> QuerySet[Piece]:
    # With a plain `open=True`, SQLite would walk every finished piece of the kind.
    return Piece.objects.filter(campaign_id=campaign_id, kind=kind, open__in=[True], removed=False)


class Rows:
    """A campaign's rows, each loaded at most once, for any number of seats to look at."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.pieces: dict[str, list[Piece]] = {}

    def _read(self, select: Select[M], *arguments: str) -> list[M]:
        rows = select(self.campaign.pk, *arguments)
        for row in rows:
            row.campaign = self.campaign
        return rows

    @cached_property
    def seats(self) -> dict[int, Seat]:
        return {seat.pk: seat for seat in self._read(_seats)}

    @cached_property
    def characters(self) -> list[Character]:
        return self._read(_characters)

    @cached_property
    def last_session(self) -> GameSession | None:
        return next(iter(self._read(_last_session)), None)

    def of_kind(self, kind: str) -> list[Piece]:
        if kind not in self.pieces:
            self.pieces[kind] = self._read(_open_pieces, kind)
        return self.pieces[kind]


class Board:
    """Characters come filtered for the seat. Pieces come whole: take their secrets out."""

    def __init__(self, seat: Seat, rows: Rows | None = None) -> None:
        self.seat = seat
        self.rows = rows or Rows(seat.campaign)
        self.campaign = self.rows.campaign
        self.is_gm = seat.is_gm

    @cached_property
    def tables(self) -> Any:
        return tables_of(self.campaign)

    @property
    def session(self) -> GameSession | None:
        """The game session under way."""
        last = self.rows.last_session
        return last if last and last.is_open else None

    @property
    def known(self) -> list[Character]:
        """Every character that the seat knows of, retired ones included."""
        return [c for c in self.rows.characters if not c.removed and knows(self.seat, c)]

    @property
    def characters(self) -> list[Character]:
        return [character for character in self.known if not character.retired]

    @property
    def party(self) -> list[Character]:
        return [character for character in self.characters if not character.is_npc]

    @property
    def present(self) -> list[Character]:
        return [character for character in self.party if character.present]

    @property
    def playable(self) -> list[Character]:
        """Those that the seat may act for."""
        return [character for character in self.characters if plays(self.seat, character)]

    def fallen(self, character: Character) -> str:
        """The game's word for a character who is down; empty for one who stands."""
        return str(sheet_kind(self.campaign.game).fallen(character.sheet))

    def standing(self, characters: Iterable[Character]) -> list[Character]:
        return [character for character in characters if not self.fallen(character)]

    def unable(self, character: Character) -> str:
        """Why the character cannot act, as a sentence; empty if it can."""
        state = self.fallen(character)
        if not state or sheet_kind(self.campaign.game).acts_when_fallen:
            return ""
        sentence = gettext("%(name)s cannot act (%(state)s).")
        return sentence % {"name": character.name, "state": state}

    def find(self, public_id: str | None) -> Character | None:
        """Any character, hidden or not, for consequences to land on. None if it was deleted."""
        found = (c for c in self.rows.characters if c.public_id == public_id and not c.removed)
        return next(found, None)

    def readable(self, public_id: str) -> Character | None:
        """The character, retired or not, if the seat may read its sheet."""
        found = self.find(public_id)
        return (
            found if found and knows(self.seat, found) and reads_sheet(self.seat, found) else None
        )

    def character(self, public_id: str | None, among: list[Character] | None = None) -> Character:
        """The character that a form names: by default, one that the seat may act for."""
        for character in self.playable if among is None else among:
            if character.public_id == public_id:
                return character
        raise Refusal(gettext("This character is not available."))

    def names_hidden(self, data: object) -> bool:
        """Whether encoded facts name a character that players may not know of."""
        hidden = {c.public_id for c in self.rows.characters if c.hidden}
        return bool(hidden) and any(text in hidden for _, text in strings(data))

    def all(self, kind: type[S]) -> list[S]:
        """The pieces of this kind that are in play, oldest first."""
        pieces = self.rows.of_kind(kind.kind)
        return [decode(piece.data, kind) for piece in pieces if piece.open and not piece.removed]

    def one(self, kind: type[S]) -> S | None:
        return next(reversed(self.all(kind)), None)

    def get(self, kind: type[S], public_id: str | None) -> S:
        for state in self.all(kind):
            if state.id == public_id:
                return state
        raise Refusal(gettext("This is no longer in play."))

    def finished(self, kind: type[S]) -> list[S]:
        pieces = self.campaign.pieces.filter(kind=kind.kind, open=False, removed=False)
        return [decode(piece.data, kind) for piece in pieces]
