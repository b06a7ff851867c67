"""Where faces come from: chance, a seed, or a list."""

import random
from collections import deque
from collections.abc import Iterable
from typing import Protocol

from rules.errors import RuleError


class Roller(Protocol):
    def face(self, sides: int) -> int:
        """Roll one die: a whole number from 1 to `sides`."""
        ...


def _require_sides(sides: int) -> None:
    if type(sides) is not int or sides < 1:
        raise RuleError("bad_die", sides=sides)


class _Generated:
    def __init__(self, source: random.Random) -> None:
        self._bits = source.getrandbits

    def face(self, sides: int) -> int:
        _require_sides(sides)
        # Drawing again, where a modulo would favour the low faces, keeps the die fair.
        width = (sides - 1).bit_length()
        while (drawn := self._bits(width)) >= sides:
            pass
        return drawn + 1


class Secure(_Generated):
    """Faces from the operating system's secure source."""

    def __init__(self) -> None:
        super().__init__(random.SystemRandom())


class Seeded(_Generated):
    """The same faces for the same seed."""

    def __init__(self, seed: int | str) -> None:
        if not isinstance(seed, int | str):
            raise RuleError("bad_value", name="seed", value=seed)
        super().__init__(random.Random(seed))


class Scripted:
    """Given faces, in order: real dice read off the table, or a test's."""

    def __init__(self, faces: Iterable[int]) -> None:
        if not isinstance(faces, Iterable):
            raise RuleError("bad_value", name="faces", value=faces)
        self._faces = deque(faces)

    @property
    def remaining(self) -> int:
        """How many faces have not been used."""
        return len(self._faces)

    def face(self, sides: int) -> int:
        _require_sides(sides)
        if not self._faces:
            raise RuleError("out_of_faces", sides=sides)
        face = self._faces[0]
        if type(face) is not int or not 1 <= face <= sides:
            raise RuleError("bad_face", face=face, sides=sides)
        return self._faces.popleft()
