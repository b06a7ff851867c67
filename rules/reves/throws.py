"""Whose dice a chase waits for, so that each side can throw its own."""

from collections.abc import Mapping, Sequence

from rules.dice import Scripted
from rules.reves.chase import Chase, Phase, Role
from rules.reves.checks import Check, Stake, stake, throw
from rules.reves.gunfire import fire_stakes, firing_order, silences
from rules.reves.ladders import scene_difficulty
from rules.reves.pursuit import collision_stake
from rules.reves.tables import STOCK, Tables


def throw_stakes(chase: Chase, tables: Tables = STOCK) -> dict[Role, Stake]:
    """What each side would throw 2d6 against now, in the order that the phase's roll reads them."""
    if chase.phase is Phase.DUEL:
        difficulty = scene_difficulty(chase.scene)
        return {role: stake(chase.side(role).steering, difficulty, tables) for role in Role}
    if chase.phase is Phase.COLLISION:
        return {role: collision_stake(chase.side(role).vehicle, tables) for role in Role}
    return fire_stakes(chase, tables) if chase.phase is Phase.FIRE else {}


def awaited_throws(
    chase: Chase, thrown: Mapping[str, Check | Sequence[int]], tables: Tables = STOCK
) -> tuple[Role, ...]:
    """The sides that may throw now, given what was `thrown` so far in this phase, by role.

    A check keeps the terms that it was judged on; bare faces are read on those of the moment.
    In an exchange of fire the duel's winner throws first, and a wreck does not answer.
    """
    stakes = throw_stakes(chase, tables)
    missing = tuple(role for role in stakes if role not in thrown)
    if chase.phase is not Phase.FIRE or chase.leader is None or len(firing_order(chase)) < 2:
        return missing
    if chase.leader not in thrown:
        return (chase.leader,)
    first = thrown[chase.leader]
    if not isinstance(first, Check):
        first = throw(stakes[chase.leader], Scripted(first))
    return () if silences(chase, first, tables) else missing
