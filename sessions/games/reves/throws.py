"""One side's 2d6, as the journal keeps it."""

from fractions import Fraction
from typing import Self

import msgspec
from django.utils.translation import gettext
from django_stubs_ext import StrOrPromise
from msgspec.structs import replace

from campaigns.refusals import Refusal
from campaigns.reves.terms import DIFFICULTIES, RATINGS
from characters.models import Character
from characters.reves.terms import CHARACTERISTICS, SOLIDITY
from rules import reves
from rules.arguments import thrown
from rules.dice import Scripted
from rules.reves.checks import DICE
from sessions.frame.actions.rolling import Dice
from sessions.frame.journal.facts import Luck, Outcome, Who

TRAITS = {**CHARACTERISTICS, "solidity": SOLIDITY}


class Throw(msgspec.Struct, frozen=True, kw_only=True):
    """What a veil takes away is None."""

    who: Who | None
    name: str
    trait: str
    faces: tuple[int, ...]
    success: bool
    difficulty: reves.Difficulty | None
    rating: reves.Rating | None
    threshold: int | None
    margin: int | None
    chance: Fraction | None
    npc: bool
    typed: bool = False

    @classmethod
    def of(
        cls,
        check: reves.Check,
        character: Character,
        trait: str,
        tables: reves.Tables,
        *,
        typed: bool = False,
    ) -> Self:
        return cls(
            who=Who.of(character),
            name=character.name,
            trait=trait,
            faces=check.faces,
            success=check.success,
            difficulty=check.difficulty,
            rating=check.rating,
            threshold=check.threshold,
            margin=check.margin,
            chance=reves.success_chance(check.rating, check.difficulty, tables),
            npc=character.is_npc,
            typed=typed,
        )

    @property
    def total(self) -> int:
        return sum(self.faces)

    @property
    def outcome(self) -> Outcome:
        return Outcome.SUCCESS if self.success else Outcome.FAILURE

    @property
    def trait_name(self) -> str:
        return str(TRAITS[self.trait])

    @property
    def words(self) -> list[StrOrPromise]:
        """The trait, its rating and the difficulty, as far as the reader may know them."""
        trait = self.trait_name
        rated = f"{trait} ({RATINGS[self.rating]})" if self.rating else trait
        return [rated, DIFFICULTIES[self.difficulty]] if self.difficulty else [rated]

    def veiled(self, *, secret: bool = False) -> Self:
        """A threshold, a margin or odds would tell a secret difficulty or rating."""
        if not (secret or self.npc):
            return self
        return replace(
            self,
            difficulty=None if secret else self.difficulty,
            rating=None if self.npc else self.rating,
            threshold=None,
            margin=None,
            chance=None,
        )

    def luck(self) -> Luck:
        dice = tuple(zip(DICE, self.faces, strict=False))
        if self.chance is None:
            return Luck(self.who, dice, self.outcome, typed=self.typed)
        odds = {Outcome.SUCCESS: self.chance, Outcome.FAILURE: 1 - self.chance}
        return Luck(self.who, dice, self.outcome, odds, typed=self.typed)


def luck_of(throws: tuple[Throw, ...]) -> tuple[Luck, ...]:
    return tuple(throw.luck() for throw in throws)


def typed_pair(form: Dice) -> tuple[int, ...]:
    """The two real dice typed in a form, to keep until the other side has thrown; or none."""
    script = Scripted(form.several("faces", int))
    faces = thrown(script, DICE) if script.remaining else ()
    if script.remaining:
        raise Refusal(gettext("There are more faces here than dice to roll."), field="faces")
    return faces
