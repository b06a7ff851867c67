"""Oppositions: duels, initiative and evasion. The first side always rolls first."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from rules.arguments import instance, whole
from rules.dice import Roller, face_odds
from rules.errors import RuleError
from rules.reves.checks import DICE, Check, Stake, judge_check, stake, throw
from rules.reves.ladders import (
    MAX_LEVELS,
    Difficulty,
    Rating,
    distance_difficulty,
    rung,
    scene_difficulty,
)
from rules.reves.sheet import Characteristic, Sheet, require_able
from rules.reves.tables import STOCK, Tables


@dataclass(frozen=True)
class Duel:
    """`winner` is 0 for the first side, 1 for the second, and `None` for a perfect tie."""

    checks: tuple[Check, Check]
    winner: int | None

    @property
    def perfect_tie(self) -> bool:
        return self.winner is None

    @property
    def won_on_rating(self) -> bool:
        return not self.perfect_tie and self.checks[0].margin == self.checks[1].margin


def judge_duel(first: Check, second: Check) -> Duel:
    """The better margin wins; at equal margins, the higher rating; otherwise nobody."""
    ours, theirs = ((side.margin, rung(side.rating)) for side in (first, second))
    return Duel((first, second), None if ours == theirs else int(theirs > ours))


def _stakes(
    first: str, second: str, difficulty: str | tuple[str, str], tables: Tables
) -> tuple[Stake, Stake]:
    pair = (difficulty, difficulty) if isinstance(difficulty, str) else difficulty
    if len(instance(pair, (tuple, list), "difficulty")) != 2:
        raise RuleError("bad_value", name="difficulty", value=difficulty)
    return stake(first, pair[0], tables), stake(second, pair[1], tables)


def duel(
    first: str,
    second: str,
    difficulty: str | tuple[str, str] = Difficulty.MEDIUM,
    *,
    roller: Roller,
    tables: Tables = STOCK,
) -> Duel:
    """Oppose two ratings, at one difficulty or at one each."""
    ours, theirs = _stakes(first, second, difficulty, tables)
    return judge_duel(throw(ours, roller), throw(theirs, roller))


def _read(first: Stake, second: Stake, faces: tuple[int, ...]) -> Duel:
    return judge_duel(judge_check(first, faces[:2]), judge_check(second, faces[2:]))


def _winner(first: Stake, second: Stake, faces: tuple[int, ...]) -> int | None:
    return _read(first, second, faces).winner


def duel_odds(
    first: str,
    second: str,
    difficulty: str | tuple[str, str] = Difficulty.MEDIUM,
    tables: Tables = STOCK,
) -> dict[int | None, Fraction]:
    """The chance of each `winner`: 0, 1 and `None`."""
    chances = face_odds(DICE * 2, _winner, *_stakes(first, second, difficulty, tables))
    return {winner: chances.get(winner, Fraction(0)) for winner in (0, 1, None)}


def initiative(
    first: Sheet, second: Sheet, scene: str | None = None, *, roller: Roller, tables: Tables = STOCK
) -> Duel:
    """An Agilité duel. The winner acts first; on a perfect tie both act at once."""
    require_able(first)
    require_able(second)
    ours, theirs = (sheet.rating(Characteristic.AGILITY) for sheet in (first, second))
    return duel(ours, theirs, scene_difficulty(scene), roller=roller, tables=tables)


def initiative_check(
    sheet: Sheet, scene: str | None = None, *, roller: Roller, tables: Tables = STOCK
) -> Check:
    """One fighter's side of that duel, where many take part."""
    rating = sheet.rating(Characteristic.AGILITY)
    return throw(stake(rating, scene_difficulty(scene), tables), roller)


def initiative_rank(check: Check) -> int:
    """Higher than that of every check which it would beat in a duel, and equal on a perfect tie."""
    return check.margin * len(Rating) + rung(check.rating)


class Effect(StrEnum):
    """What comes of an attack: the four rows of the evasion table."""

    ESCAPED = "escaped"
    MISSED = "missed"
    SOFTENED = "softened"
    HIT = "hit"

    @property
    def lands(self) -> bool:
        return self in (Effect.SOFTENED, Effect.HIT)

    def levels(self, full: int) -> int:
        """What is left of a weapon's `full` damage: a softened blow is one level less."""
        return max(full - (self is Effect.SOFTENED), 0) if self.lands else 0


def blow_effect(winner: Check, loser: Check) -> Effect:
    """A winner hits only on a success of their own, and less hard if the loser succeeded too."""
    if not winner.success:
        return Effect.MISSED
    return Effect.SOFTENED if loser.success else Effect.HIT


def judge_evasion(opposition: Duel) -> Effect:
    """The evader is the first side, and breaks off on a win or a perfect tie."""
    evader, attacker = opposition.checks
    return blow_effect(attacker, evader) if opposition.winner == 1 else Effect.ESCAPED


@dataclass(frozen=True)
class Evasion:
    """The `duel` has the evader first."""

    duel: Duel
    effect: Effect
    damage: int

    @property
    def escaped(self) -> bool:
        return self.effect is Effect.ESCAPED


def _evasion_difficulties(distance: str, scene: str | None) -> tuple[str, str]:
    return scene_difficulty(scene), distance_difficulty(distance, scene)


def evade(
    evader: str,
    attacker: str,
    distance: str,
    damage: int,
    *,
    roller: Roller,
    scene: str | None = None,
    tables: Tables = STOCK,
) -> Evasion:
    """The evader rolls at Moyenne or the scene's difficulty, the attacker at the distance's."""
    whole(damage, "damage", 0, MAX_LEVELS)
    difficulties = _evasion_difficulties(distance, scene)
    opposition = duel(evader, attacker, difficulties, roller=roller, tables=tables)
    effect = judge_evasion(opposition)
    return Evasion(opposition, effect, effect.levels(damage))


def _evasion_effect(evader: Stake, attacker: Stake, faces: tuple[int, ...]) -> Effect:
    return judge_evasion(_read(evader, attacker, faces))


def evasion_odds(
    evader: str, attacker: str, distance: str, scene: str | None = None, tables: Tables = STOCK
) -> dict[Effect, Fraction]:
    stakes = _stakes(evader, attacker, _evasion_difficulties(distance, scene), tables)
    return dict.fromkeys(Effect, Fraction(0)) | face_odds(DICE * 2, _evasion_effect, *stakes)
