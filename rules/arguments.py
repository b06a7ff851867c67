"""Checks on what a caller passes in, so that a bad value is a `RuleError` and nothing else."""

from collections.abc import Mapping
from enum import StrEnum
from typing import TypeVar

from rules.dice import Roller
from rules.errors import RuleError

MAX_AMOUNT = 1_000_000_000

Member = TypeVar("Member", bound=StrEnum)
Value = TypeVar("Value")


def member(kind: type[Member], value: object, name: str) -> Member:
    """The member of `kind` that `value` is, or spells."""
    if isinstance(value, str):
        try:
            return kind(value)
        except ValueError:
            pass
    raise RuleError("bad_value", name=name, value=value)


def whole(value: object, name: str, low: int = -MAX_AMOUNT, high: int = MAX_AMOUNT) -> int:
    """A whole number from `low` to `high`. Booleans are not numbers."""
    if not isinstance(value, int) or isinstance(value, bool):
        raise RuleError("bad_value", name=name, value=value)
    if not low <= value <= high:
        raise RuleError("out_of_range", name=name, value=value, minimum=low, maximum=high)
    return value


def instance(value: Value, kind: type | tuple[type, ...], name: str) -> Value:
    if not isinstance(value, kind):
        raise RuleError("bad_value", name=name, value=value)
    return value


def mapping(value: Mapping[str, Value] | None, name: str) -> dict[str, Value]:
    """A copy of a mapping by key, where `None` stands for an empty one."""
    if value is None:
        return {}
    return {instance(key, str, name): item for key, item in instance(value, Mapping, name).items()}


def thrown(roller: Roller, dice: tuple[int, ...]) -> tuple[int, ...]:
    """A face for each of `dice`, in order."""
    if not callable(getattr(roller, "face", None)):
        raise RuleError("bad_value", name="roller", value=roller)
    return tuple(roller.face(sides) for sides in dice)


def settle(frozen: object, **fields: object) -> None:
    """Store checked values on a frozen dataclass, from its `__post_init__`."""
    for name, value in fields.items():
        object.__setattr__(frozen, name, value)
