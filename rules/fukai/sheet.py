"""A character's sheet, and each die as it stands now."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from rules.arguments import member
from rules.fukai.attributes import Attribute, CharacterType, step
from rules.fukai.guards import row
from rules.fukai.stock import STOCK
from rules.fukai.tables import Equipment, Spell, Tables, Talent, Until


class Source(StrEnum):
    """Where a modifier, or a step on a die, comes from."""

    TALENT = "talent"
    ITEM = "item"
    LANDSCAPE = "landscape"
    CIRCUMSTANCE = "circumstance"
    HELP = "help"
    CONCENTRATION = "concentration"
    TYPE = "type"
    LAST_CAMP = "last_camp"
    LOST_YESTERDAY = "lost_yesterday"
    NO_BEDDING = "no_bedding"
    CONDITION = "condition"
    STATUS = "status"
    SPELL = "spell"
    DAMAGED_SHIP = "damaged_ship"


@dataclass(frozen=True)
class Modifier:
    """A bonus, or steps on a die. `key` and `name` say which talent, item, status and so on."""

    source: Source
    value: int
    key: str = ""
    name: str = ""


@dataclass(frozen=True)
class Item(Equipment):
    """Equipment that someone owns: `resistance` is what is left of `max_resistance`."""

    max_resistance: int = 3
    quantity: int = 1

    @property
    def broken(self) -> bool:
        return self.resistance <= 0


@dataclass(frozen=True)
class Status:
    """A status being suffered. Without a difficulty, it ignores condition."""

    difficulty: int | None = None


@dataclass(frozen=True)
class Effect:
    """A spell's steps on an attribute, while they last."""

    attribute: Attribute
    steps: int = 1
    name: str = ""
    until: Until = Until.ENDED


@dataclass(frozen=True)
class Sheet:
    """`attributes` holds the permanent dice; `die` gives them as they stand.

    `raised` is today's raised attribute, `may_raise` and `must_suffer` the morning's choices yet
    to be made, and `next_condition` the modifier to the next condition check.
    """

    attributes: dict[str, int] = field(default_factory=lambda: {a.value: 6 for a in Attribute})
    type: CharacterType | None = None
    level: int = 1
    pv: int = 12
    max_pv: int = 12
    pe: int = 12
    max_pe: int = 12
    condition: int | None = None
    raised: Attribute | None = None
    may_raise: bool = False
    must_suffer: bool = False
    next_condition: int = 0
    fumble_points: int = 0
    statuses: dict[str, Status] = field(default_factory=dict)
    talents: dict[str, Talent] = field(default_factory=dict)
    items: dict[str, Item] = field(default_factory=dict)
    spells: dict[str, Spell] = field(default_factory=dict)
    effects: dict[str, Effect] = field(default_factory=dict)
    coins: int = 0
    levels_due: int = 0
    non_player: bool = False
    natural_armour: int = 0


Party = Mapping[str, Sheet]
"""Sheets by an id of the caller's choosing."""


@dataclass(frozen=True)
class CurrentDie:
    attribute: Attribute
    base: int
    sides: int
    steps: tuple[Modifier, ...] = ()


def die(sheet: Sheet, attribute: str, tables: Tables = STOCK) -> CurrentDie:
    """An attribute's die now, and why. Steps are summed, then clamped once."""
    attribute = member(Attribute, attribute, "attribute")
    steps = [Modifier(Source.CONDITION, 1)] if sheet.raised == attribute else []
    for key, effect in sorted(sheet.effects.items()):
        if effect.attribute == attribute:
            steps.append(Modifier(Source.SPELL, effect.steps, key, effect.name))
    for key in sorted(sheet.statuses):
        rule = tables.statuses.get(key)
        if rule is not None and attribute in rule.lowers:
            steps.append(Modifier(Source.STATUS, -1, key, rule.name))
    base = row(sheet.attributes, attribute, "attribute")
    return CurrentDie(attribute, base, step(base, sum(s.value for s in steps)), tuple(steps))


def current_dice(sheet: Sheet, tables: Tables = STOCK) -> tuple[CurrentDie, ...]:
    return tuple(die(sheet, attribute, tables) for attribute in Attribute)
