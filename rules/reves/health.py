"""Levels of damage on Santé and Solidité, and getting them back."""

from dataclasses import dataclass, replace

from rules.arguments import whole
from rules.reves.ladders import MAX_LEVELS, Rating, lowered, raised
from rules.reves.sheet import Sheet, Vehicle, full_health, protection
from rules.reves.tables import STOCK, Tables


@dataclass(frozen=True)
class Wound:
    """`levels` are counted after protection, and `absorbed` is what the protection stopped."""

    levels: int
    absorbed: int
    before: Rating | None
    after: Rating | None


def wound(
    sheet: Sheet, levels: int, *, protected: bool = True, tables: Tables = STOCK
) -> tuple[Sheet, Wound]:
    """Take damage. Protection takes levels off, never below 0; a poison is not `protected`."""
    whole(levels, "levels", 0, MAX_LEVELS)
    absorbed = min(levels, protection(sheet, tables)) if protected else 0
    after = lowered(sheet.health, levels - absorbed)
    return replace(sheet, health=after), Wound(levels - absorbed, absorbed, sheet.health, after)


def heal(sheet: Sheet, levels: int, tables: Tables = STOCK) -> Sheet:
    """Climb back up to the starting Santé. One level brings someone out of action to Faible."""
    health = raised(sheet.health, levels, ceiling=full_health(sheet, tables))
    return replace(sheet, health=health, spared=0)


def damage_vehicle(vehicle: Vehicle, levels: int) -> Vehicle:
    return replace(vehicle, solidity=lowered(vehicle.solidity, levels))


def repair(vehicle: Vehicle, levels: int, tables: Tables = STOCK) -> Vehicle:
    """Climb back up to the starting Solidité. Whether a wreck can be mended is the GM's call."""
    start = tables.solidity[vehicle.kind]
    return replace(vehicle, solidity=raised(vehicle.solidity, levels, ceiling=start))


def with_vehicle(sheet: Sheet, key: str, vehicle: Vehicle) -> Sheet:
    """Put one of the sheet's vehicles back, as a chase or a repair left it."""
    sheet.vehicle(key)
    return replace(sheet, vehicles={**sheet.vehicles, key: vehicle})
