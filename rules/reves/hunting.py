"""A hunt's turn. Each vehicle throws once a phase, and that throw counts in each of its pairs."""

from collections.abc import Mapping
from dataclasses import dataclass

from rules.arguments import member
from rules.errors import RuleError
from rules.reves.chase import Chase, Ending, Order, Phase, Role
from rules.reves.checks import Check, Stake
from rules.reves.duels import Effect, judge_duel
from rules.reves.gunfire import Shot, Volley, firing_order, give_order, land_fire, shoot
from rules.reves.health import damage_vehicle
from rules.reves.hunt import Hunt, Pair, require_hunt
from rules.reves.ladders import MAX_LEVELS
from rules.reves.pursuit import Collision, land_collision, land_pursuit, move
from rules.reves.tables import STOCK, Tables
from rules.reves.throws import throw_stakes

Checks = Mapping[str, Check]
"""What has been thrown in this phase, by vehicle."""


def stakes(hunt: Hunt, tables: Tables = STOCK) -> dict[str, Stake]:
    """What each vehicle would throw 2d6 against now."""
    return {
        pair.key(role): stake
        for pair in hunt.due
        for role, stake in throw_stakes(pair.chase, tables).items()
    }


def throwers(hunt: Hunt, thrown: Checks, tables: Tables = STOCK) -> tuple[str, ...]:
    """The vehicles that may throw now. With none left, the phase can be settled."""
    if hunt.phase is Phase.FIRE:
        return judge_salvo(hunt, thrown, tables).awaited
    return tuple(key for key in stakes(hunt, tables) if key not in thrown)


def _checks(pair: Pair, thrown: Checks) -> tuple[Check, Check]:
    if not thrown.keys() >= set(pair.keys):
        raise RuleError("wrong_chase_phase", phase=pair.chase.phase)
    return thrown[pair.pursuer], thrown[pair.quarry]


def settle_duels(hunt: Hunt, thrown: Checks) -> Hunt:
    require_hunt(hunt, Phase.DUEL)
    return hunt.changed(hunt.due, lambda p: land_pursuit(p.chase, judge_duel(*_checks(p, thrown))))


def manoeuvre(hunt: Hunt, key: str, choice: str, rival: str | None = None) -> Hunt:
    """Set the distance to one rival that this vehicle beat, or else move alike against them all."""
    require_hunt(hunt, Phase.MOVE)
    won = [pair for other, pair in hunt.choices(key).items() if rival in {None, other}]
    if not won:
        raise RuleError("wrong_chase_phase", phase=hunt.phase)
    return hunt.changed(won, lambda pair: move(pair.chase, choice))


def settle_collision(hunt: Hunt, thrown: Checks) -> Hunt:
    require_hunt(hunt, Phase.COLLISION)
    (pair,) = hunt.due
    after = land_collision(pair.chase, Collision(*_checks(pair, thrown)))
    for role in Role:
        hunt = hunt.with_vehicle(pair.key(role), after.side(role).vehicle)
    return hunt.without_wrecks(Ending.CRASHED).changed([pair], lambda _: after)


def command(hunt: Hunt, key: str, order: str, target: str | None = None) -> Hunt:
    """A vehicle evades all its rivals, or fires at one, whom it must name if it has several."""
    require_hunt(hunt, Phase.ORDERS)
    given, pairs = member(Order, order, "order"), hunt.choices(key)
    if not pairs:
        raise RuleError("wrong_chase_phase", phase=hunt.phase)
    if target is None and len(pairs) == 1:
        (target,) = pairs
    if given is Order.FIRE and target not in pairs:
        raise RuleError("no_target")

    def ordered(pair: Pair) -> Chase:
        spared = given is Order.FIRE and pair.rival(key) != target
        return give_order(pair.chase, pair.role(key), Order.HOLD if spared else given)

    return hunt.changed(pairs.values(), ordered)


@dataclass(frozen=True)
class AimedShot:
    shooter: str
    target: str
    shot: Shot


@dataclass(frozen=True)
class Salvo:
    """A turn's fire, as far as the dice go: it is whole once nobody is `awaited`.

    The `silenced` were destroyed before they could fire. It is `simultaneous` when its only shots
    are those of two vehicles that tied.
    """

    shots: tuple[AimedShot, ...]
    silenced: tuple[str, ...]
    awaited: tuple[str, ...]
    simultaneous: bool


def judge_salvo(hunt: Hunt, thrown: Checks, tables: Tables = STOCK) -> Salvo:
    """A vehicle fires after those that beat it in the duel and fire at it, unless they wreck it."""
    require_hunt(hunt, Phase.FIRE)
    aims = {pair.key(role): pair for pair in hunt.due for role in firing_order(pair.chase)}
    ahead = {
        key: [one for one, pair in aims.items() if pair.leader == one and pair.rival(one) == key]
        for key in aims
    }
    done: dict[str, AimedShot | None] = {}
    awaited: list[str] = []
    pending = list(aims)
    while key := next((one for one in pending if done.keys() >= set(ahead[one])), None):
        pending.remove(key)
        taken = sum(hit.shot.damage for one in ahead[key] if (hit := done[one]))
        if damage_vehicle(hunt.side(key).vehicle, min(taken, MAX_LEVELS)).destroyed:
            done[key] = None
        elif missing := [one for one in _opposed(aims[key], key) if one not in thrown]:
            awaited += missing
        else:
            done[key] = _aimed(aims[key], key, thrown, tables)
    return Salvo(
        shots=tuple(filter(None, done.values())),
        silenced=tuple(key for key, shot in done.items() if shot is None),
        awaited=tuple(dict.fromkeys(awaited)),
        simultaneous=len(hunt.due) == 1 and len(aims) > 1 and hunt.due[0].leader is None,
    )


def _opposed(pair: Pair, shooter: str) -> tuple[str, ...]:
    """Whose dice a shot takes: an evader's, then the shooter's."""
    target = pair.rival(shooter)
    return (target, shooter) if pair.side(target).order is Order.EVADE else (shooter,)


def _aimed(pair: Pair, shooter: str, thrown: Checks, tables: Tables) -> AimedShot:
    shot = shoot(pair.chase, pair.role(shooter), lambda role: thrown[pair.key(role)], tables)
    return AimedShot(shooter, pair.rival(shooter), shot)


def land_salvo(hunt: Hunt, salvo: Salvo) -> Hunt:
    """Damage adds up. An evader breaks off from each shooter that it beat, and from no other."""
    require_hunt(hunt, Phase.FIRE)
    if salvo.awaited:
        raise RuleError("wrong_chase_phase", phase=hunt.phase)
    turn = hunt.turn
    for hit in salvo.shots:
        vehicle = damage_vehicle(hunt.side(hit.target).vehicle, hit.shot.damage)
        hunt = hunt.with_vehicle(hit.target, vehicle)
    hunt = hunt.without_wrecks(Ending.SHOT_DOWN)

    def evaded(pair: Pair) -> Chase:
        ours = (hit.shot for hit in salvo.shots if {hit.shooter, hit.target} == set(pair.keys))
        return land_fire(pair.chase, Volley(tuple(s for s in ours if s.effect is Effect.ESCAPED)))

    return hunt.changed([pair for pair in hunt.running if pair.chase.turn == turn], evaded)
