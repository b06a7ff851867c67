"""A campaign as it stands, as one viewer may know it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from django.db.models import QuerySet
from django.utils.functional import cached_property
from django.utils.translation import gettext

from campaigns.codec import Json, decode
from campaigns.models import Seat
from campaigns.refusals import Refusal
from campaigns.tables import tables_of
from characters.models import Character
from characters.models.character import Backstage
from characters.sheets import sheet_kind
from sessions.frame.journal import rows as stored
from sessions.frame.journal import topics
from sessions.frame.journal.facts import strings
from sessions.frame.journal.rows import in_order, matching
from sessions.frame.journal.state import State
from sessions.frame.journal.viewer import Viewer
from sessions.frame.journal.visibility import plays, reads_sheet
from sessions.models import GameSession, Piece

S = TypeVar("S", bound=State)
T = TypeVar("T")


class Board(Viewer):
    """Characters come filtered for the viewer, and pieces as their `seen_by` gives them."""

    _named: Iterable[str] = ()
    _search = ""
    needs_default = False
    """The form leaves a character unnamed, and takes the first of a list."""
    cut_short = False
    """`cast` was read, and a search could find others."""

    @cached_property
    def tables(self) -> object:
        """The GM's tables, to pass on. A game reads them with `tables_as`."""
        return tables_of(self.campaign)

    def tables_as(self, kind: type[T]) -> T:
        if not isinstance(self.tables, kind):
            raise TypeError(f"{self.campaign.game} has no {kind.__module__} tables")
        return self.tables

    @property
    def session(self) -> GameSession | None:
        """The game session under way."""
        last = self.rows.last_session
        return last if last and last.is_open else None

    @property
    def members(self) -> list[Seat]:
        return [seat for seat in self.rows.seats.values() if not seat.removed]

    @property
    def players(self) -> list[Seat]:
        return [seat for seat in self.members if not seat.is_gm]

    def follow(self, topic: str) -> None:
        """Have the fragment being drawn follow something that it reads from elsewhere."""
        self.rows.read.add(topic)

    @contextmanager
    def calmly(self) -> Iterator[None]:
        """Read sheets without following their busy fields, for a fragment that shows none."""
        read, before = self.rows.read, set(self.rows.read)
        yield
        for key in self.rows.characters:
            if (whole := topics.sheet(key)) in read and whole not in before:
                read.remove(whole)
                read.add(topics.sheet(key, topics.CALM))

    @property
    def party(self) -> list[Character]:
        return [character for character in self.rows.party() if not character.retired]

    @property
    def present(self) -> list[Character]:
        return [character for character in self.party if character.present]

    def bring_to_hand(self, ids: Iterable[str], search: str = "") -> None:
        """Have `at_hand` hold the characters that a form names, and those that it looks for."""
        self._named, self._search = list(ids), search.strip()
        self.cut_short = False
        self.__dict__.pop("_listed", None)

    def keep_at_hand(self, ids: Iterable[str]) -> None:
        """Add those that a form must list however old they are, such as a fight's."""
        self._named = [*self._named, *ids]

    @cached_property
    def _listed(self) -> list[Character]:
        return self.rows.called(self._search, hidden_too=self.is_gm)

    @property
    def cast(self) -> list[Character]:
        """The non-player characters at hand: the newest, or those that the form looks for."""
        found = in_order([*self._unnamed(), *self.rows.among(self._named)])
        return [c for c in found if c.is_npc and self._knows(c) and not c.retired]

    def _unnamed(self) -> list[Character]:
        if self.found:
            self.cut_short = True
            return self.found
        newest = self.rows.newest(hidden_too=self.is_gm)
        self.cut_short = len(newest) > stored.AT_HAND
        listed = newest[: stored.AT_HAND]
        if self.cut_short and sum(not c.hidden for c in listed) < stored.AT_HAND // 2:
            # A large hidden reserve must not push out those whom the players see.
            listed += self.rows.newest(hidden_too=False)[: stored.AT_HAND // 2]
        return listed

    @property
    def found(self) -> list[Character]:
        """Those that the form's search has brought to hand."""
        return self._listed[: stored.AT_HAND] if self._search else []

    @property
    def at_hand(self) -> list[Character]:
        """The party and the cast, for lists to pick from. Look up a given id with `among`."""
        return in_order([*self.party, *self.cast])

    @property
    def playable(self) -> list[Character]:
        """Those at hand that the seat may act for."""
        return self.at_hand if self.is_gm else [c for c in self.party if plays(self.seat, c)]

    def fallen(self, character: Character) -> str:
        """The game's word for a character who is down; empty for one who stands."""
        return str(sheet_kind(self.campaign.game).fallen(character.sheet))

    def standing(self, characters: Iterable[Character]) -> list[Character]:
        return [character for character in characters if not self.fallen(character)]

    def unable(self, character: Character) -> str:
        """Why the character cannot act, as a sentence; empty if it can."""
        if sheet_kind(self.campaign.game).acts_when_fallen or not (state := self.fallen(character)):
            return ""
        sentence = gettext("%(name)s cannot act (%(state)s).")
        return sentence % {"name": character.name, "state": state}

    def find(self, public_id: str | None) -> Character | None:
        """Any character, hidden or not, for consequences to land on. None if it was deleted."""
        return next((c for c in self.rows.among([public_id or ""]) if not c.removed), None)

    def readable(self, public_id: str) -> Character | None:
        """The character, retired or not, if the viewer may read its sheet."""
        return next((c for c in self.known([public_id]) if reads_sheet(self.seat, c)), None)

    def character(self, public_id: str | None, among: list[Character] | None = None) -> Character:
        """The character that a form names: by default, one that the seat may act for."""
        if among is None:
            found = (c for c in self.known([public_id or ""]) if c.backstage or not c.retired)
            among = [character for character in found if plays(self.seat, character)]
        for character in among:
            if character.public_id == public_id:
                return character
        raise Refusal(gettext("This character is not available."))

    def offstage(self, search: str = "", *, reserve_too: bool = False) -> list[str]:
        """The ids of all the known characters outside the party: the cast, then the retired."""
        places = ["", Backstage.RESERVE] if reserve_too else [""]
        others = self._stored().filter(backstage__in=places)
        others = others.exclude(seat__isnull=False, retired=False)
        return matching(others.order_by("retired", "-id"), search)

    def _stored(self) -> QuerySet[Character]:
        characters = self.campaign.characters.filter(removed=False)
        return characters if self.is_gm else characters.filter(hidden=False)

    def names_taken(self) -> set[str]:
        """Those of every character in play, so that a new one can be told apart."""
        return set(self._stored().filter(retired=False).values_list("name", flat=True))

    def names_hidden(self, data: Json) -> bool:
        """Whether encoded facts name a character that players may not know of."""
        return any(c.hidden for c in self.rows.among(text for _, text in strings(data)))

    def _get(self, piece: Piece, kind: type[S]) -> S | None:
        whole = decode(piece.data, kind)
        return whole if self.is_gm else whole.seen_by(self)

    def all(self, kind: type[S]) -> list[S]:
        """The pieces of this kind that are in play, oldest first."""
        return self.states(kind, self.rows.of_kind(kind.kind))

    def states(self, kind: type[S], pieces: Iterable[Piece]) -> list[S]:
        """What the viewer gets of those of these rows that are in play."""
        in_play = (piece for piece in pieces if piece.open and not piece.removed)
        return [state for piece in in_play if (state := self._get(piece, kind))]

    def several(self, kind: type[S], ids: Iterable[str]) -> list[S]:
        """As `piece`, for many at once."""
        return self.states(kind, self.rows.pieces_among(kind.kind, ids))

    def one(self, kind: type[S]) -> S | None:
        return next(reversed(self.all(kind)), None)

    def piece(self, kind: type[S], public_id: str | None) -> S | None:
        """One piece, if it is in play. A fragment that reads it follows no other of its kind."""
        if kind.numerous:
            return next(iter(self.several(kind, [public_id or ""])), None)
        piece = self.rows.piece(kind.kind, public_id) if public_id else None
        return self._get(piece, kind) if piece and piece.open and not piece.removed else None

    def get(self, kind: type[S], public_id: str | None) -> S:
        if state := self.piece(kind, public_id):
            return state
        raise Refusal(gettext("This is no longer in play."))

    def finished(self, kind: type[S], **fields: str | int) -> list[S]:
        """Those no longer in play; with `fields`, only those whose state holds these values."""
        self.follow(topics.pieces(kind.kind))
        pieces = self.campaign.pieces.filter(kind=kind.kind, open=False, removed=False)
        pieces = pieces.filter(**{f"data__{name}": value for name, value in fields.items()})
        return [state for piece in pieces if (state := self._get(piece, kind))]
