"""Attacks: the roll, then what it does to the sheets."""

from dataclasses import dataclass
from fractions import Fraction

from rules.arguments import instance, whole
from rules.dice import Roller
from rules.errors import RuleError
from rules.histoire_veritable.checks import CRITICAL_MARGIN, Check, check, possible_checks
from rules.histoire_veritable.health import MAX_AMOUNT, Wound, wound
from rules.histoire_veritable.scores import skill_score
from rules.histoire_veritable.sheet import Sheet, protection
from rules.histoire_veritable.tables import STOCK, Tables


def damage(margin: int, weapon: str, armour: int | str = 0, tables: Tables = STOCK) -> int:
    """A hit's damage, never below 0. `armour` is a number of points, or a key of the tables."""
    counted = min(whole(margin, "margin", 0, MAX_AMOUNT), CRITICAL_MARGIN)
    row = instance(tables, Tables, "tables").weapon(weapon)
    points = tables.protection(armour) if isinstance(armour, str) else armour
    return max(row.damage(counted) - whole(points, "armour", 0, MAX_AMOUNT), 0)


@dataclass(frozen=True)
class Attack:
    """An attack rolled but not landed: `damage` before armour, `self_damage` if it backfires."""

    weapon: str
    skill: str
    check: Check
    damage: int = 0
    self_damage: int = 0

    @property
    def lethal(self) -> bool:
        """A critical success kills outright, whatever the armour."""
        return self.check.success and self.check.critical

    @property
    def backfires(self) -> bool:
        """A critical failure hurts the attacker."""
        return self.check.critical and not self.check.success


@dataclass(frozen=True)
class Aftermath:
    """Both sheets after an attack. `wound` is the target's, and `self_wound` the attacker's."""

    attack: Attack
    attacker: Sheet
    target: Sheet
    wound: Wound | None = None
    self_wound: Wound | None = None


def attack_score(attacker: Sheet, weapon: str, tables: Tables = STOCK) -> int:
    return skill_score(attacker, tables.weapon(weapon).skill, tables)


def _read(result: Check, weapon: str, tables: Tables) -> Attack:
    skill = tables.weapon(weapon).skill
    if result.success:
        return Attack(weapon, skill, result, damage=damage(result.margin, weapon, 0, tables))
    own = damage(1, weapon, 0, tables) if result.critical else 0
    return Attack(weapon, skill, result, self_damage=own)


def roll_attack(
    attacker: Sheet, weapon: str, modifier: int = 0, *, roller: Roller, tables: Tables = STOCK
) -> Attack:
    """Check the weapon's skill. It need not be carried: anything can be picked up in a scene."""
    if not attacker.able:
        raise RuleError("cannot_act")
    result = check(attack_score(attacker, weapon, tables), modifier, roller=roller)
    return _read(result, weapon, tables)


def land_attack(
    rolled: Attack,
    attacker: Sheet,
    target: Sheet,
    *,
    self_damage: int | None = None,
    tables: Tables = STOCK,
) -> Aftermath:
    """Apply a roll to the sheets as they stand. `self_damage` is the GM's amount for a backfire."""
    own = rolled.self_damage if self_damage is None else self_damage
    whole(own, "self_damage", 0, MAX_AMOUNT)
    if rolled.backfires:
        hurt, self_wound = wound(attacker, own)
        return Aftermath(rolled, hurt, target, self_wound=self_wound)
    if not rolled.check.success:
        return Aftermath(rolled, attacker, target)
    armour = protection(target, tables)
    hurt, dealt = wound(target, rolled.damage, armour=armour, lethal=rolled.lethal)
    return Aftermath(rolled, attacker, hurt, wound=dealt)


def attack(
    attacker: Sheet,
    target: Sheet,
    weapon: str,
    modifier: int = 0,
    *,
    roller: Roller,
    self_damage: int | None = None,
    tables: Tables = STOCK,
) -> Aftermath:
    """Roll and land an attack in one call."""
    rolled = roll_attack(attacker, weapon, modifier, roller=roller, tables=tables)
    return land_attack(rolled, attacker, target, self_damage=self_damage, tables=tables)


def damage_odds(
    attacker: Sheet, weapon: str, modifier: int = 0, armour: int | str = 0, tables: Tables = STOCK
) -> dict[int, Fraction]:
    """The chance of each amount of damage after armour, a miss counting as 0."""
    chances: dict[int, Fraction] = {}
    for result, chance in possible_checks(attack_score(attacker, weapon, tables), modifier).items():
        dealt = damage(result.margin if result.success else 0, weapon, armour, tables)
        chances[dealt] = chances.get(dealt, 0) + chance
    return dict(sorted(chances.items()))
