"""Whose dice a chase waits for, so that each side can throw its own."""

from collections.abc import Mapping, Sequence

from rules.dice import Scripted
from rules.errors import RuleError
from rules.reves.chase import Chase, Order, Phase, Role
from rules.reves.checks import Stake, stake
from rules.reves.gunfire import fire_difficulty, firing_order, roll_fire
from rules.reves.ladders import scene_difficulty
from rules.reves.pursuit import collision_stake
from rules.reves.tables import STOCK, Tables


def throw_stakes(chase: Chase, tables: Tables = STOCK) -> dict[Role, Stake]:
    """What each side would throw 2d6 against now, in the order that the phase's roll reads them."""

    def steering(role: Role) -> Stake:
        return stake(chase.side(role).steering, scene_difficulty(chase.scene), tables)

    if chase.phase is Phase.DUEL:
        return {role: steering(role) for role in Role}
    if chase.phase is Phase.COLLISION:
        return {role: collision_stake(chase.side(role).vehicle, tables) for role in Role}
    stakes = {}
    for shooter in firing_order(chase) if chase.phase is Phase.FIRE else ():
        if chase.side(shooter.other).order is Order.EVADE:
            stakes[shooter.other] = steering(shooter.other)
        stakes[shooter] = stake(chase.side(shooter).perception, fire_difficulty(chase), tables)
    return stakes


def awaited_throws(
    chase: Chase, thrown: Mapping[str, Sequence[int]], tables: Tables = STOCK
) -> tuple[Role, ...]:
    """The sides that may throw now, given the faces `thrown` so far in this phase, by role.

    In an exchange of fire the duel's winner throws first, and a wreck does not answer.
    """
    missing = tuple(role for role in throw_stakes(chase, tables) if role not in thrown)
    if chase.phase is not Phase.FIRE or chase.leader is None or len(firing_order(chase)) < 2:
        return missing
    if chase.leader not in thrown:
        return (chase.leader,)
    try:
        roll_fire(chase, roller=Scripted(thrown[chase.leader]), tables=tables)
    except RuleError as error:
        if error.reason != "out_of_faces":
            raise
        return missing
    return ()
