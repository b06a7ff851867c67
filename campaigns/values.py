"""Named values whose type only the reader knows: a form's, a request's terms, a table's row.

Each is checked as it is read, so a wrong guess fails there rather than further on.
"""

from collections.abc import Mapping
from enum import Enum
from typing import TypeVar, overload

T = TypeVar("T")

Values = Mapping[str, object]


def checked(value: object, kind: type[T]) -> T:
    """`value` as a `kind`. An enumeration is also read from what it is stored as."""
    if isinstance(value, kind):
        return value
    if issubclass(kind, Enum):
        return kind(value)
    raise TypeError(f"{value!r} is not a {kind.__name__}")


def listed(value: object, kind: type[T]) -> list[T]:
    if not isinstance(value, list | tuple):
        raise TypeError(f"{value!r} is not a list")
    return [checked(one, kind) for one in value]


def needed(values: Values, name: str, kind: type[T]) -> T:
    return checked(values[name], kind)


@overload
def optional(values: Values, name: str, kind: type[T]) -> T | None: ...
@overload
def optional(values: Values, name: str, kind: type[T], default: T) -> T: ...
def optional(values: Values, name: str, kind: type[T], default: T | None = None) -> T | None:
    """`default` for a value that is absent, None or an empty text."""
    value = values.get(name)
    return default if value is None or value == "" else checked(value, kind)


def several(values: Values, name: str, kind: type[T]) -> list[T]:
    """A list of `kind`, empty if it is absent."""
    return listed(values.get(name) or [], kind)
