"""A d6 plus a trait, against a difficulty. A 1 always fails, and costs a point of life."""

from dataclasses import dataclass, replace
from enum import StrEnum

from rules import RuleError
from rules.dice import Roller

SIDES = 6
FULL_LIFE = 5
BEST_SCORE = 3


class Trait(StrEnum):
    MIGHT = "might"
    WITS = "wits"


@dataclass(frozen=True)
class Sheet:
    might: int
    wits: int
    life: int = FULL_LIFE


@dataclass(frozen=True)
class Check:
    face: int
    total: int
    passed: bool

    @property
    def fumbled(self) -> bool:
        return self.face == 1


def create(gift: Trait) -> Sheet:
    return Sheet(might=2, wits=1) if gift is Trait.MIGHT else Sheet(might=1, wits=2)


def check(sheet: Sheet, trait: Trait, difficulty: int, roller: Roller) -> Check:
    face = roller.face(SIDES)
    total = face + (sheet.might if trait is Trait.MIGHT else sheet.wits)
    return Check(face, total, passed=face > 1 and total >= difficulty)


def harm(sheet: Sheet, points: int) -> Sheet:
    return replace(sheet, life=max(sheet.life - points, 0))


def validate(sheet: Sheet) -> None:
    limits = (sheet.might, BEST_SCORE), (sheet.wits, BEST_SCORE), (sheet.life, FULL_LIFE)
    for value, maximum in limits:
        if not 0 <= value <= maximum:
            raise RuleError("out_of_range", value=value, minimum=0, maximum=maximum)
