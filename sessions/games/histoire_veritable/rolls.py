"""What checks and attacks share: a difficulty, one die, and what players learn of it."""

from fractions import Fraction
from functools import lru_cache
from typing import Self, TypedDict

from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext
from django_stubs_ext import StrOrPromise
from msgspec.structs import replace

from campaigns.histoire_veritable.terms import CHARACTERISTICS
from campaigns.values import needed
from characters.histoire_veritable.terms import DIFFICULTIES, OUTCOMES, difficulty_name, signed
from rules import histoire_veritable as hv
from sessions.features.notebook.lore.seeking import Seeking
from sessions.frame.actions.base import Action
from sessions.frame.actions.rolling import Roll
from sessions.frame.journal.facts import Luck, Outcome, Who
from sessions.frame.journal.play import Play
from sessions.frame.requests.shortcuts import Chance, Option
from sessions.frame.requests.terms import Terms
from sessions.frame.screens.panels import Context
from sessions.games.histoire_veritable.typed import sheet_of, tables_at

VERDICTS = {
    hv.Outcome.CRITICAL_SUCCESS: Outcome.CRITICAL,
    hv.Outcome.SUCCESS: Outcome.SUCCESS,
    hv.Outcome.FAILURE: Outcome.FAILURE,
    hv.Outcome.CRITICAL_FAILURE: Outcome.FUMBLE,
}
DIFFICULTY_CHOICES = [
    (str(key), format_lazy("{} {}", name, signed(hv.modifier_of(key))))
    for key, name in DIFFICULTIES.items()
]


@lru_cache(maxsize=256)
def chance_of(score: int, difficulty: str) -> Fraction:
    return hv.success_chance(score, hv.modifier_of(difficulty))


class Rolled(Seeking, frozen=True, kw_only=True):
    """Under a secret difficulty players lose `check`; of a non-player character, `score` too."""

    is_roll = True

    label: str
    face: int
    success: bool
    score: int | None
    check: hv.Check | None
    secret: bool = False
    npc: bool = False

    def veiled(self) -> Self:
        if not (self.secret or self.npc):
            return self
        return replace(self, check=None, score=None if self.npc else self.score)

    @property
    def outcome(self) -> hv.Outcome:
        if self.check:
            return self.check.outcome
        return hv.Outcome.SUCCESS if self.success else hv.Outcome.FAILURE

    @property
    def subject(self) -> str:
        return spelled_out(self.label)

    @property
    def outcome_name(self) -> StrOrPromise:
        return OUTCOMES[self.outcome]

    @property
    def difficulty(self) -> str:
        return difficulty_name(hv.difficulty_of(self.check.modifier)) if self.check else ""

    @property
    def to_match(self) -> str:
        return _number(self.check.target) if self.check else ""

    def verdict(self) -> Outcome:
        return VERDICTS[self.outcome]

    def reach(self) -> int | None:
        return hv.reach_of(self.check) if self.check else None

    def luck(self) -> tuple[Luck, ...]:
        odds = None
        if self.check:
            chances = hv.odds(self.check.score, self.check.modifier)
            odds = {VERDICTS[outcome]: chance for outcome, chance in chances.items()}
        return (Luck(self.who, ((6, self.face),), self.verdict(), odds),)


class RolledFields(TypedDict):
    who: Who
    label: str
    face: int
    success: bool
    score: int | None
    check: hv.Check
    secret: bool
    npc: bool


class Graded(Action):
    """A form that has one of the seven difficulties."""

    difficulty = forms.ChoiceField(
        label=_("Difficulty"),
        choices=DIFFICULTY_CHOICES,
        required=False,
        widget=forms.RadioSelect({"class": "hv-compact"}),
    )

    def prepare(self) -> None:
        super().prepare()
        self.default("difficulty", hv.Difficulty.NORMAL.value)

    def default(self, name: str, value: str) -> None:
        """What a field holds until it is chosen, even in a form that was sent without it."""
        self.initial[name] = value
        if name not in self.data:
            self.overwrite(name, value)

    @property
    def grade(self) -> str:
        return self.value("difficulty", str, hv.Difficulty.NORMAL.value)

    @property
    def grade_name(self) -> str:
        return difficulty_name(self.grade)

    @property
    def modifier(self) -> int:
        return hv.modifier_of(self.grade)


class ScoreRoll(Graded, Roll):
    """One die against a score of the character's."""

    imposed: hv.Difficulty | None = None
    """A difficulty that is not the roller's to choose, though no request fixes it."""
    card_buttons = ("basis", "weapon")
    card_dials = ("target",)

    def after_prepare(self) -> None:
        super().after_prepare()
        if not self.chooses_difficulty:
            self.set_aside("difficulty")

    @property
    def chooses_difficulty(self) -> bool:
        return not (self.imposed or self.as_answer)

    @property
    def grade(self) -> str:
        return str(self.imposed or super().grade)

    def pay(self, play: Play) -> None:
        play.use(self.character, "conscious", "dead")

    def score(self) -> int | None:
        """None while the form names nothing that can be rolled."""
        raise NotImplementedError

    def options(self, field: str) -> list[Option]:
        """A weapon picked up in the scene is rare, and left to the full form."""
        if field != "weapon":
            return super().options(field)
        usable = hv.usable_weapons(sheet_of(self.character), tables_at(self.board))
        return [option for option in super().options(field) if option.value in usable]

    def headline(self) -> Chance | None:
        score = self.score()
        if score is None or not self.shows_odds:
            return None
        return Chance(pgettext("Histoire Véritable", "Success"), chance_of(score, self.grade))

    def odds(self) -> Context | None:
        score = self.score()
        if score is None or not self.shows_odds:
            return None
        chances = hv.odds(score, self.modifier)
        return {
            "target": _number(next(iter(hv.possible_checks(score, self.modifier))).target),
            "success": hv.success_chance(score, self.modifier),
            "critical": chances[hv.Outcome.CRITICAL_SUCCESS],
            "fumble": chances[hv.Outcome.CRITICAL_FAILURE],
        }

    def throw(self, label: str, result: hv.Check) -> RolledFields:
        seen = hv.veil(result)
        return {
            "who": self.who,
            "label": label,
            "face": seen.face,
            "success": seen.success,
            "score": seen.score,
            "check": result,
            "secret": self.secret,
            "npc": self.character.is_npc,
        }

    def use_skill(self, play: Play, skill: str) -> None:
        summed = (f"characteristics/{key}" for key in tables_at(play).skill(skill).characteristics)
        play.use(self.character, "profession", f"hobbies/{skill}", *summed)


def spelled_out(label: str) -> str:
    """The journal keeps "PER", which is the same in every language but tells a newcomer nothing."""
    return str(CHARACTERISTICS.get(label, label))


def with_difficulty(words: list[str], terms: Terms) -> str:
    """A request in a line, with its difficulty for those who may know it."""
    known = [difficulty_name(needed(terms, "difficulty", str))] if "difficulty" in terms else []
    return " · ".join(filter(None, words + known))


def _number(number: int) -> str:
    return signed(number).removeprefix("+")
