"""Refusing arguments that are not what a rule expects."""

from collections.abc import Mapping
from fractions import Fraction
from typing import TypeVar

from rules.errors import RuleError

Row = TypeVar("Row")


def positive(value: object, name: str) -> Fraction:
    """An exact number above zero. A float is refused: 1/3 has none."""
    if type(value) is not int and type(value) is not Fraction:
        raise RuleError("bad_value", name=name, value=value)
    if value <= 0:
        raise RuleError("not_positive", name=name)
    return Fraction(value)


def flag(value: object, name: str) -> bool:
    if not isinstance(value, bool):
        raise RuleError("bad_value", name=name, value=value)
    return value


def row(rows: Mapping[str, Row], key: str, name: str) -> Row:
    if not isinstance(key, str) or key not in rows:
        raise RuleError("unknown_key", name=name, key=key)
    return rows[key]


def without(rows: Mapping[str, Row], *keys: str) -> dict[str, Row]:
    return {key: value for key, value in rows.items() if key not in keys}
