"""Rolls with two sides. One side opens; the other gets a request, and makes its own choice."""

from collections.abc import Mapping
from typing import Any, ClassVar, NamedTuple, Self

import msgspec
from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from campaigns.refusals import Refusal
from characters.codec import decode
from characters.models import Character
from rules.dice import Roller, Scripted
from sessions.actions.base import named
from sessions.journal.board import Board
from sessions.journal.facts import Facts, Who
from sessions.journal.play import Play
from sessions.journal.visibility import reads_sheet
from sessions.requests.asking import announce, request_roll
from sessions.requests.state import Visibility
from sessions.reves.rolling import Chance, RevesRoll
from sessions.reves.throws import typed_pair


class Hand(NamedTuple):
    """One side, and where its dice come from."""

    character: Character
    roller: Roller
    typed: bool


class Bout(msgspec.Struct, frozen=True, kw_only=True):
    """What the opening side has chosen. The other side's choice is its `reply`."""

    challenger: Who
    faces: tuple[int, ...] = ()
    """The challenger's real dice, which nobody sees before the reply."""

    def words(self) -> str:
        raise NotImplementedError

    def check(self, board: Board, first: Character, second: Character | None) -> None:
        """Refuse now what could not be settled. `second` is None if its sheet is a secret."""

    def chance_alone(self, board: Board, first: Character) -> list[Chance]:
        """The odds that the challenger's own sheet gives."""
        raise NotImplementedError

    def chances(
        self, board: Board, first: Character, second: Character, reply: str
    ) -> list[Chance]:
        raise NotImplementedError

    def settle(self, play: Play, first: Hand, second: Hand, reply: str) -> Facts:
        """Throw the challenger's dice, then the other side's."""
        raise NotImplementedError

    def holding(self, faces: tuple[int, ...]) -> Self:
        return replace(self, faces=faces)


class Answer(RevesRoll):
    by_request_only = True
    secret_terms = ()
    bout_type: ClassVar[type[Bout]]

    def prepare(self) -> None:
        super().prepare()
        self.bout = decode(self.terms["bout"], self.bout_type)
        challenger = self.board.find(self.bout.challenger.id)
        if challenger is None:
            raise Refusal(gettext("This character is not available."))
        self.challenger = challenger

    @classmethod
    def describe(cls, terms: Mapping[str, Any]) -> str:
        return decode(terms["bout"], cls.bout_type).words()

    def chances(self) -> list[Chance]:
        if not reads_sheet(self.board.seat, self.challenger):
            return []
        return self.bout.chances(self.board, self.challenger, self.character, self.value("reply"))

    def roll(self, play: Play, roller: Roller) -> Facts:
        kept = self.bout.faces
        first = Hand(self.challenger, Scripted(kept) if kept else play.roller, bool(kept))
        second = Hand(self.character, roller, bool(self.value("faces")))
        return self.bout.settle(play, first, second, self.value("reply") or "")


class Challenge(RevesRoll):
    """The GM settles it at once against a non-player character, out of sight, or on demand."""

    response: ClassVar[type[Answer]]
    tucked: ClassVar[tuple[str, ...]] = ("at_once", "visibility", "faces")

    opponent = forms.ChoiceField(label=_("Against whom?"), widget=forms.RadioSelect)
    at_once = forms.BooleanField(label=_("Roll for both sides now"), required=False)

    def prepare(self) -> None:
        super().prepare()
        others = [other for other in self.board.characters if other is not self.character]
        if not others:
            raise Refusal(gettext("There is nobody to face yet."))
        others.sort(key=self._unlikely)
        self.offer("opponent", named(others))
        self.initial["opponent"] = others[0].public_id
        if "preview" in self.data and self.value("opponent") is None:
            # The GM has just chosen the former opponent as the one who acts.
            self.data = self.data.copy()  # type: ignore[attr-defined]
            self.data["opponent"] = others[0].public_id
        self.other = self.board.find(self.value("opponent"))
        if not self.board.is_gm:
            del self.fields["at_once"]
        if "faces" in self.fields and self.both_sides:
            self.fields["faces"].help_text = _("This character’s two dice, then the opponent’s.")

    def _unlikely(self, other: Character) -> tuple[bool, ...]:
        """The fallen, friends and the unseen come last, as far as the user knows who they are."""
        fallen = reads_sheet(self.board.seat, other) and other.sheet.out_of_action
        return fallen, other.is_npc == self.character.is_npc, other.hidden

    @classmethod
    def offered(cls, board: Board) -> bool:
        return bool(board.playable) and len(board.characters) > 1

    @property
    def both_sides(self) -> bool:
        unseen = self.character.hidden or self.value("visibility") == Visibility.HIDDEN
        unplayed = self.other is not None and self.other.is_npc
        return self.board.is_gm and bool(unseen or unplayed or self.value("at_once"))

    @property
    def immediate(self) -> bool:
        """Whether it is settled without waiting for the other side."""
        return self.both_sides

    @property
    def readable(self) -> Character | None:
        return self.other if self.other and reads_sheet(self.board.seat, self.other) else None

    def bout(self) -> Bout:
        raise NotImplementedError

    def chances(self) -> list[Chance]:
        if self.readable is None:
            return self.bout().chance_alone(self.board, self.character)
        reply = self.value("reply") or ""
        return self.bout().chances(self.board, self.character, self.readable, reply)

    def roll(self, play: Play, roller: Roller) -> Facts:
        sides = self.character, play.character(self.value("opponent"), play.characters)
        first, second = (Hand(side, roller, typed=False) for side in sides)
        return self.bout().settle(play, first, second, self.value("reply") or "")

    def perform(self, play: Play) -> None:
        if self.immediate:
            return super().perform(play)
        other = play.character(self.value("opponent"), play.characters)
        bout = self.bout().holding(typed_pair(self))
        bout.check(play, self.character, self.readable)
        request = request_roll(play, self.response, [other], {"bout": bout}, **self._secrecy(other))
        return announce(play, replace(request, terms={"bout": bout.holding(())}))

    def _secrecy(self, other: Character) -> dict[str, Any]:
        """Another player's answer is public, since the roll is theirs as much as the opener's."""
        wanted = Visibility(self.value("visibility") or Visibility.ALL)
        if wanted == Visibility.ALL:
            return {"visibility": None if other.is_npc else wanted}
        if not other.is_npc:
            message = gettext("Against another player’s character, everyone sees the roll.")
            raise Refusal(message, field="visibility")
        if wanted == Visibility.BLIND and self.value("faces"):
            raise Refusal(gettext("A blind roll cannot use real dice."), field="faces")
        return {"visibility": wanted, "discreet": True}
