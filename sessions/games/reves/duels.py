"""Duels, and the duel of Agilité that settles initiative."""

from typing import ClassVar, Self

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from campaigns.refusals import Refusal
from campaigns.values import checked
from characters.models import Character
from characters.reves.terms import CHARACTERISTICS
from rules import reves
from rules.reves.checks import Stake, stake, throw
from rules.reves.duels import judge_duel
from sessions.frame.actions import shelves
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import Facts, Luck, Outcome, Who
from sessions.frame.journal.play import Play
from sessions.games.reves.challenges import Answer, Bout, Challenge, Hand
from sessions.games.reves.fields import (
    TILES,
    DifficultyField,
    Pick,
    characteristic_field,
    difficulty_words,
)
from sessions.games.reves.roll_form import Chance
from sessions.games.reves.scene import scene_of, use_scene
from sessions.games.reves.throws import Throw, luck_of
from sessions.games.reves.typed import sheet_of, tables_at

PERFECT_TIE = pgettext_lazy("REVES", "Perfect tie")


class Duelled(Facts, frozen=True, kw_only=True):
    kind = "reves.duel"
    heading = pgettext_lazy("REVES", "Duel")
    template = "sessions/reves/entries/duel.html"
    is_roll = True

    throws: tuple[Throw, ...]
    winner: int | None
    on_rating: bool = False

    @property
    def victor(self) -> str:
        return "" if self.winner is None else self.throws[self.winner].name

    @property
    def result(self) -> str:
        if self.winner is None:
            return gettext("Perfect tie: nobody wins.")
        return gettext("%(name)s wins the duel.") % {"name": self.victor}

    def veiled(self) -> Self:
        on_rating = self.on_rating and not any(throw.npc for throw in self.throws)
        return replace(self, throws=tuple(t.veiled() for t in self.throws), on_rating=on_rating)

    def verdict(self) -> Outcome | None:
        return None if self.winner is None else (Outcome.SUCCESS, Outcome.FAILURE)[self.winner]

    def luck(self) -> tuple[Luck, ...]:
        return luck_of(self.throws)


class InitiativeRolled(Duelled, frozen=True, kw_only=True):
    kind = "reves.initiative"
    heading = pgettext_lazy("REVES", "Initiative")

    @property
    def result(self) -> str:
        if self.winner is None:
            return gettext("Perfect tie: both act at once.")
        return gettext("%(name)s acts first.") % {"name": self.victor}


class DuelBout(Bout, frozen=True, kw_only=True):
    """The reply is the characteristic that the other side opposes, if it is not `against`."""

    told_as: ClassVar[type[Duelled]] = Duelled

    characteristic: str
    against: str
    difficulty: str

    def words(self) -> str:
        return gettext("Duel with %(name)s: %(ours)s against %(theirs)s · %(difficulty)s") % {
            "name": self.challenger.name,
            "ours": CHARACTERISTICS[self.characteristic],
            "theirs": CHARACTERISTICS[self.against],
            "difficulty": difficulty_words(self.difficulty),
        }

    def check(self, board: Board, first: Character, second: Character | None) -> None:
        if second and (cause := board.unable(second)):
            raise Refusal(cause, field="opponent")

    def difficulty_on(self, board: Board) -> str:
        return self.difficulty

    def aim(self, board: Board, first: Character) -> Stake:
        rating = sheet_of(first).rating(self.characteristic)
        return self.stake or stake(rating, self.difficulty_on(board), tables_at(board))

    def _defence(self, board: Board, second: Character, reply: str) -> Stake:
        rating = sheet_of(second).rating(reply or self.against)
        return stake(rating, self.difficulty_on(board), tables_at(board))

    def chances(
        self, board: Board, first: Character, second: Character, reply: str
    ) -> list[Chance]:
        ours, theirs = self.aim(board, first), self._defence(board, second, reply)
        difficulties = ours.difficulty, theirs.difficulty
        odds = reves.duel_odds(ours.rating, theirs.rating, difficulties, tables_at(board))
        tie = Chance(PERFECT_TIE, odds[None])
        return [Chance(first.name, odds[0]), tie, Chance(second.name, odds[1])]

    def settle(self, play: Play, first: Hand, second: Hand, reply: str) -> Facts:
        ours = throw(self.aim(play, first.character), first.roller)
        theirs = throw(self._defence(play, second.character, reply), second.roller)
        duel = judge_duel(ours, theirs)
        return self.told_as(
            who=Who.of(first.character),
            throws=(
                first.throw(play, ours, self.characteristic),
                second.throw(play, theirs, reply or self.against),
            ),
            winner=duel.winner,
            on_rating=duel.won_on_rating,
        )


class InitiativeBout(DuelBout, frozen=True, kw_only=True):
    told_as = InitiativeRolled

    def words(self) -> str:
        return gettext("Initiative against %(name)s") % {"name": self.challenger.name}

    def difficulty_on(self, board: Board) -> str:
        return reves.scene_difficulty(scene_of(board))

    def settle(self, play: Play, first: Hand, second: Hand, reply: str) -> Facts:
        use_scene(play)
        return super().settle(play, first, second, reply)


class AnswerDuel(Answer):
    name = "answer-duel"
    title = Duelled.heading
    topic = "duels"
    bout_type = DuelBout

    def prepare(self) -> None:
        super().prepare()
        against = checked(self.bout, DuelBout).against
        self.fields["reply"] = characteristic_field(sheet_of(self.character), against)


class Duel(Challenge):
    name = "duel"
    title = Duelled.heading
    topic = "duels"
    response = AnswerDuel
    menu = 5
    shelf = shelves.CHECKS

    def prepare(self) -> None:
        super().prepare()
        self.fields["characteristic"] = characteristic_field(sheet_of(self.character))
        words = {"": _("The same one"), **CHARACTERISTICS}
        self.fields["against"] = Pick(_("The opponent’s characteristic"), words, "", widget=TILES)
        self.fields["difficulty"] = DifficultyField(scene_of(self.board))

    def bout(self) -> Bout:
        characteristic = self.value("characteristic", str, "")
        return DuelBout(
            challenger=self.who,
            characteristic=characteristic,
            against=self.value("against", str, characteristic),
            difficulty=self.value("difficulty", str, ""),
        )

    def perform(self, play: Play) -> None:
        if not self.given("difficulty"):
            use_scene(play)
        super().perform(play)


class AnswerInitiative(Answer):
    name = "answer-initiative"
    title = InitiativeRolled.heading
    topic = "combat"
    bout_type = InitiativeBout


class Initiative(Challenge):
    name = "initiative"
    title = InitiativeRolled.heading
    intro = _("A duel of Agility, for when it matters who acts first.")
    topic = "combat"
    response = AnswerInitiative
    menu = 35
    shelf = shelves.FIGHT

    def bout(self) -> Bout:
        agility = reves.Characteristic.AGILITY
        return InitiativeBout(
            challenger=self.who,
            characteristic=agility,
            against=agility,
            difficulty=reves.scene_difficulty(scene_of(self.board)),
        )
