"""Checks: 2d6, at or under the threshold of a rating at a difficulty."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from rules.arguments import instance, member, thrown
from rules.dice import Roller, face_odds
from rules.reves.ladders import Difficulty, Rating
from rules.reves.tables import STOCK, Tables

DICE = (6, 6)


class Outcome(StrEnum):
    SUCCESS = "success"
    FAILURE = "failure"


@dataclass(frozen=True)
class Check:
    """`margin` is the threshold minus the roll: negative on a failure."""

    rating: Rating
    difficulty: Difficulty
    threshold: int
    faces: tuple[int, ...]
    total: int
    margin: int
    success: bool

    @property
    def outcome(self) -> Outcome:
        return Outcome.SUCCESS if self.success else Outcome.FAILURE


class Stake(NamedTuple):
    """A check before its dice, with the tables already read."""

    rating: Rating
    difficulty: Difficulty
    threshold: int


def stake(rating: str, difficulty: str, tables: Tables) -> Stake:
    return Stake(
        member(Rating, rating, "rating"),
        member(Difficulty, difficulty, "difficulty"),
        instance(tables, Tables, "tables").threshold(rating, difficulty),
    )


def judge_check(at: Stake, faces: tuple[int, ...]) -> Check:
    margin = at.threshold - sum(faces)
    return Check(at.rating, at.difficulty, at.threshold, faces, sum(faces), margin, margin >= 0)


def throw(at: Stake, roller: Roller) -> Check:
    return judge_check(at, thrown(roller, DICE))


def check(
    rating: str, difficulty: str = Difficulty.MEDIUM, *, roller: Roller, tables: Tables = STOCK
) -> Check:
    return throw(stake(rating, difficulty, tables), roller)


def _outcome(at: Stake, faces: tuple[int, ...]) -> Outcome:
    return judge_check(at, faces).outcome


def odds(
    rating: str, difficulty: str = Difficulty.MEDIUM, tables: Tables = STOCK
) -> dict[Outcome, Fraction]:
    chances = face_odds(DICE, _outcome, stake(rating, difficulty, tables))
    return dict.fromkeys(Outcome, Fraction(0)) | chances


def success_chance(
    rating: str, difficulty: str = Difficulty.MEDIUM, tables: Tables = STOCK
) -> Fraction:
    return odds(rating, difficulty, tables)[Outcome.SUCCESS]


@dataclass(frozen=True)
class VeiledCheck:
    rating: Rating
    faces: tuple[int, ...]
    total: int
    success: bool


def veil(result: Check) -> VeiledCheck:
    """All that a player may know under a secret difficulty: a threshold or a margin would tell."""
    return VeiledCheck(result.rating, result.faces, result.total, result.success)
