"""A check, made freely or at the GM's request."""

from typing import Self

from django import forms
from msgspec.structs import replace

from campaigns.values import Values, needed
from rules.dice import Roller
from sessions.frame.actions.rolling import Roll
from sessions.frame.journal.facts import Facts, Luck, Outcome
from sessions.frame.journal.play import Consequential, Play
from sessions.frame.requests.asking import Ask
from sessions.frame.requests.terms import Terms
from tests.tiny_game import rules
from tests.tiny_game.characters import TRAITS


class Checked(Consequential, frozen=True, kw_only=True):
    kind = "lantern.check"
    heading = "Check"
    template = "lantern/check.html"
    is_roll = True

    check: rules.Check
    difficulty: int | None
    secret: bool

    def veiled(self) -> Self:
        return replace(self, difficulty=None) if self.secret else self

    def verdict(self) -> Outcome:
        if self.check.fumbled:
            return Outcome.FUMBLE
        return Outcome.SUCCESS if self.check.passed else Outcome.FAILURE

    def luck(self) -> tuple[Luck, ...]:
        return (Luck(self.who, ((rules.SIDES, self.check.face),), self.verdict()),)

    def has_consequences(self) -> bool:
        return self.check.fumbled

    def land(self, play: Play) -> None:
        if self.check.fumbled and self.who and (character := play.find(self.who.id)):
            character.sheet = rules.harm(character.sheet_as(rules.Sheet), 1)


class CheckFields(forms.Form):
    trait = forms.ChoiceField(label="Trait", choices=TRAITS)
    difficulty = forms.IntegerField(label="Difficulty", initial=5, min_value=2, max_value=9)


class Check(CheckFields, Roll):
    name = "check"
    title = "Check"

    @classmethod
    def describe(cls, terms: Terms) -> str:
        return f"{TRAITS[needed(terms, 'trait', str)]} against {terms.get('difficulty', '?')}"

    def roll(self, play: Play, roller: Roller) -> Facts:
        trait, difficulty = self.needed("trait", rules.Trait), self.needed("difficulty", int)
        check = rules.check(self.character.sheet_as(rules.Sheet), trait, difficulty, roller)
        play.use(self.character, trait)
        return Checked(who=self.who, check=check, difficulty=difficulty, secret=self.secret)


class AskForCheck(CheckFields, Ask):
    name = "ask"
    answer = Check
    menu = 10

    def terms(self) -> Values:
        return {name: self.value(name) for name in CheckFields.base_fields}
