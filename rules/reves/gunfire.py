"""The second half of a chase's turn: each side fires, evades or holds."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction

from rules.arguments import member
from rules.dice import Roller
from rules.reves.chase import Chase, Ending, Order, Phase, Role, require_phase
from rules.reves.checks import Check, Stake, stake, success_chance, throw
from rules.reves.duels import Effect, evasion_odds, judge_duel, judge_evasion
from rules.reves.health import damage_vehicle
from rules.reves.ladders import Difficulty, distance_difficulty, scene_difficulty
from rules.reves.tables import STOCK, Tables, Weapon


@dataclass(frozen=True)
class Shot:
    """`aim` is the shooter's Perception check, and `evasion` the other side's if it evaded."""

    shooter: Role
    aim: Check
    effect: Effect
    damage: int
    evasion: Check | None = None


@dataclass(frozen=True)
class Volley:
    """A turn's shots in order. `silenced` was destroyed before it could fire back."""

    shots: tuple[Shot, ...]
    simultaneous: bool = False
    silenced: Role | None = None


def give_order(chase: Chase, role: str, order: str) -> Chase:
    """Say, or change, what a side does. When both have and neither fires, the turn is over.

    An evasion opposes a shot, so with nobody firing there is nothing to break off from.
    """
    require_phase(chase, Phase.ORDERS, Phase.FIRE)
    side = replace(chase.side(role), order=member(Order, order, "order"))
    chase = chase.with_side(role, side)
    if chase.awaited:
        return chase
    return replace(chase, phase=Phase.FIRE) if firing_order(chase) else chase.next_turn()


def firing_order(chase: Chase) -> tuple[Role, ...]:
    """The sides that fire: the duel's winner first, or the pursuer's dice first after a tie."""
    first = chase.leader or Role.PURSUER
    return tuple(role for role in (first, first.other) if chase.side(role).order is Order.FIRE)


def fire_difficulty(chase: Chase) -> Difficulty:
    return distance_difficulty(chase.distance, chase.scene)


def fire_stakes(chase: Chase, tables: Tables) -> dict[Role, Stake]:
    """What each side throws against, in the order of the dice: an evader before the shooter."""
    stakes = {}
    for shooter in firing_order(chase):
        target = chase.side(shooter.other)
        if target.order is Order.EVADE:
            stakes[shooter.other] = stake(target.steering, scene_difficulty(chase.scene), tables)
        stakes[shooter] = stake(chase.side(shooter).perception, fire_difficulty(chase), tables)
    return stakes


def shoot(chase: Chase, shooter: Role, check_of: Callable[[Role], Check], tables: Tables) -> Shot:
    evades = chase.side(shooter.other).order is Order.EVADE
    swerve, aim = check_of(shooter.other) if evades else None, check_of(shooter)
    if swerve:
        effect = judge_evasion(judge_duel(swerve, aim))
    else:
        effect = Effect.HIT if aim.success else Effect.MISSED
    return Shot(shooter, aim, effect, effect.levels(tables.damage[Weapon.VEHICLE]), swerve)


def _struck(chase: Chase, shot: Shot) -> Chase:
    target = shot.shooter.other
    return chase.with_vehicle(target, damage_vehicle(chase.side(target).vehicle, shot.damage))


def roll_fire(chase: Chase, *, roller: Roller, tables: Tables = STOCK) -> Volley:
    """Throw the dice of a turn's fire. A side that is silenced throws none."""
    require_phase(chase, Phase.FIRE)
    stakes = fire_stakes(chase, tables)
    return judge_fire(chase, lambda role: throw(stakes[role], roller), tables)


def silences(chase: Chase, first: Check, tables: Tables) -> bool:
    """Whether the duel's winner, with this check, destroys the other side before it fires back."""
    if chase.leader is None or len(firing_order(chase)) < len(Role):
        return False
    struck = _struck(chase, shoot(chase, chase.leader, lambda _: first, tables))
    return struck.side(chase.leader.other).vehicle.destroyed


def judge_fire(chase: Chase, check_of: Callable[[Role], Check], tables: Tables = STOCK) -> Volley:
    """A vehicle destroyed by the first shot does not fire back, unless both fire at once."""
    require_phase(chase, Phase.FIRE)
    shooters = firing_order(chase)
    simultaneous = chase.leader is None and len(shooters) > 1
    shots: list[Shot] = []
    for shooter in shooters:
        if chase.side(shooter).vehicle.destroyed and not simultaneous:
            return Volley(tuple(shots), silenced=shooter)
        shots.append(shoot(chase, shooter, check_of, tables))
        chase = _struck(chase, shots[-1])
    return Volley(tuple(shots), simultaneous)


def land_fire(chase: Chase, rolled: Volley) -> Chase:
    """Apply the shots. An evader who broke off, or a wreck, ends the chase; else a turn begins."""
    require_phase(chase, Phase.FIRE)
    for shot in rolled.shots:
        if shot.effect is Effect.ESCAPED:
            return chase.ended(Ending.BROKE_OFF, shot.shooter.other)
        chase = _struck(chase, shot)
    chase = chase.ended_if_wrecked(Ending.SHOT_DOWN)
    return chase if chase.over else chase.next_turn()


def order_odds(chase: Chase, role: str, tables: Tables = STOCK) -> dict[Order, Fraction]:
    """A side's chance to hit one that does not evade, and to break off from one that fires."""
    own = member(Role, role, "role")
    side, enemy = chase.side(own), chase.side(own.other)
    evasion = evasion_odds(side.steering, enemy.perception, chase.distance, chase.scene, tables)
    return {
        Order.FIRE: success_chance(side.perception, fire_difficulty(chase), tables),
        Order.EVADE: evasion[Effect.ESCAPED],
    }
