"""What dice notation says, once it is read: a sum of parts."""

from enum import Enum
from typing import NamedTuple


class Explosion(Enum):
    """When a die on its top face brings another: `4d6!kh3` before choosing, `4d6kh3!` after."""

    BEFORE = "before"
    AFTER = "after"


class Pool(NamedTuple):
    """Like dice, of which the `keep` highest or lowest count, each for at least `minimum`."""

    dice: int
    sides: int
    keep: int
    highest: bool = True
    minimum: int = 1
    explosion: Explosion | None = None
    keeps_extra: bool = True
    """Whether `keep` grows with each die that an explosion brings, as in `4d6!dl1`."""


class Part(NamedTuple):
    """A `pool`, a bracketed `group` or else a `number`; by a `factor`, and by each of `times`."""

    sign: int = 1
    number: int = 0
    pool: Pool | None = None
    group: tuple["Part", ...] = ()
    factor: int = 1
    times: tuple["Part", ...] = ()
    label: str = ""


class Expression(NamedTuple):
    parts: tuple[Part, ...]
    written: str
    """Its normal form, without the comment."""
    comment: str
    dice: int
    """How many it throws, before any explodes."""


def pools(parts: tuple[Part, ...]) -> list[Pool]:
    """In the order in which they are thrown."""
    found = []
    for part in parts:
        found += [part.pool] if part.pool else pools(part.group)
        found += pools(part.times)
    return found
