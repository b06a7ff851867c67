"""A check: two dice and a bonus against a difficulty."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction

from rules.arguments import thrown, whole
from rules.dice import Roller, face_odds
from rules.errors import RuleError
from rules.fukai.attributes import require_die
from rules.fukai.stock import STOCK
from rules.fukai.tables import Tables


class Outcome(StrEnum):
    CRITICAL = "critical"
    SUCCESS = "success"
    NARROW = "narrow"
    FAILURE = "failure"
    FUMBLE = "fumble"

    @property
    def succeeded(self) -> bool:
        return self not in (_FAILURE, _FUMBLE)


# Odds judge every throw, and reading a member off its class is slow.
_CRITICAL, _SUCCESS, _NARROW, _FAILURE, _FUMBLE = Outcome


@dataclass(frozen=True)
class Check:
    """Without a difficulty there is no margin, and no outcome but a critical or a fumble."""

    dice: tuple[int, ...]
    faces: tuple[int, ...]
    bonus: int
    total: int
    difficulty: int | None = None
    outcome: Outcome | None = None
    margin: int | None = None

    @property
    def succeeded(self) -> bool:
        return self.outcome is not None and self.outcome.succeeded

    @property
    def fumbled(self) -> bool:
        return self.outcome == Outcome.FUMBLE


def outcome_of(
    dice: tuple[int, ...], difficulty: int | None, bonus: int, faces: tuple[int, ...]
) -> Outcome | None:
    """A critical succeeds and a fumble fails, whatever the total. One die alone has neither."""
    if faces == (1, 1):
        return _FUMBLE
    if faces == dice and len(dice) == 2:
        return _CRITICAL
    if difficulty is None:
        return None
    margin = sum(faces) + bonus - difficulty
    return _SUCCESS if margin > 0 else _FAILURE if margin < 0 else _NARROW


def check(
    dice: Sequence[int], difficulty: int | None = None, bonus: int = 0, *, roller: Roller
) -> Check:
    """Roll one or two dice, given by their sides."""
    dice = require_check(dice, difficulty, bonus)
    faces = thrown(roller, dice)
    total = sum(faces) + bonus
    margin = None if difficulty is None else total - difficulty
    outcome = outcome_of(dice, difficulty, bonus, faces)
    return Check(dice, faces, bonus, total, difficulty, outcome, margin)


def odds(
    dice: Sequence[int], difficulty: int | None = None, bonus: int = 0
) -> dict[Outcome, Fraction]:
    """The exact chance of each outcome; without a difficulty, of a critical and a fumble."""
    dice = require_check(dice, difficulty, bonus)
    chances = face_odds(dice, outcome_of, dice, difficulty, bonus)
    outcomes = (_CRITICAL, _FUMBLE) if difficulty is None else _OUTCOMES
    return {outcome: chances.get(outcome, _NEVER) for outcome in outcomes}


_OUTCOMES = tuple(Outcome)
_NEVER = Fraction(0)


def success_chance(chances: Mapping[Outcome, Fraction]) -> Fraction:
    """Criticals, successes and narrow successes together."""
    return sum((p for outcome, p in chances.items() if Outcome(outcome).succeeded), _NEVER)


def quality(result: Check, tables: Tables = STOCK) -> str | None:
    """The key of the quality that the margin falls in. A critical or a fumble has none."""
    margin = result.margin
    if margin is None or result.outcome in (Outcome.CRITICAL, Outcome.FUMBLE):
        return None
    for key, band in sorted(tables.qualities.items()):
        if (band.low is None or band.low <= margin) and (band.high is None or margin <= band.high):
            return key
    return None


def under_secret_difficulty(result: Check) -> Check:
    """What a player may know: no difficulty, no margin, and a narrow success reads as a success."""
    outcome = Outcome.SUCCESS if result.outcome == Outcome.NARROW else result.outcome
    return replace(result, difficulty=None, margin=None, outcome=outcome)


def require_check(dice: Sequence[int], difficulty: int | None, bonus: int) -> tuple[int, ...]:
    if not isinstance(dice, tuple | list) or len(dice) not in (1, 2):
        raise RuleError("one_or_two_dice")
    if difficulty is not None:
        whole(difficulty, "difficulty")
    whole(bonus, "bonus")
    return tuple(map(require_die, dice))
