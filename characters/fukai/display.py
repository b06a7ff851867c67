"""A sheet's parts as a reader gets them: named, ordered, and with what each one does."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import count
from typing import Generic, TypeVar

from django.utils.translation import gettext, ngettext

from campaigns.fukai.terms import ATTRIBUTES, TYPES, UNTIL
from campaigns.models.people import name_key
from characters.sheets import signed
from rules import fukai
from rules.fukai import Effect, Equipment, Item, Modifier, Sheet, Source, Spell, Tables, Talent

Thing = TypeVar("Thing", Talent, Equipment, Item, Spell, Effect)

WITH_THEIR_OWN_FORM = (fukai.CONDITION, fukai.INITIATIVE)
"""The checks that are not offered among the common ones."""


@dataclass(frozen=True)
class Line(Generic[Thing]):
    key: str
    thing: Thing
    does: str


@dataclass(frozen=True)
class Suffered:
    key: str
    name: str
    difficulty: int | None
    lowers: str
    cured_at: int | None

    @property
    def label(self) -> str:
        return self.name if self.difficulty is None else f"{self.name} ({self.difficulty})"


def coins(count: int) -> str:
    return ngettext("%(coins)s coin", "%(coins)s coins", count) % {"coins": count}


def status_name(key: str, tables: Tables) -> str:
    """The GM may have deleted the row since the status took hold."""
    return tables.statuses[key].name if key in tables.statuses else gettext("Former status")


def statuses(sheet: Sheet, tables: Tables) -> list[Suffered]:
    lowered = {key: ", ".join(rule.lowers) for key, rule in tables.statuses.items()}
    return [
        Suffered(
            key,
            status_name(key, tables),
            status.difficulty,
            lowered.get(key, ""),
            _cured_at(status.difficulty, tables),
        )
        for key, status in sorted(sheet.statuses.items())
    ]


def _cured_at(difficulty: int | None, tables: Tables) -> int | None:
    if difficulty is None:
        return None
    return next(total for total in count(difficulty) if fukai.overcomes(total, difficulty, tables))


def does(thing: Talent | Equipment | Spell | Effect, tables: Tables) -> str:
    """What a talent, an item, a spell or its effect does in play, in one line."""
    if isinstance(thing, Effect):
        return _lasting(_steps(thing.attribute, thing.steps), thing.until)
    parts = _spell(thing) if isinstance(thing, Spell) else _bonus(thing, tables)
    if isinstance(thing, Equipment):
        parts = iter([*parts, *_equipment(thing, tables)])
    return " · ".join(parts)


def lines(things: Mapping[str, Thing], tables: Tables) -> list[Line[Thing]]:
    """By name, since a database may not keep the order of a sheet's keys."""
    ordered = sorted(things, key=lambda key: (name_key(things[key].name), key))
    return [Line(key, things[key], does(things[key], tables)) for key in ordered]


def _names(keys: Iterable[str], rows: Mapping[str, fukai.CommonCheck | fukai.StatusRule]) -> str:
    return ", ".join(rows[key].name for key in keys if key in rows)


def _bonus(thing: Talent | Equipment, tables: Tables) -> Iterator[str]:
    if thing.bonus:
        checks = _names(thing.checks, tables.checks) or gettext("where it applies")
        yield f"{signed(thing.bonus)} {checks}"


def _equipment(item: Equipment, tables: Tables) -> Iterator[str]:
    if weapon := item.weapon:
        damage = weapon.damage + (f" {signed(weapon.bonus)}" if weapon.bonus else "")
        dice = {"attack": f"{weapon.first} + {weapon.second}", "damage": damage}
        yield gettext("attack %(attack)s, damage %(damage)s") % dice
    if item.armour:
        yield gettext("armour %(armour)s") % {"armour": item.armour}
    if item.sleepers:
        beds = ngettext("beds %(count)s person", "beds %(count)s people", item.sleepers)
        yield beds % {"count": item.sleepers}
    if cured := _names(item.cures, tables.statuses):
        yield gettext("cures: %(statuses)s") % {"statuses": cured}


def _spell(spell: Spell) -> Iterator[str]:
    yield f"{spell.cost} PE"
    if spell.attribute:
        yield _lasting(_steps(spell.attribute, spell.steps), spell.until, spell.rounds)
    if spell.healing:
        yield gettext("heals d%(sides)s PV") % {"sides": spell.healing}


def _lasting(steps: str, until: fukai.Until, rounds: int | None = None) -> str:
    if rounds:
        length = ngettext("for %(count)s round", "for %(count)s rounds", rounds)
        return f"{steps} {length % {'count': rounds}}"
    return steps if until == fukai.Until.ENDED else f"{steps} {UNTIL[until]}"


def _steps(attribute: str, steps: int) -> str:
    text = ngettext("%(attribute)s %(steps)s step", "%(attribute)s %(steps)s steps", abs(steps))
    return text % {"attribute": attribute, "steps": signed(steps)}


def _cause(step: Modifier) -> str:
    name = gettext("Top form") if step.source == Source.CONDITION else step.name
    return f"{signed(step.value)} {name}"


def _dice(sheet: Sheet, tables: Tables) -> list[dict[str, object]]:
    return [
        {"die": die, "name": ATTRIBUTES[die.attribute], "causes": list(map(_cause, die.steps))}
        for die in fukai.current_dice(sheet, tables)
    ]


def _checks(sheet: Sheet, tables: Tables) -> tuple[tuple[str, fukai.CommonCheck, int, int], ...]:
    sides = {die.attribute: die.sides for die in fukai.current_dice(sheet, tables)}
    return tuple(
        (key, check, sides[check.first], sides[check.second])
        for key, check in tables.checks.items()
        if key not in WITH_THEIR_OWN_FORM
    )


def whole_sheet(sheet: Sheet, tables: Tables) -> dict[str, object]:
    """A template calls the lists that it shows, so one corner of the sheet pays for no other."""
    return {
        "values": sheet,
        "type": TYPES[sheet.type] if sheet.type else "",
        "dice": cache(lambda: _dice(sheet, tables)),
        "alerts": fukai.warnings(sheet),
        "armour": fukai.armour_of(sheet),
        "checks": cache(lambda: _checks(sheet, tables)),
        "statuses": cache(lambda: statuses(sheet, tables)),
        "talents": cache(lambda: lines(sheet.talents, tables)),
        "gear": cache(lambda: lines(sheet.items, tables)),
        "spells": cache(lambda: lines(sheet.spells, tables)),
        "effects": cache(lambda: lines(sheet.effects, tables)),
    }
