"""The first half of a chase's turn: the duel, the winner's move, a collision or an escape."""

from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction

from rules.arguments import member
from rules.dice import Roller
from rules.errors import RuleError
from rules.reves.chase import Chase, Ending, Phase, Role, require_phase
from rules.reves.checks import Check, Stake, stake, throw
from rules.reves.duels import Duel, duel, duel_odds
from rules.reves.health import damage_vehicle
from rules.reves.ladders import DISTANCES, Difficulty, Distance, scene_difficulty
from rules.reves.sheet import Vehicle
from rules.reves.tables import STOCK, Tables

_WINNERS = {0: Role.PURSUER, 1: Role.QUARRY, None: None}


class Move(StrEnum):
    CLOSER = "closer"
    KEEP = "keep"
    FARTHER = "farther"


class Brink(StrEnum):
    """What lies past each end of the four distances."""

    COLLISION = "collision"
    ESCAPE = "escape"


def _opposition(chase: Chase) -> tuple[str, str, str]:
    return chase.pursuer.steering, chase.quarry.steering, scene_difficulty(chase.scene)


def roll_pursuit(chase: Chase, *, roller: Roller, tables: Tables = STOCK) -> Duel:
    """The turn's duel. The pursuer is its first side."""
    require_phase(chase, Phase.DUEL)
    return duel(*_opposition(chase), roller=roller, tables=tables)


def pursuit_odds(chase: Chase, tables: Tables = STOCK) -> dict[Role | None, Fraction]:
    """The chance that each side wins the duel, and of a perfect tie (`None`)."""
    chances = duel_odds(*_opposition(chase), tables)
    return {_WINNERS[winner]: chance for winner, chance in chances.items()}


def land_pursuit(chase: Chase, rolled: Duel) -> Chase:
    """The winner gets to move. A perfect tie changes nothing, and goes straight to orders."""
    require_phase(chase, Phase.DUEL)
    phase = Phase.ORDERS if rolled.perfect_tie else Phase.MOVE
    return replace(chase, phase=phase, leader=_WINNERS[rolled.winner])


def destinations(chase: Chase) -> dict[Move, Distance | Brink]:
    """Where each of the winner's three choices leads."""
    track: tuple[Distance | Brink, ...] = (Brink.COLLISION, *DISTANCES, Brink.ESCAPE)
    here = track.index(chase.distance)
    return dict(zip(Move, track[here - 1 : here + 2], strict=True))


def move(chase: Chase, choice: str) -> Chase:
    """The winner keeps the distance or changes it by one level, either way."""
    require_phase(chase, Phase.MOVE)
    reached = destinations(chase)[member(Move, choice, "move")]
    if isinstance(reached, Distance):
        return replace(chase, distance=reached, phase=Phase.ORDERS)
    if reached is Brink.ESCAPE:
        return chase.ended(Ending.ESCAPED, chase.leader)
    return replace(chase, phase=Phase.COLLISION)


@dataclass(frozen=True)
class Collision:
    """Each vehicle's check of Solidité."""

    pursuer: Check
    quarry: Check


def roll_collision(chase: Chase, *, roller: Roller, tables: Tables = STOCK) -> Collision:
    """Each vehicle checks Solidité at Difficile, the pursuer first."""
    require_phase(chase, Phase.COLLISION)
    stakes = (collision_stake(chase.side(role).vehicle, tables) for role in Role)
    return Collision(*(throw(at, roller) for at in stakes))


def collision_stake(vehicle: Vehicle, tables: Tables) -> Stake:
    if vehicle.solidity is None:
        raise RuleError("vehicle_destroyed")
    return stake(vehicle.solidity, Difficulty.HARD, tables)


def land_collision(chase: Chase, rolled: Collision) -> Chase:
    """A success loses one level and a failure destroys. Two survivors go on, at Proche."""
    require_phase(chase, Phase.COLLISION)
    for role, result in zip(Role, (rolled.pursuer, rolled.quarry), strict=True):
        vehicle = chase.side(role).vehicle
        after = damage_vehicle(vehicle, 1) if result.success else replace(vehicle, solidity=None)
        chase = chase.with_vehicle(role, after)
    return replace(chase, phase=Phase.ORDERS).ended_if_wrecked(Ending.CRASHED)
