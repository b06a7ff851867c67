"""Checks: one die, at or under the modified score."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from rules.arguments import member, thrown, whole
from rules.dice import Roller, face_odds
from rules.histoire_veritable.tables import MAX_SCORE

CRITICAL_MARGIN = 8


class Difficulty(StrEnum):
    """Immanquable, Aisée, Facile, Normale, Difficile, Ardue, Irréalisable."""

    UNMISSABLE = "unmissable"
    VERY_EASY = "very_easy"
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    ARDUOUS = "arduous"
    IMPOSSIBLE = "impossible"

    @property
    def modifier(self) -> int:
        return 3 - tuple(Difficulty).index(self)


def modifier_of(difficulty: str) -> int:
    """From +3 for Immanquable to −3 for Irréalisable."""
    return member(Difficulty, difficulty, "difficulty").modifier


def difficulty_of(modifier: int) -> Difficulty:
    return tuple(Difficulty)[3 - whole(modifier, "modifier", -3, 3)]


class Outcome(StrEnum):
    CRITICAL_SUCCESS = "critical_success"
    SUCCESS = "success"
    FAILURE = "failure"
    CRITICAL_FAILURE = "critical_failure"


@dataclass(frozen=True)
class Check:
    """`margin` is the distance from the die to the modified score, from 0 to 8."""

    score: int
    modifier: int
    face: int
    success: bool
    margin: int
    critical: bool

    @property
    def target(self) -> int:
        """The modified score."""
        return self.score + self.modifier

    @property
    def outcome(self) -> Outcome:
        if self.success:
            return Outcome.CRITICAL_SUCCESS if self.critical else Outcome.SUCCESS
        return Outcome.CRITICAL_FAILURE if self.critical else Outcome.FAILURE


def _judge(score: int, modifier: int, faces: tuple[int, ...]) -> Check:
    (face,) = faces
    gap = score + modifier - face
    margin = min(abs(gap), CRITICAL_MARGIN)
    return Check(score, modifier, face, gap >= 0, margin, margin == CRITICAL_MARGIN)


def _terms(score: int, modifier: int) -> tuple[int, int]:
    return whole(score, "score", 0, MAX_SCORE), whole(modifier, "modifier", -3, 3)


def check(score: int, modifier: int = 0, *, roller: Roller) -> Check:
    """No face succeeds or fails by itself. A margin of 8 or more is a critical, and counts as 8."""
    return _judge(*_terms(score, modifier), thrown(roller, (6,)))


def possible_checks(score: int, modifier: int = 0) -> dict[Check, Fraction]:
    """What each face of the die would give, with its chance."""
    return face_odds((6,), _judge, *_terms(score, modifier))


def odds(score: int, modifier: int = 0) -> dict[Outcome, Fraction]:
    """The chance of each of the four outcomes."""
    chances = dict.fromkeys(Outcome, Fraction(0))
    for result, chance in possible_checks(score, modifier).items():
        chances[result.outcome] += chance
    return chances


def success_chance(score: int, modifier: int = 0) -> Fraction:
    chances = odds(score, modifier)
    return chances[Outcome.SUCCESS] + chances[Outcome.CRITICAL_SUCCESS]


@dataclass(frozen=True)
class VeiledCheck:
    score: int
    face: int
    success: bool


def veil(result: Check) -> VeiledCheck:
    """All that a player may know under a secret difficulty: a margin or a critical would tell."""
    return VeiledCheck(result.score, result.face, result.success)
