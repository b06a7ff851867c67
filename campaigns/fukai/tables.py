"""Fukai's tables, and how their rows become what the rules play with."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any, TypeVar

from campaigns.fukai.character_tables import EQUIPMENT, STATUSES, TALENTS
from campaigns.fukai.check_tables import CHECKS, DIFFICULTIES, QUALITIES
from campaigns.fukai.travel_tables import LANDSCAPES, PROBLEMS, TRANSPORTS, WEATHER
from campaigns.fukai.value_tables import CREATION, LEVELS, OPTIONS
from campaigns.tables.names import Book, Row
from rules import fukai
from rules.fukai import Attribute

Entry = TypeVar("Entry")

TABLES = (
    PROBLEMS,
    LANDSCAPES,
    WEATHER,
    TRANSPORTS,
    DIFFICULTIES,
    QUALITIES,
    CHECKS,
    STATUSES,
    TALENTS,
    EQUIPMENT,
    CREATION,
    LEVELS,
    OPTIONS,
)


def playable(book: Book) -> fukai.Tables:
    return fukai.Tables(
        problems=_by_key(book["problems"], _problem),
        landscapes=_by_key(book["landscapes"], _landscape),
        weather=_by_key(book["weather"], fukai.Weather),
        transports=_by_key(book["transports"], fukai.Transport),
        difficulties=_by_key(book["difficulties"], fukai.Difficulty),
        qualities=_by_key(book["qualities"], fukai.Quality),
        checks=_by_key(book["checks"], _check),
        statuses=_by_key(book["statuses"], _status),
        talents=_by_key(book["talents"], fukai.Talent),
        equipment=_by_key(book["equipment"], _item),
        creation=fukai.Creation(**CREATION.values_of(book["creation"][0])),
        levels=fukai.Levels(**LEVELS.values_of(book["levels"][0])),
        **OPTIONS.values_of(book["options"][0]),
    )


def _by_key(rows: list[Row], build: Callable[..., Entry]) -> dict[str, Entry]:
    return {row["key"]: build(**_frozen(row)) for row in rows}


def _frozen(row: Row) -> Row:
    cells = ((name, value) for name, value in row.items() if name != "key")
    return {name: tuple(value) if isinstance(value, list) else value for name, value in cells}


def _problem(attributes: tuple[str, ...], **rest: Any) -> fukai.Problem:
    first, second = map(Attribute, attributes) if attributes else (None, None)
    return fukai.Problem(first=first, second=second, **rest)


def _landscape(multiplier: str, **rest: Any) -> fukai.Landscape:
    return fukai.Landscape(multiplier=Fraction(multiplier), **rest)


def _check(attributes: tuple[str, str], name: str) -> fukai.CommonCheck:
    first, second = map(Attribute, attributes)
    return fukai.CommonCheck(first, second, name)


def _status(kind: str, lowers: tuple[str, ...], name: str) -> fukai.StatusRule:
    return fukai.StatusRule(fukai.StatusKind(kind), tuple(map(Attribute, lowers)), name)


def _item(
    attack: tuple[str, ...], damage: str | None, damage_bonus: int, **rest: Any
) -> fukai.Equipment:
    if damage is None:
        return fukai.Equipment(**rest)
    first, second = map(Attribute, attack)
    return fukai.Equipment(
        weapon=fukai.Weapon(first, second, Attribute(damage), damage_bonus), **rest
    )
