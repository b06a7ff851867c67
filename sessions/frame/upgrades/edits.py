"""The ways in which stored JSON can change shape.

An edit is declared once, on the whole value. The journal holds only parts of values, each with its
path, so every edit also applies to a part.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from campaigns.codec import Json
from sessions.frame.journal.documents import Path, split

EACH = "*"
"""In an edit's path, every key of an object or every item of a list."""


class Shape(NamedTuple):
    """All the stored values of one kind."""

    family: str
    kind: str


def characters(game: str) -> Shape:
    """The paths into their sheets start with "sheet"."""
    return Shape("character", game)


def pieces(kind: str) -> Shape:
    return Shape("piece", kind)


def facts(kind: str) -> Shape:
    return Shape("facts", kind)


@dataclass(frozen=True)
class Edit:
    shape: Shape
    at: str
    """The path of what it replaces; empty for the whole value."""

    def replaced(self, value: Json) -> Json:
        raise NotImplementedError

    def new_path(self, path: Path) -> Path:
        return path

    def new_value(self, path: Path, value: Json) -> Json:
        """What becomes of the part that was stored under `path`."""
        if len(path) > len(self._keys) or not self._leads_along(path):
            return value
        return self._within(value, self._keys[len(path) :])

    @cached_property
    def _keys(self) -> Path:
        return split(self.at)

    def _leads_along(self, path: Path) -> bool:
        return all(wanted in {EACH, key} for wanted, key in zip(self._keys, path, strict=False))

    def _within(self, value: Json, keys: Path) -> Json:
        if not keys:
            return self.replaced(value)
        wanted, rest = keys[0], keys[1:]
        if isinstance(value, list) and wanted == EACH:
            return [self._within(item, rest) for item in value]
        if not isinstance(value, dict):
            return value
        return {
            key: self._within(part, rest) if wanted in {EACH, key} else part
            for key, part in value.items()
        }


@dataclass(frozen=True)
class Rename(Edit):
    """A field of the object at `at` takes another name."""

    old: str
    new: str

    def replaced(self, value: Json) -> Json:
        if not isinstance(value, dict):
            return value
        return {self.new if key == self.old else key: part for key, part in value.items()}

    def new_path(self, path: Path) -> Path:
        depth = len(self._keys)
        if self._leads_along(path) and path[depth : depth + 1] == (self.old,):
            return (*path[:depth], self.new, *path[depth + 1 :])
        return path


@dataclass(frozen=True)
class Add(Edit):
    """The object at `at` gains a field, unless it has it."""

    field: str
    value: Json

    def replaced(self, value: Json) -> Json:
        return {self.field: self.value, **value} if isinstance(value, dict) else value


@dataclass(frozen=True)
class Convert(Edit):
    """A number, a text or a list is written anew. Not an object: the journal splits those."""

    convert: Callable[[Json], Json]

    def replaced(self, value: Json) -> Json:
        return self.convert(value)
