"""What a GM may extend: skills, professions, weapons and armour."""

from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from math import ceil, floor

from rules.arguments import instance, mapping, member, settle, whole
from rules.errors import RuleError

MAX_SCORE = 6
MAX_OFFSET = 36
MAX_MULTIPLIER = 10
MAX_PROTECTION = 99


class Characteristic(StrEnum):
    FOR = "FOR"
    RAP = "RAP"
    END = "END"
    INT = "INT"
    VOL = "VOL"
    PER = "PER"


PHYSICAL = (Characteristic.FOR, Characteristic.RAP, Characteristic.END)
MENTAL = (Characteristic.INT, Characteristic.VOL, Characteristic.PER)


class Rounding(StrEnum):
    UP = "up"
    DOWN = "down"


def distinct_characteristics(keys: tuple[str, ...]) -> tuple[Characteristic, ...]:
    instance(keys, (tuple, list), "characteristics")
    found = tuple(member(Characteristic, key, "characteristic") for key in keys)
    if len(set(found)) < len(found):
        raise RuleError("repeated_characteristic")
    return found


@dataclass(frozen=True)
class Skill:
    """Its base is the sum of `characteristics` plus `offset`: INT − 3 has an offset of −3."""

    characteristics: tuple[str, ...]
    offset: int = 0
    name: str = ""

    def __post_init__(self) -> None:
        settle(self, characteristics=distinct_characteristics(self.characteristics))
        if not self.characteristics:
            raise RuleError("skill_without_characteristic")
        whole(self.offset, "offset", -MAX_OFFSET, MAX_OFFSET)


@dataclass(frozen=True)
class Profession:
    """Bonuses by skill key. One for a skill that is no longer in the tables does nothing."""

    bonuses: dict[str, int] = field(default_factory=dict)
    name: str = ""

    def __post_init__(self) -> None:
        settle(self, bonuses=mapping(self.bonuses, "bonuses"))
        for bonus in self.bonuses.values():
            whole(bonus, "bonus", 0, MAX_SCORE)


@dataclass(frozen=True)
class Weapon:
    """Deals the margin times `multiplier`, rounded. Everyone has an `innate` one, such as fists."""

    multiplier: Fraction
    rounding: Rounding = Rounding.UP
    skill: str = "weapons"
    innate: bool = False
    name: str = ""

    def __post_init__(self) -> None:
        multiplier = Fraction(instance(self.multiplier, (int, Fraction), "multiplier"))
        if not 0 < multiplier <= MAX_MULTIPLIER:
            raise RuleError("bad_multiplier", value=multiplier, limit=MAX_MULTIPLIER)
        settle(self, multiplier=multiplier, rounding=member(Rounding, self.rounding, "rounding"))
        instance(self.skill, str, "skill")

    def damage(self, margin: int) -> int:
        exact = margin * self.multiplier
        return ceil(exact) if self.rounding is Rounding.UP else floor(exact)


@dataclass(frozen=True)
class Armour:
    protection: int
    name: str = ""

    def __post_init__(self) -> None:
        whole(self.protection, "protection", 0, MAX_PROTECTION)


def _stock_skills() -> dict[str, Skill]:
    return {
        "law": Skill(("INT",), -3),
        "economics": Skill(("INT",), -3),
        "politics": Skill(("INT",), -2),
        "history": Skill(("INT",), -1),
        "arts": Skill(("INT",), -3),
        "eloquence": Skill(("PER",), -2),
        "weapons": Skill(("PER",), -3),
        "unarmed": Skill(("RAP", "FOR"), -6),
        "resourcefulness": Skill(("INT", "PER"), -6),
        "driving": Skill(("PER",), -1),
        # The original lists −12 for these two, but works its own example with −9.
        "athletics": Skill(("FOR", "RAP", "END"), -9),
        "science": Skill(("INT", "VOL", "PER"), -9),
    }


def _stock_professions() -> dict[str, Profession]:
    return {
        "detective": Profession({"eloquence": 2, "weapons": 2, "resourcefulness": 2}),
        "lawyer": Profession({"law": 3, "politics": 1, "eloquence": 2, "science": 2}),
        "police": Profession({"law": 2, "weapons": 2, "athletics": 1}),
        "journalist": Profession(
            {"law": 1, "economics": 1, "politics": 1, "history": 1, "arts": 1, "eloquence": 2}
        ),
        "historian": Profession(
            {"economics": 1, "politics": 1, "history": 2, "arts": 1, "science": 2}
        ),
    }


def _stock_weapons() -> dict[str, Weapon]:
    return {
        "fists": Weapon(Fraction(1, 4), skill="unarmed", innate=True),
        "blade": Weapon(Fraction(1, 2)),
        "handgun": Weapon(Fraction(1)),
        "heavy": Weapon(Fraction(3, 2), Rounding.DOWN),
    }


def _stock_armour() -> dict[str, Armour]:
    return {"leather_jacket": Armour(1), "bulletproof_vest": Armour(4)}


@dataclass(frozen=True)
class Tables:
    """A campaign's tables, each by key. One that is left out is the stock one."""

    skills: dict[str, Skill] = field(default_factory=_stock_skills)
    professions: dict[str, Profession] = field(default_factory=_stock_professions)
    weapons: dict[str, Weapon] = field(default_factory=_stock_weapons)
    armour: dict[str, Armour] = field(default_factory=_stock_armour)

    def __post_init__(self) -> None:
        kinds = {"skills": Skill, "professions": Profession, "weapons": Weapon, "armour": Armour}
        for table, kind in kinds.items():
            rows = mapping(getattr(self, table), table)
            settle(self, **{table: {key: instance(row, kind, table) for key, row in rows.items()}})

    def skill(self, key: str) -> Skill:
        if instance(key, str, "skill") not in self.skills:
            raise RuleError("unknown_skill", skill=key)
        return self.skills[key]

    def profession(self, key: str) -> Profession:
        if instance(key, str, "profession") not in self.professions:
            raise RuleError("unknown_profession", profession=key)
        return self.professions[key]

    def weapon(self, key: str) -> Weapon:
        if instance(key, str, "weapon") not in self.weapons:
            raise RuleError("unknown_weapon", weapon=key)
        return self.weapons[key]

    def protection(self, key: str) -> int:
        if instance(key, str, "armour") not in self.armour:
            raise RuleError("unknown_armour", armour=key)
        return self.armour[key].protection


STOCK = Tables()
