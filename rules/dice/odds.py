"""Exact odds, found by running a rule over every face of its dice."""

from collections import Counter
from collections.abc import Callable, Hashable
from fractions import Fraction
from functools import lru_cache, partial
from itertools import product
from math import prod
from typing import TypeVar

from rules.errors import RuleError

Result = TypeVar("Result", bound=Hashable)

MAX_THROWS = 1_000_000
MAX_DEPTH = 100


def face_odds(
    dice: tuple[int, ...], judge: Callable[..., Result], *arguments: Hashable
) -> dict[Result, Fraction]:
    """The chance of each value of `judge(*arguments, faces)` over every throw of `dice`.

    Answers are cached: pass a module-level function, and what varies as `arguments`.
    """
    return dict(_face_odds(dice, judge, *arguments))


def exact_odds(resolve: Callable[..., Result], *arguments: Hashable) -> dict[Result, Fraction]:
    """The chance of each value of `resolve(*arguments, roller)`, cached like `face_odds`.

    For a rule whose later dice depend on its earlier ones.
    """
    return dict(_exact_odds(resolve, *arguments))


@lru_cache(maxsize=4096, typed=True)
def _face_odds(
    dice: tuple[int, ...], judge: Callable[..., Result], *arguments: Hashable
) -> dict[Result, Fraction]:
    throws = prod(dice)
    if throws > MAX_THROWS:
        raise RuleError("too_many_throws", limit=MAX_THROWS)
    faces = product(*(range(1, sides + 1) for sides in dice))
    counts = Counter(map(partial(judge, *arguments), faces))
    return {result: Fraction(count, throws) for result, count in counts.items()}


@lru_cache(maxsize=4096, typed=True)
def _exact_odds(resolve: Callable[..., Result], *arguments: Hashable) -> dict[Result, Fraction]:
    odometer = _Odometer()
    counts: Counter[tuple[Result, int]] = Counter()
    for _ in range(MAX_THROWS):
        counts[resolve(*arguments, odometer), prod(odometer.dice)] += 1
        if not odometer.advance():
            break
    else:
        raise RuleError("too_many_throws", limit=MAX_THROWS)
    odds: dict[Result, Fraction] = {}
    for (result, throws), count in counts.items():
        chance = Fraction(count, throws)
        odds[result] = odds[result] + chance if result in odds else chance
    return odds


class _Odometer:
    """A roller that gives each possible sequence of faces in turn."""

    def __init__(self) -> None:
        self.dice: list[int] = []
        self._faces: list[int] = []
        self._next = 0

    def face(self, sides: int) -> int:
        index = self._next
        if index == len(self._faces):
            if index == MAX_DEPTH:
                raise RuleError("too_many_dice", limit=MAX_DEPTH)
            self.dice.append(sides)
            self._faces.append(1)
        self._next = index + 1
        return self._faces[index]

    def advance(self) -> bool:
        """Turn to the next sequence; false once all have been given."""
        self._next = 0
        while self._faces and self._faces[-1] == self.dice[-1]:
            self._faces.pop()
            self.dice.pop()
        if self._faces:
            self._faces[-1] += 1
        return bool(self._faces)
