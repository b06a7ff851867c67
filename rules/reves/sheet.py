"""A character: ratings, avantages, Santé and vehicles."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from rules.arguments import instance, mapping, member, settle, whole
from rules.errors import RuleError
from rules.reves.ladders import Rating
from rules.reves.tables import STOCK, Protection, Tables, VehicleKind, Weapon


class Characteristic(StrEnum):
    """Force, Résistance, Agilité, Perception, Éducation, Apparence, Pouvoir."""

    STRENGTH = "strength"
    RESISTANCE = "resistance"
    AGILITY = "agility"
    PERCEPTION = "perception"
    EDUCATION = "education"
    APPEARANCE = "appearance"
    POWER = "power"


class AdvantageKind(StrEnum):
    """A weapon, protection or vehicle has the same key here as in the tables."""

    CONTACT_WEAPON = "contact_weapon"
    RANGED_WEAPON = "ranged_weapon"
    PROTECTION = "protection"
    HEAVY_PROTECTION = "heavy_protection"
    COMPANION = "companion"
    COMPANIONS = "companions"
    INDIVIDUAL_VEHICLE = "individual_vehicle"
    COLLECTIVE_VEHICLE = "collective_vehicle"
    SINGLE_POWER = "single_power"
    POWER_DOMAIN = "power_domain"
    RARE_TOOL = "rare_tool"
    STATUS = "status"

    @property
    def cost(self) -> int:
        return 2 if self in _TWO_POINTS else 1


_TWO_POINTS = {
    AdvantageKind.RANGED_WEAPON,
    AdvantageKind.HEAVY_PROTECTION,
    AdvantageKind.COMPANIONS,
    AdvantageKind.COLLECTIVE_VEHICLE,
    AdvantageKind.POWER_DOMAIN,
}


@dataclass(frozen=True)
class Advantage:
    kind: AdvantageKind
    name: str = ""

    def __post_init__(self) -> None:
        settle(self, kind=member(AdvantageKind, self.kind, "advantage"))
        instance(self.name, str, "name")


@dataclass(frozen=True)
class Vehicle:
    """A `solidity` of `None` is a wreck."""

    kind: VehicleKind
    solidity: Rating | None
    name: str = ""

    def __post_init__(self) -> None:
        settle(self, kind=member(VehicleKind, self.kind, "vehicle"))
        if self.solidity is not None:
            settle(self, solidity=member(Rating, self.solidity, "solidity"))

    @property
    def destroyed(self) -> bool:
        return self.solidity is None

    @property
    def steered_by(self) -> Characteristic:
        """A pilot's Agilité, or a captain's Apparence."""
        individual = self.kind is VehicleKind.INDIVIDUAL
        return Characteristic.AGILITY if individual else Characteristic.APPEARANCE


def checked_ratings(ratings: Mapping[str, str]) -> dict[str, Rating]:
    """A rating for each of the seven characteristics, in the order of the sheet."""
    given = mapping(ratings, "ratings")
    for key in given:
        member(Characteristic, key, "characteristic")
    for key in Characteristic:
        if key not in given:
            raise RuleError("missing_characteristic", characteristic=key.value)
    return {key.value: member(Rating, given[key], "rating") for key in Characteristic}


@dataclass(frozen=True)
class Sheet:
    """A `health` of `None` is out of action. A vehicle has the id of the avantage that gives it."""

    ratings: dict[str, Rating]
    health: Rating | None
    trade: str = ""
    anecdotes: dict[str, str] = field(default_factory=dict)
    advantages: dict[str, Advantage] = field(default_factory=dict)
    vehicles: dict[str, Vehicle] = field(default_factory=dict)
    creature: bool = False
    spared: int = 0
    """Levels of damage that a lowered Résistance left no room for, until it is put back."""

    def __post_init__(self) -> None:
        settle(self, ratings=checked_ratings(self.ratings))
        whole(self.spared, "spared", 0, len(Rating))
        if self.health is not None:
            settle(self, health=member(Rating, self.health, "health"))

    @property
    def out_of_action(self) -> bool:
        return self.health is None

    def rating(self, characteristic: str) -> Rating:
        return self.ratings[member(Characteristic, characteristic, "characteristic")]

    def has(self, kind: str) -> bool:
        return any(advantage.kind == kind for advantage in self.advantages.values())

    def vehicle(self, key: str) -> Vehicle:
        if instance(key, str, "vehicle") not in self.vehicles:
            raise RuleError("unknown_vehicle", vehicle=key)
        return self.vehicles[key]


def require_able(sheet: Sheet) -> None:
    if instance(sheet, Sheet, "sheet").out_of_action:
        raise RuleError("cannot_act")


def full_health(sheet: Sheet, tables: Tables = STOCK) -> Rating:
    return tables.health[sheet.rating(Characteristic.RESISTANCE)]


def new_vehicle(kind: str, name: str = "", tables: Tables = STOCK) -> Vehicle:
    checked = member(VehicleKind, kind, "vehicle")
    return Vehicle(checked, tables.solidity[checked], name)


def usable_weapons(sheet: Sheet) -> tuple[Weapon, ...]:
    """Bare hands, and the weapons taken as avantages."""
    taken = (weapon for weapon in (Weapon.CONTACT, Weapon.RANGED) if sheet.has(weapon))
    return (Weapon.BARE_HANDS, *taken)


def contact_weapon(sheet: Sheet) -> Weapon:
    return Weapon.CONTACT if sheet.has(Weapon.CONTACT) else Weapon.BARE_HANDS


def protection(sheet: Sheet, tables: Tables = STOCK) -> int:
    """The levels that the best protection takes off. Protections do not add up."""
    return max((tables.protection[kind] for kind in Protection if sheet.has(kind)), default=0)
