"""Rolling dice notation."""

from dataclasses import dataclass
from functools import lru_cache
from math import prod

from rules.dice.formatting import write_part
from rules.dice.grammar import MAX_DICE, parse
from rules.dice.parts import Explosion, Part, Pool, pools
from rules.dice.rollers import Roller
from rules.errors import RuleError


@dataclass(frozen=True, slots=True)
class Die:
    """`face` is what it showed. Under a minimum, it counts for `raised_to` instead."""

    sides: int
    face: int
    kept: bool = True
    exploded: bool = False
    raised_to: int = 0


@dataclass(frozen=True, slots=True)
class Term:
    """One term of the sum. `notation` has no sign, `value` has.

    It is `dice`, or a bracketed `group`, or else a plain number; multiplied by `factor` and by
    each of `times`.
    """

    notation: str
    sign: int
    value: int
    dice: tuple[Die, ...] = ()
    factor: int = 1
    label: str = ""
    group: tuple["Term", ...] = ()
    times: tuple["Term", ...] = ()


@dataclass(frozen=True, slots=True)
class Roll:
    notation: str
    total: int
    terms: tuple[Term, ...]
    comment: str = ""

    @property
    def dice(self) -> tuple[Die, ...]:
        """Every die, in the order in which it was thrown."""
        return _dice_of(self.terms)


def _dice_of(terms: tuple[Term, ...]) -> tuple[Die, ...]:
    return tuple(die for term in terms for die in term.dice + _dice_of(term.group + term.times))


def roll(notation: str, *, roller: Roller) -> Roll:
    """Roll notation such as `2d6+1`, `d%`, `4d6kh3` or `(d6!+2)*3`, from left to right."""
    parts, written, comment, dice = parse(notation)
    terms = _Throw(roller, spare=MAX_DICE - dice).terms(parts)
    return Roll(written, sum([term.value for term in terms]), terms, comment)


def dice_in(notation: str) -> tuple[int, ...]:
    """The sides of each die that `roll` would ask for, in order, if none exploded."""
    return tuple(pool.sides for pool in pools(parse(notation).parts) for _ in range(pool.dice))


class _Throw:
    """One roll under way, with the number of dice that explosions may still bring."""

    def __init__(self, roller: Roller, *, spare: int) -> None:
        self.roller = roller
        self.spare = spare

    def terms(self, parts: tuple[Part, ...]) -> tuple[Term, ...]:
        return tuple([self.term(part) for part in parts])

    def term(self, part: Part) -> Term:
        faces = self.faces(part.pool) if part.pool else ()
        if part.group or part.times:
            return _term(part, faces, self.terms(part.group), self.terms(part.times))
        return _term(part, faces, (), ())

    def faces(self, pool: Pool) -> tuple[int, ...]:
        faces = [self.roller.face(pool.sides) for _ in range(pool.dice)]
        if pool.explosion:
            live = _kept(pool, faces) if pool.explosion is Explosion.AFTER else range(pool.dice)
            owed = sum(faces[index] == pool.sides for index in live)
            while owed:
                if not self.spare:
                    raise RuleError("too_many_explosions", limit=MAX_DICE)
                self.spare -= 1
                faces.append(self.roller.face(pool.sides))
                owed -= faces[-1] != pool.sides
        return tuple(faces)


def _kept(pool: Pool, faces: list[int] | tuple[int, ...]) -> set[int]:
    """The places of the dice that count."""
    rivals = pool.dice if pool.explosion is Explosion.AFTER else len(faces)
    keep = pool.keep + (rivals - pool.dice if pool.keeps_extra else 0)
    ranked = sorted(range(rivals), key=faces.__getitem__, reverse=pool.highest)
    return {*ranked[:keep], *range(rivals, len(faces))}


def _judged(pool: Pool, faces: tuple[int, ...]) -> tuple[Die, ...]:
    kept, dice = _kept(pool, faces), []
    for index, face in enumerate(faces):
        counts = index in kept
        live = pool.explosion is Explosion.BEFORE or (counts and pool.explosion is not None)
        raised_to = pool.minimum if counts and face < pool.minimum else 0
        dice.append(_die(pool.sides, face, counts, live and face == pool.sides, raised_to))
    return tuple(dice)


# Frozen values are slow to build and safe to share, so the usual ones are built once.
_die = lru_cache(maxsize=1024)(Die)


@lru_cache(maxsize=1024)
def _term(
    part: Part, faces: tuple[int, ...], group: tuple[Term, ...], times: tuple[Term, ...]
) -> Term:
    dice = _judged(part.pool, faces) if part.pool else ()
    value = part.number + sum([die.raised_to or die.face for die in dice if die.kept])
    value += sum([term.value for term in group])
    value *= part.sign * part.factor * prod([term.value for term in times])
    return Term(write_part(part), part.sign, value, dice, part.factor, part.label, group, times)
