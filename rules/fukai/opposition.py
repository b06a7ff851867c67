"""Opposed checks."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from rules.dice import Roller, face_odds
from rules.errors import RuleError
from rules.fukai.checks import Check, check, require_check

MAX_ROUNDS = 100


@dataclass(frozen=True)
class Opposed:
    """Every round, each with the first side's check and then the second's."""

    rounds: tuple[tuple[Check, Check], ...]
    winner: int

    @property
    def fumbles(self) -> tuple[int, int]:
        """How often each side fumbled: the `times` of `pay_fumble`."""
        return sum(a.fumbled for a, _ in self.rounds), sum(b.fumbled for _, b in self.rounds)


def round_winner(first: int, second: int) -> int | None:
    """Only totals decide: 0, 1, or None on a tie."""
    return None if first == second else int(second > first)


def opposed(
    first: Sequence[int], second: Sequence[int], bonuses: Sequence[int] = (0, 0), *, roller: Roller
) -> Opposed:
    """The higher total wins. The first side rolls first."""
    _require_sides(first, second, bonuses)
    opening = check(first, None, bonuses[0], roller=roller)
    return settle(opening, check(second, None, bonuses[1], roller=roller), roller=roller)


def settle(first: Check, second: Check, *, roller: Roller) -> Opposed:
    """Finish from two checks already rolled. On a tie, both roll again without modifiers."""
    rounds = [(first, second)]
    while (winner := round_winner(first.total, second.total)) is None:
        if len(rounds) == MAX_ROUNDS:
            raise RuleError("endless_tie", limit=MAX_ROUNDS)
        first, second = check(first.dice, roller=roller), check(second.dice, roller=roller)
        rounds.append((first, second))
    return Opposed(tuple(rounds), winner)


def opposed_odds(
    first: Sequence[int], second: Sequence[int], bonuses: Sequence[int] = (0, 0)
) -> tuple[Fraction, Fraction]:
    """Each side's exact chance of winning, however many ties it takes."""
    _require_sides(first, second, bonuses)
    opening = _round_odds(first, second, bonuses[0] - bonuses[1])
    again = _round_odds(first, second, 0)
    wins = opening[0] + opening[None] * again[0] / (again[0] + again[1])
    return wins, 1 - wins


def _round_odds(
    first: Sequence[int], second: Sequence[int], lead: int
) -> dict[int | None, Fraction]:
    chances: dict[int | None, Fraction] = dict.fromkeys((0, 1, None), Fraction(0))
    theirs = face_odds(tuple(second), sum)
    for total, chance in face_odds(tuple(first), sum).items():
        for other, other_chance in theirs.items():
            chances[round_winner(total + lead, other)] += chance * other_chance
    return chances


def _require_sides(first: Sequence[int], second: Sequence[int], bonuses: Sequence[int]) -> None:
    if not isinstance(bonuses, tuple | list) or len(bonuses) != 2:
        raise RuleError("bad_value", name="bonuses", value=bonuses)
    require_check(first, None, bonuses[0])
    require_check(second, None, bonuses[1])
