"""Rolls with two sides. One side opens; the other gets a request, and makes its own choice."""

from dataclasses import dataclass
from typing import ClassVar, Self

import msgspec
from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from campaigns.codec import decode, encode
from campaigns.refusals import Refusal
from characters.models import Character
from rules import reves
from rules.dice import Roller, Scripted
from rules.reves.checks import Stake
from sessions.features.challenges import AnswerRoll, ChallengeForm
from sessions.features.fights.health import KnownHealth, usual_target
from sessions.frame.journal.board import Board
from sessions.frame.journal.change_wording import why_out_of_play
from sessions.frame.journal.facts import Facts, Who
from sessions.frame.journal.play import Play
from sessions.frame.journal.viewer import Viewer
from sessions.frame.journal.visibility import reads_sheet
from sessions.frame.requests.asking import RequestOptions, announce, request_roll
from sessions.frame.requests.state import Request, Visibility
from sessions.frame.requests.terms import Terms
from sessions.games.reves.roll_form import Chance, RevesRoll, own_chance
from sessions.games.reves.scene import use_scene
from sessions.games.reves.throws import Throw, typed_pair
from sessions.games.reves.typed import tables_at


@dataclass(frozen=True)
class Hand:
    """One side, and where its dice come from."""

    character: Character
    roller: Roller
    typed: bool

    def throw(self, play: Play, check: reves.Check, trait: str) -> Throw:
        play.use(self.character, f"ratings/{trait}", "health")
        return Throw.of(check, self.character, trait, tables_at(play), typed=self.typed)


class Bout(msgspec.Struct, frozen=True, kw_only=True):
    """What the opening side has chosen. The other side's choice is its `reply`."""

    challenger: Who
    faces: tuple[int, ...] = ()
    """The challenger's real dice, which nobody sees before the reply."""
    stake: Stake | None = None
    """What those dice were thrown against, whatever changes before the reply."""

    def words(self) -> str:
        raise NotImplementedError

    def check(self, board: Board, first: Character, second: Character | None) -> None:
        """Refuse now what could not be settled. `second` is None if its sheet is a secret."""

    def aim(self, board: Board, first: Character) -> Stake | None:
        """What the challenger would throw against now, if there is a roll to make."""
        raise NotImplementedError

    def lapse(self, first: Character) -> str:
        """What the challenger no longer has for it, as a sentence; or nothing."""
        return ""

    def chances(
        self, board: Board, first: Character, second: Character, reply: str
    ) -> list[Chance]:
        raise NotImplementedError

    def settle(self, play: Play, first: Hand, second: Hand, reply: str) -> Facts:
        """Throw the challenger's dice, then the other side's."""
        raise NotImplementedError

    def announced(self) -> Self:
        """What the log keeps of it, which every player may read."""
        return replace(self, faces=(), stake=None)


def _unseen(character: Character) -> str:
    """A roll that names a hidden character would reach no player."""
    words = gettext("%(name)s is now hidden from the players: show this character, or cancel.")
    return words % {"name": character.name} if character.hidden else ""


def _withdrawal(board: Board, bout: Bout, challenger: Character | None) -> str:
    if challenger is None:
        return gettext("The sheet of %(name)s was deleted.") % {"name": bout.challenger.name}
    if cause := why_out_of_play(challenger):
        return cause
    return _unseen(challenger) or board.unable(challenger) or bout.lapse(challenger)


class Answer(AnswerRoll, RevesRoll):
    secret_terms = ()
    bout_type: ClassVar[type[Bout]]

    def prepare(self) -> None:
        super().prepare()
        self.bout = decode(self.terms["bout"], self.bout_type)
        self.challenger = self.board.character(
            self.bout.challenger.id, self.board.among([self.bout.challenger.id])
        )

    @classmethod
    def sides(cls, request: Request) -> tuple[str, ...]:
        return decode(request.terms["bout"], cls.bout_type).challenger.id, *request.asked

    @classmethod
    def obstacle(cls, board: Board, request: Request, character: Character) -> str:
        """To players, a non-player character who cannot answer is only slow to."""
        cause = cls.withdrawal(board, request)
        if cause or not reads_sheet(board.seat, character):
            return cause
        return _unseen(character) or cls.incapacity(board, character)

    @classmethod
    def withdrawal(cls, board: Board, request: Request) -> str:
        bout = decode(request.terms["bout"], cls.bout_type)
        challenger = board.find(bout.challenger.id)
        cause = _withdrawal(board, bout, challenger)
        if reads_sheet(board.seat, challenger) if challenger else board.is_gm:
            return cause
        if not (cause or request.terms.get("lapsed")):
            return ""
        words = gettext("%(name)s is no longer in a position to do this.")
        return words % {"name": bout.challenger.name}

    @classmethod
    def terms_seen_by(cls, viewer: Viewer, terms: Terms) -> Terms:
        """Nobody sees the challenger's dice yet, nor ever a non-player's rating or weapon."""
        bout = decode(terms["bout"], cls.bout_type)
        challenger = next(iter(viewer.rows.among([bout.challenger.id])), None)
        if challenger and reads_sheet(viewer.seat, challenger):
            return {"bout": encode(replace(bout, faces=()))}
        lapsed = bool(challenger and bout.lapse(challenger))
        return {"bout": encode(bout.announced()), "lapsed": lapsed}

    @classmethod
    def describe(cls, terms: Terms) -> str:
        return decode(terms["bout"], cls.bout_type).words()

    def chances(self) -> list[Chance]:
        if self.opponent is None:
            return []
        return self.bout.chances(
            self.board, self.opponent, self.character, self.value("reply", str, "")
        )

    def roll(self, play: Play, roller: Roller) -> Facts:
        kept, challenger = self.bout.faces, self.challenger.public_id
        play.depend_on(f"{challenger}/retired", f"{challenger}/removed")
        first = Hand(self.challenger, Scripted(kept) if kept else play.roller, bool(kept))
        second = Hand(self.character, roller, bool(self.value("faces")))
        return self.bout.settle(play, first, second, self.value("reply", str, ""))


