"""A campaign's rows, loaded only when asked for and at most once, for any number of viewers."""

import re
from collections.abc import Callable, Iterable
from math import inf
from typing import TypeVar

from django.db.models import QuerySet, TextField
from django.db.models.fields.json import KT
from django.db.models.functions import Cast
from django.utils.functional import cached_property

from campaigns.models import Campaign, Seat
from campaigns.statements import Select
from campaigns.tables.spelling import unaccented
from characters.models import Character
from sessions.frame.journal import topics
from sessions.frame.journal.page_rows import PageRows
from sessions.models import GameSession, Piece

M = TypeVar("M", Seat, Character, GameSession, Piece)

ID = re.compile("[0-9a-f]{16}")
AT_HAND = 24
"""How many non-player characters a list offers before it must be searched."""


@Select
def _seats(campaign_id: int) -> QuerySet[Seat]:
    return Seat.objects.filter(campaign_id=campaign_id)


@Select
def _party(campaign_id: int) -> QuerySet[Character]:
    return Character.objects.filter(campaign_id=campaign_id, seat__isnull=False, removed=False)


@Select
def _character(campaign_id: int, public_id: str) -> QuerySet[Character]:
    return Character.objects.filter(campaign_id=campaign_id, public_id=public_id).order_by()


def _in_play(campaign_id: int) -> QuerySet[Character]:
    """Non-player characters, the latest on stage first."""
    cast = Character.objects.filter(campaign_id=campaign_id, seat__isnull=True)
    return cast.filter(removed=False, retired=False).order_by("-entered", "-id")


@Select
def _cast(campaign_id: int) -> QuerySet[Character]:
    return _in_play(campaign_id)[: AT_HAND + 1]


@Select
def _cast_in_sight(campaign_id: int) -> QuerySet[Character]:
    return _in_play(campaign_id).filter(hidden=False)[: AT_HAND + 1]


@Select
def _last_session(campaign_id: int) -> QuerySet[GameSession]:
    return GameSession.objects.filter(campaign_id=campaign_id).reverse()[:1]


@Select
def _open_pieces(campaign_id: int, kind: str) -> QuerySet[Piece]:
    # With a plain `open=True`, SQLite would walk every finished piece of the kind.
    return Piece.objects.filter(campaign_id=campaign_id, kind=kind, open__in=[True], removed=False)


