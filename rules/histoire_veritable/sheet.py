"""A character: what was chosen at creation, and how they stand now."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rules.arguments import instance, mapping, member, whole
from rules.errors import RuleError
from rules.histoire_veritable.tables import MAX_SCORE, STOCK, Characteristic, Tables

MIN_CHARACTERISTIC = 1


def checked_characteristics(characteristics: Mapping[str, int]) -> dict[str, int]:
    """All six, each from 1 to 6, in the order of the sheet."""
    given = mapping(characteristics, "characteristics")
    for key in given:
        member(Characteristic, key, "characteristic")
    checked = {}
    for key in (characteristic.value for characteristic in Characteristic):
        if key not in given:
            raise RuleError("missing_characteristic", characteristic=key)
        checked[key] = whole(given[key], key, MIN_CHARACTERISTIC, MAX_SCORE)
    return checked


def max_pv(characteristics: Mapping[str, int]) -> int:
    """(END + VOL) / 2, rounded up."""
    scores = checked_characteristics(characteristics)
    return (scores["END"] + scores["VOL"] + 1) // 2


@dataclass(frozen=True)
class Sheet:
    """Skills are not stored: they follow the tables. A key that left the tables is passed over.

    `hobbies` holds points by skill, and `weapons` whether each weapon is carried.
    `excess_wounds` are PV lost for which a lowered maximum has no room.
    """

    characteristics: dict[str, int]
    pv: int
    profession: str | None = None
    hobbies: dict[str, int] = field(default_factory=dict)
    beauty: int | None = None
    weapons: dict[str, bool] = field(default_factory=dict)
    armour: str | None = None
    conscious: bool = True
    dead: bool = False
    looks: str = ""
    origin: str = ""
    background: str = ""
    habits: str = ""
    phobias: str = ""
    excess_wounds: int = 0

    def __post_init__(self) -> None:
        checked_characteristics(self.characteristics)
        whole(self.pv, "pv", 0, MAX_SCORE)
        whole(self.excess_wounds, "excess_wounds", 0, MAX_SCORE)
        for points in mapping(self.hobbies, "hobbies").values():
            whole(points, "hobbies", 0, MAX_SCORE)
        if self.beauty is not None:
            whole(self.beauty, "beauty", 1, 6)
        instance(self.weapons, dict, "weapons")

    @property
    def max_pv(self) -> int:
        return max_pv(self.characteristics)

    @property
    def able(self) -> bool:
        """Alive and conscious."""
        return self.conscious and not self.dead


def usable_weapons(sheet: Sheet, tables: Tables = STOCK) -> tuple[str, ...]:
    """The weapons carried, and those that everyone has."""
    return tuple(key for key, row in tables.weapons.items() if row.innate or sheet.weapons.get(key))


def protection(sheet: Sheet, tables: Tables = STOCK) -> int:
    """What the armour worn takes off each blow."""
    worn = tables.armour.get(sheet.armour or "")
    return worn.protection if worn else 0
