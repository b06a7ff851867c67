"""Initiative, attacks and damage. All of it is a house default."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from rules.arguments import member, whole
from rules.dice import Roller
from rules.errors import RuleError
from rules.fukai.attempts import Attempt, with_fitting
from rules.fukai.attributes import CharacterType
from rules.fukai.checks import Outcome
from rules.fukai.gear import in_service
from rules.fukai.guards import row
from rules.fukai.sheet import CurrentDie, Modifier, Sheet, Source, die
from rules.fukai.stock import STOCK
from rules.fukai.tables import ATTACK, Tables, Weapon

UNARMED = Weapon()


@dataclass(frozen=True)
class Turn:
    """Equal totals share a rank."""

    who: str
    total: int
    rank: int


@dataclass(frozen=True)
class Damage:
    """Each face has the modifiers added; `rolled` is their sum, `total` what armour lets by."""

    die: CurrentDie
    faces: tuple[int, ...]
    modifiers: tuple[Modifier, ...]
    rolled: int
    armour: int
    total: int


def initiative_order(totals: Mapping[str, int]) -> tuple[Turn, ...]:
    """From the highest total down."""
    ranked = sorted(totals, key=lambda who: (-whole(totals[who], "initiative"), who))
    scores = [totals[who] for who in ranked]
    return tuple(Turn(who, totals[who], scores.index(totals[who]) + 1) for who in ranked)


def weapon_of(sheet: Sheet, item_id: str | None) -> Weapon:
    """No item means bare hands."""
    if item_id is None:
        return UNARMED
    weapon = row(sheet.items, item_id, "item").weapon
    if weapon is None:
        raise RuleError("not_a_weapon")
    return weapon


def attack_attempt(sheet: Sheet, item_id: str | None, difficulty: int) -> Attempt:
    """A check on the weapon's attributes, against the target's initiative or the GM's number."""
    weapon = weapon_of(sheet, item_id)
    attempt = Attempt((weapon.first, weapon.second), whole(difficulty, "difficulty"), ATTACK)
    return replace(with_fitting(sheet, attempt), item_in_use=item_id)


def armour_of(sheet: Sheet) -> int:
    """Unbroken pieces add up; a spare of the same piece adds nothing."""
    return sheet.natural_armour + sum(i.armour for i in in_service(sheet.items).values())


def through_armour(rolled: int, armour: int) -> int:
    return max(0, whole(rolled, "rolled") - whole(armour, "armour", 0))


def damage(
    sheet: Sheet,
    item_id: str | None = None,
    outcome: str = Outcome.SUCCESS,
    armour: int = 0,
    tables: Tables = STOCK,
    *,
    roller: Roller,
) -> Damage:
    """A hit rolls die plus bonuses, twice on a critical, less armour, never below 0."""
    outcome = member(Outcome, outcome, "outcome")
    if not outcome.succeeded:
        raise RuleError("attack_missed")
    whole(armour, "armour", 0)
    current = die(sheet, weapon_of(sheet, item_id).damage, tables)
    modifiers = _damage_modifiers(sheet, item_id, tables)
    faces = tuple(roller.face(current.sides) for _ in range(1 + (outcome == Outcome.CRITICAL)))
    rolled = sum(faces) + len(faces) * sum(modifier.value for modifier in modifiers)
    return Damage(current, faces, modifiers, rolled, armour, through_armour(rolled, armour))


def _damage_modifiers(sheet: Sheet, item_id: str | None, tables: Tables) -> tuple[Modifier, ...]:
    modifiers = []
    if item_id is not None and not (item := sheet.items[item_id]).broken:
        modifiers.append(Modifier(Source.ITEM, weapon_of(sheet, item_id).bonus, item_id, item.name))
    if sheet.type == CharacterType.ATTACK:
        bonus = tables.creation.attack_damage
        modifiers.append(Modifier(Source.TYPE, bonus, CharacterType.ATTACK.value))
    return tuple(modifier for modifier in modifiers if modifier.value)