class Rows:
    """It hides nothing: read it through a `Board`."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.read: set[str] = set()
        """The topics consulted since this was last emptied."""
        self.on_load: Callable[[Character], object] | None = None
        self.characters: dict[str, Character] = {}
        """Those loaded so far: one instance of each, whichever way it was reached."""
        self.pages = PageRows(campaign, self.read)
        self._unknown: set[str] = set()
        self._newest: dict[bool, list[Character]] = {}
        self._pieces: dict[str, list[Piece]] = {}
        self._held: dict[str, Piece] = {}
        self._filed: dict[tuple[str, str, str], list[Piece]] = {}

    def _own(self, rows: Iterable[M]) -> list[M]:
        rows = list(rows)
        for row in rows:
            row.campaign = self.campaign
        return rows

    def hold(self, characters: Iterable[Character]) -> list[Character]:
        """The instances to use for these rows."""
        held = []
        for character in self._own(characters):
            if character.public_id not in self.characters:
                self.characters[character.public_id] = character
                character.on_read = self._note_sheet
                if self.on_load:
                    self.on_load(character)
            held.append(self.characters[character.public_id])
        return held

    def _note_sheet(self, character: str) -> None:
        self.read.add(topics.sheet(character))

    @cached_property
    def seats(self) -> dict[int, Seat]:
        return {seat.pk: seat for seat in self._own(_seats(self.campaign.pk))}

    @cached_property
    def last_session(self) -> GameSession | None:
        return next(iter(self._own(_last_session(self.campaign.pk))), None)

    @cached_property
    def _stored_party(self) -> list[Character]:
        return self.hold(_party(self.campaign.pk))

    def party(self) -> list[Character]:
        """Every player character, retired ones included."""
        self.read.add(topics.PARTY)
        _ = self._stored_party
        return in_order(c for c in self.characters.values() if c.seat_id and not c.removed)

    def newest(self, *, hidden_too: bool) -> list[Character]:
        """The latest non-player characters, newest first: one more than `AT_HAND` at most."""
        self.read.add(topics.CAST)
        if hidden_too not in self._newest:
            select = _cast if hidden_too else _cast_in_sight
            self._newest[hidden_too] = self.hold(select(self.campaign.pk))
        return self._newest[hidden_too]

    def called(self, words: str, *, hidden_too: bool) -> list[Character]:
        """As `newest`, among those whose name holds the words."""
        cast = _in_play(self.campaign.pk)
        found = matching(cast if hidden_too else cast.filter(hidden=False), words)
        return self.among(found[: AT_HAND + 1])[::-1]

    def among(self, ids: Iterable[str]) -> list[Character]:
        """Those that exist, deleted ones included, in their order of arrival."""
        wanted = {key for key in ids if key in self.characters or ID.fullmatch(key)}
        self.read.update(map(topics.columns, wanted))
        if not wanted <= self.characters.keys():
            _ = self._stored_party
        missing = wanted - self.characters.keys() - self._unknown
        if len(missing) == 1:
            self.hold(_character(self.campaign.pk, *missing))
        elif missing:
            self.hold(self.campaign.characters.filter(public_id__in=missing))
        self._unknown |= missing
        return in_order(self.characters[key] for key in wanted if key in self.characters)

    def of_kind(self, kind: str) -> list[Piece]:
        self.read.add(topics.pieces(kind))
        return self._of_kind(kind)

    def piece(self, kind: str, public_id: str) -> Piece | None:
        """One that is in play, for a fragment that need not follow the others of its kind."""
        self.read.add(topics.piece(public_id))
        return next((p for p in self._of_kind(kind) if p.public_id == public_id), None)

    def _of_kind(self, kind: str) -> list[Piece]:
        if kind not in self._pieces:
            stored = self._hold_pieces(_open_pieces(self.campaign.pk, kind))
            self._pieces[kind] = list((stored | self._held_of(kind)).values())
        return self._pieces[kind]

    def _hold_pieces(self, pieces: Iterable[Piece]) -> dict[str, Piece]:
        return {p.public_id: self._held.setdefault(p.public_id, p) for p in self._own(pieces)}

    def _held_of(self, kind: str) -> dict[str, Piece]:
        return {key: piece for key, piece in self._held.items() if piece.kind == kind}

    def pieces_among(self, kind: str, ids: Iterable[str]) -> list[Piece]:
        """Those that exist, in play or not, without loading the others of their kind."""
        wanted = [key for key in dict.fromkeys(ids) if ID.fullmatch(key)]
        self.read.update(map(topics.piece, wanted))
        if missing := [key for key in wanted if key not in self._held]:
            self._hold_pieces(self.campaign.pieces.filter(public_id__in=missing).order_by())
        found = (self._held[key] for key in wanted if key in self._held)
        return [piece for piece in found if piece.kind == kind]

    def pieces_with(self, kind: str, field: str, value: str) -> list[Piece]:
        """Those whose state holds this value, oldest first. The caller follows their topic."""
        if (kind, field, value) not in self._filed:
            pieces = self.campaign.pieces.filter(kind=kind, open__in=[True], removed=False)
            # As text: SQLite would take an id that is all digits for a number.
            pieces = pieces.alias(held=Cast(KT(f"data__{field}"), TextField()))
            found = self._hold_pieces(pieces.filter(held=value)) | self._held_of(kind)
            self._filed[kind, field, value] = [
                piece for piece in found.values() if piece.data.get(field) == value
            ]
        return self._filed[kind, field, value]

    def piece_to_write(self, kind: str, public_id: str) -> Piece:
        """The row of this id, or a new one, which every later reading finds."""
        if public_id not in self._held:
            stored = self.campaign.pieces.filter(public_id=public_id).first()
            new = Piece(campaign=self.campaign, public_id=public_id, kind=kind)
            self._held[public_id] = stored or new
        piece = self._held[public_id]
        self._filed.clear()
        if kind in self._pieces and not any(one is piece for one in self._pieces[kind]):
            self._pieces[kind].append(piece)
        return piece


def in_order(characters: Iterable[Character]) -> list[Character]:
    """Each once, oldest first. One that is not stored yet comes last."""
    distinct = {character.public_id: character for character in characters}
    return sorted(distinct.values(), key=lambda character: character.id or inf)


def matching(characters: QuerySet[Character], words: str) -> list[str]:
    """The ids of those whose name holds every word, whatever the case and accents."""
    names, wanted = characters.values_list("public_id", "name"), unaccented(words).split()
    return [key for key, name in names if all(word in unaccented(name) for word in wanted)]