class Challenge(ChallengeForm, RevesRoll):
    """The GM settles it at once against a non-player character, out of sight, or on demand."""

    response: ClassVar[type[Answer]]
    tucked: ClassVar[tuple[str, ...]] = ("at_once", "visibility", "faces")

    opponent = forms.ChoiceField(label=_("Against whom?"), widget=forms.RadioSelect)
    at_once = forms.BooleanField(label=_("Roll for both sides now"), required=False)

    def prepare(self) -> None:
        super().prepare()
        self.health = KnownHealth(self.board)
        self.board.keep_at_hand(self.health.fight.totals)
        others = sorted(self.rivals_of(self.character.public_id), key=self._unlikely)
        usual = self._usual(others)
        if "preview" in self.data and self.given("opponent") == self.character.public_id:
            # The GM has just chosen the former opponent as the one who acts.
            self.replace_sent("opponent", usual)
        self.offer_characters("opponent", others, label=self._label)
        self.initial["opponent"] = usual
        self.other = self.board.find(self.value("opponent", str))
        if not self.board.is_gm:
            del self.fields["at_once"]

    def _fallen(self, other: Character) -> str:
        """As far as the user knows."""
        return self.board.fallen(other) if self.health.down(other) else ""

    def _usual(self, others: list[Character]) -> str:
        """A foe; or a friend, where no foe may be standing."""
        foes = [c for c in others if c.is_npc != self.character.is_npc and not self._fallen(c)]
        usual = usual_target(self.board, foes or others)
        return usual.public_id if usual else ""

    def _label(self, other: Character) -> str:
        fallen = self._fallen(other)
        return f"{other.name} ({fallen})" if fallen else other.name

    def _unlikely(self, other: Character) -> tuple[bool, ...]:
        """The fallen, friends, the absent and the unseen come last."""
        friend = other.is_npc == self.character.is_npc
        return bool(self._fallen(other)), friend, not other.present, other.hidden

    @property
    def pairs(self) -> int:
        return 2 if self.both_sides else 1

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
            aim = self.bout().aim(self.board, self.character)
            return [own_chance(aim.rating, aim.difficulty, tables_at(self.board))] if aim else []
        reply = self.value("reply", str, "")
        return self.bout().chances(self.board, self.character, self.readable, reply)

    def roll(self, play: Play, roller: Roller) -> Facts:
        sides = self.character, self.opponent_in(play)
        first, second = (Hand(side, roller, typed=False) for side in sides)
        return self.bout().settle(play, first, second, self.value("reply", str, ""))

    def perform(self, play: Play) -> None:
        other, bout = self.opponent_in(play), self.bout()
        bout.check(play, self.character, self.readable)
        if self.immediate:
            return super().perform(play)
        play.use(self.character, "health")
        if faces := typed_pair(self):
            bout = replace(bout, faces=faces, stake=bout.aim(play, self.character))
            play.use(self.character, "ratings")
            use_scene(play)
        request = request_roll(play, self.response, [other], {"bout": bout}, **self._secrecy(other))
        return announce(play, replace(request, terms={"bout": encode(bout.announced())}))

    def _secrecy(self, other: Character) -> RequestOptions:
        """Another player's answer is public, since the roll is theirs as much as the opener's."""
        wanted = self.value("visibility", Visibility, Visibility.ALL)
        if wanted == Visibility.ALL:
            return {"visibility": None if other.is_npc else wanted}
        if not other.is_npc:
            message = gettext("Against another player’s character, everyone sees the roll.")
            raise Refusal(message, field="visibility")
        if wanted == Visibility.BLIND and self.value("faces"):
            raise Refusal(gettext("A blind roll cannot use real dice."), field="faces")
        return {"visibility": wanted, "discreet": True}
