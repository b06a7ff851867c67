"""Throws that are made thousands of times, as in a forecast."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from rules.dice.rollers import Roller

R = TypeVar("R")


class Remembered(Generic[R]):
    """A throw whose result depends only on its faces, worked out once for each set of them."""

    def __init__(self, throw: Callable[[Roller], R]) -> None:
        self._throw = throw
        self._next_die: dict[tuple[int, ...], int] = {}
        self._results: dict[tuple[int, ...], R] = {}

    def __call__(self, roller: Roller) -> R:
        faces: tuple[int, ...] = ()
        while sides := self._next_die.get(faces):
            faces += (roller.face(sides),)
        if faces in self._results:
            return self._results[faces]
        resumed = _Resumed(faces, roller, self._next_die)
        result = self._throw(resumed)
        self._results[resumed.faces] = result
        return result


@dataclass
class _Resumed:
    """Gives the faces already thrown, then new ones, and notes which die each was."""

    thrown: tuple[int, ...]
    roller: Roller
    next_die: dict[tuple[int, ...], int]
    faces: tuple[int, ...] = ()

    def face(self, sides: int) -> int:
        place = len(self.faces)
        self.next_die[self.faces] = sides
        face = self.thrown[place] if place < len(self.thrown) else self.roller.face(sides)
        self.faces += (face,)
        return face
