"""Rolling dice notation."""

from dataclasses import dataclass
from functools import lru_cache

from rules.dice.formatting import write, write_part
from rules.dice.grammar import Part, parse
from rules.dice.rollers import Roller


@dataclass(frozen=True, slots=True)
class Die:
    sides: int
    face: int
    kept: bool = True


@dataclass(frozen=True, slots=True)
class Term:
    """One term of the sum. `notation` has no sign, `value` has; a plain number has no dice."""

    notation: str
    sign: int
    value: int
    dice: tuple[Die, ...] = ()
    factor: int = 1


@dataclass(frozen=True, slots=True)
class Roll:
    notation: str
    total: int
    terms: tuple[Term, ...]

    @property
    def dice(self) -> tuple[Die, ...]:
        return tuple(die for term in self.terms for die in term.dice)


def roll(notation: str, *, roller: Roller) -> Roll:
    """Roll notation such as `2d6+1`, `d%` or `4d6kh3`, from left to right."""
    parts = parse(notation)
    terms = tuple([_roll_part(part, roller) for part in parts])
    return Roll(_written(parts), sum([term.value for term in terms]), terms)


def dice_in(notation: str) -> tuple[int, ...]:
    """The sides of each die that `roll` would ask for, in order."""
    return tuple(part.sides for part in parse(notation) for _ in range(part.dice))


# Frozen values are slow to build and safe to share, so the usual ones are built once.
_die = lru_cache(maxsize=1024)(Die)
_written = lru_cache(maxsize=512)(write)


def _roll_part(part: Part, roller: Roller) -> Term:
    return _term(part, tuple([roller.face(part.sides) for _ in range(part.dice)]))


@lru_cache(maxsize=1024)
def _term(part: Part, faces: tuple[int, ...]) -> Term:
    ranked = sorted(range(part.dice), key=faces.__getitem__, reverse=part.highest)
    kept = set(ranked[: part.keep])
    dice = tuple([_die(part.sides, face, index in kept) for index, face in enumerate(faces)])
    value = part.number + part.factor * sum([faces[index] for index in kept])
    return Term(write_part(part), part.sign, part.sign * value, dice, part.factor)
