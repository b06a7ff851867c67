"""Checks, made freely or at the GM's request."""

from fractions import Fraction
from typing import Self

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from campaigns import limits
from campaigns.values import Values, needed, optional
from characters.reves.terms import CHARACTERISTICS
from rules import knowledge, reves
from rules.dice import Roller
from sessions.features.notebook.lore.seeking import Seeking
from sessions.features.quick_checks import ASK_BODY, QuickCheck, QuickForm
from sessions.frame.actions import shelves
from sessions.frame.check_words import Vocabulary
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import Facts, Luck, Outcome
from sessions.frame.journal.play import Play
from sessions.frame.requests.asking import Ask
from sessions.frame.requests.terms import Terms
from sessions.games.reves import words
from sessions.games.reves.fields import (
    TILES,
    DifficultyField,
    Pick,
    characteristic_field,
    difficulty_words,
)
from sessions.games.reves.roll_form import Chance, RevesRoll, own_chance
from sessions.games.reves.scene import scene_of, use_scene
from sessions.games.reves.throws import Throw
from sessions.games.reves.typed import sheet_of, tables_at


class Checked(Seeking, frozen=True, kw_only=True):
    kind = "reves.check"
    heading = pgettext_lazy("REVES", "Check")
    template = "sessions/reves/entries/check.html"
    is_roll = True

    throw: Throw
    label: str = ""
    secret: bool = False

    def veiled(self) -> Self:
        return replace(self, throw=self.throw.veiled(secret=self.secret))

    def verdict(self) -> Outcome:
        return self.throw.outcome

    def reach(self) -> int | None:
        return knowledge.reach_of(self.throw.margin or 0, success=self.throw.success)

    def luck(self) -> tuple[Luck, ...]:
        return (self.throw.luck(),)


class Check(QuickCheck, RevesRoll):
    name = "check"
    title = Checked.heading
    full_body = RevesRoll.body
    quick_field = "characteristic"
    dial_field = "difficulty"
    topic = "checks"
    once = ("faces", "label")

    label = forms.CharField(label=_("What for?"), required=False, max_length=limits.NAME)

    def prepare(self) -> None:
        super().prepare()
        self.fields["characteristic"] = characteristic_field(sheet_of(self.character))
        self.fields["difficulty"] = DifficultyField(scene_of(self.board))

    @classmethod
    def describe(cls, terms: Terms) -> str:
        trait = CHARACTERISTICS.get(optional(terms, "characteristic", str, ""))
        parts = (
            terms.get("label"),
            trait or gettext("A characteristic of your choice"),
            difficulty_words(needed(terms, "difficulty", str)) if "difficulty" in terms else "",
        )
        return " · ".join(str(word) for word in parts if word)

    @classmethod
    def ready(cls, terms: Terms) -> bool:
        return "characteristic" in terms

    def answers(self, terms: Terms) -> bool:
        return terms.get("characteristic") in (None, self.value("characteristic"))

    def chances(self) -> list[Chance]:
        rating = sheet_of(self.character).rating(self.value("characteristic", str, ""))
        return [own_chance(rating, self.value("difficulty", str, ""), tables_at(self.board))]

    def chances_by(self, settings: list[str]) -> list[Fraction | None]:
        rating = sheet_of(self.character).rating(self.needed("characteristic", str))
        difficulties = map(self.fields["difficulty"].clean, settings)
        return [reves.success_chance(rating, one, tables_at(self.board)) for one in difficulties]

    def roll(self, play: Play, roller: Roller) -> Facts:
        trait, difficulty = self.needed("characteristic", str), self.needed("difficulty", str)
        rating = sheet_of(self.character).rating(trait)
        check = reves.check(rating, difficulty, roller=roller, tables=tables_at(play))
        play.use(self.character, f"ratings/{trait}")
        if not self.request and not self.given("difficulty"):
            use_scene(play)
        throw = Throw.of(check, self.character, trait, tables_at(play))
        label = self.value("label", str, "")
        return Checked(
            who=self.who, throw=throw, label=label, secret=self.secret, inquiry=self.inquiry
        )


class AskCheck(QuickForm, Ask):
    name = "ask"
    answer = Check
    body = ASK_BODY
    full_body = "sessions/reves/forms/ask.html"
    quick_field = "characteristic"
    dial_field = "difficulty"
    menu = 0
    shelf = shelves.CHECKS

    characteristic = Pick(
        pgettext_lazy("REVES", "Characteristic"),
        {**CHARACTERISTICS, "": _("The player chooses")},
        "",
        widget=TILES,
    )
    label = forms.CharField(label=_("What for?"), required=False, max_length=limits.NAME)

    @classmethod
    def vocabulary(cls, board: Board) -> Vocabulary:
        return words.vocabulary(board)

    def prepare(self) -> None:
        self.fields["difficulty"] = DifficultyField(scene_of(self.board))
        super().prepare()
        self.order_fields(["characters", "characteristic", "difficulty"])

    def terms(self) -> Values:
        names = ("characteristic", "difficulty", "label")
        return {name: self.cleaned_data[name] for name in names if self.cleaned_data[name]}
