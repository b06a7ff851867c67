"""A chase of any number of vehicles. `hunting` plays its turns.

The book knows the distance between two adversaries. So a hunt is made of pairs, each a `Chase` of
the book between one pursuer and one quarry, and a vehicle may be in several.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from rules.arguments import instance, member
from rules.errors import RuleError
from rules.reves.chase import Chase, Ending, Order, Phase, Role, Side, start_chase
from rules.reves.ladders import Difficulty
from rules.reves.sheet import Vehicle

MAX_VEHICLES = 10
PARTINGS = frozenset({Ending.ESCAPED, Ending.BROKE_OFF})
"""The endings that leave both vehicles of a pair running, out of each other's reach."""


class Fate(StrEnum):
    """Why a vehicle is no longer in a hunt."""

    WRECKED = "wrecked"
    CAUGHT = "caught"
    GOT_AWAY = "got_away"
    GAVE_UP = "gave_up"
    IDLE = "idle"
    """A pursuer with nobody left to chase."""


@dataclass(frozen=True)
class Pair:
    """The chase between two vehicles, which it names by their keys in the hunt."""

    pursuer: str
    quarry: str
    chase: Chase

    @property
    def keys(self) -> tuple[str, str]:
        return self.pursuer, self.quarry

    def key(self, role: Role) -> str:
        return self.pursuer if role is Role.PURSUER else self.quarry

    def role(self, key: str) -> Role:
        return Role.PURSUER if key == self.pursuer else Role.QUARRY

    def rival(self, key: str) -> str:
        return self.key(self.role(key).other)

    def side(self, key: str) -> Side:
        return self.chase.side(self.role(key))

    @property
    def leader(self) -> str | None:
        return self.key(self.chase.leader) if self.chase.leader else None


@dataclass(frozen=True)
class Hunt:
    """The pairs keep step: one that is ahead, in turn or in phase, waits for the others."""

    pairs: tuple[Pair, ...]

    def __post_init__(self) -> None:
        ends = {instance(pair, Pair, "pair").keys for pair in self.pairs}
        both = {pursuer for pursuer, _ in ends} & {quarry for _, quarry in ends}
        if both or not ends or len(ends) < len(self.pairs):
            raise RuleError("bad_value", name="pairs", value=sorted(ends))
        if len(self.keys) > MAX_VEHICLES:
            raise RuleError("too_many_vehicles", maximum=MAX_VEHICLES)

    @property
    def keys(self) -> tuple[str, ...]:
        """Every vehicle that has taken part, in the order in which they came."""
        return _keys(self.pairs)

    @property
    def running(self) -> tuple[Pair, ...]:
        return tuple(pair for pair in self.pairs if not pair.chase.over)

    @property
    def racing(self) -> tuple[str, ...]:
        """The vehicles that still have an adversary."""
        still = _keys(self.running)
        return tuple(key for key in self.keys if key in still)

    @property
    def over(self) -> bool:
        return not self.running

    @property
    def turn(self) -> int:
        last = max(pair.chase.turn for pair in self.pairs)
        return min((pair.chase.turn for pair in self.running), default=last)

    @property
    def playing(self) -> tuple[Pair, ...]:
        """The pairs that have not finished this turn."""
        turn = self.turn
        return tuple(pair for pair in self.running if pair.chase.turn == turn)

    @property
    def phase(self) -> Phase:
        phases = {pair.chase.phase for pair in self.playing}
        return next((phase for phase in Phase if phase in phases), Phase.OVER)

    @property
    def due(self) -> tuple[Pair, ...]:
        """The pairs that this phase is about. Collisions come one after the other."""
        phase = self.phase
        due = tuple(pair for pair in self.playing if pair.chase.phase is phase)
        return due[:1] if phase is Phase.COLLISION else due

    @property
    def awaited(self) -> tuple[str, ...]:
        """The vehicles that have a choice to make now."""
        keys = (pair.key(role) for pair in self.due for role in pair.chase.awaited)
        return tuple(dict.fromkeys(keys))

    def choices(self, key: str) -> dict[str, Pair]:
        """By rival, the pairs that wait for this vehicle's move or order."""
        ours = (pair for pair in self.due if key in map(pair.key, pair.chase.awaited))
        return {pair.rival(key): pair for pair in ours}

    def pairs_of(self, key: str) -> tuple[Pair, ...]:
        if found := tuple(pair for pair in self.pairs if key in pair.keys):
            return found
        raise RuleError("unknown_vehicle", vehicle=key)

    def role(self, key: str) -> Role:
        return self.pairs_of(key)[0].role(key)

    def side(self, key: str) -> Side:
        """A vehicle and its crew, with the order that it gave this turn."""
        orders = {pair.side(key).order for pair in self.playing if key in pair.keys}
        order = next((order for order in Order if order in orders), None)
        return replace(self.pairs_of(key)[0].side(key), order=order)

    def target(self, key: str) -> str | None:
        aimed = (p for p in self.playing if key in p.keys and p.side(key).order is Order.FIRE)
        return next((pair.rival(key) for pair in aimed), None)

    def fate(self, key: str) -> Fate | None:
        """`None` while it races. Otherwise the last of its pairs to end decides."""
        if key in self.racing:
            return None
        if self.side(key).vehicle.destroyed:
            return Fate.WRECKED
        role, chases = self.role(key), [pair.chase for pair in self.pairs_of(key)]
        turn = max(chase.turn for chase in chases)
        last = [chase for chase in chases if chase.turn == turn]
        if any(chase.ending is Ending.CAUGHT and chase.victor is not role for chase in last):
            return Fate.CAUGHT
        if role is Role.QUARRY:
            return Fate.GOT_AWAY
        left = any(chase.ending in PARTINGS and chase.victor is role for chase in last)
        return Fate.GAVE_UP if left else Fate.IDLE

    def changed(self, pairs: Iterable[Pair], change: Callable[[Pair], Chase]) -> "Hunt":
        chosen = {pair.keys for pair in pairs}
        return Hunt(
            tuple(replace(p, chase=change(p)) if p.keys in chosen else p for p in self.pairs)
        )

    def with_side(self, key: str, side: Side) -> "Hunt":
        """Change a vehicle or its crew in every pair. Its orders stand."""
        return self.changed(
            self.pairs_of(key),
            lambda pair: pair.chase.with_side(
                pair.role(key), replace(side, order=pair.side(key).order)
            ),
        )

    def with_vehicle(self, key: str, vehicle: Vehicle) -> "Hunt":
        return self.with_side(key, replace(self.side(key), vehicle=vehicle))

    def with_scene(self, scene: Difficulty | None) -> "Hunt":
        return self.changed(self.running, lambda pair: replace(pair.chase, scene=scene))

    def without_wrecks(self, ending: Ending) -> "Hunt":
        """A wreck ends every pair that it was in."""
        turn = self.turn

        def judged(pair: Pair) -> Chase:
            chase = pair.chase.ended_if_wrecked(ending)
            return replace(chase, turn=turn) if chase.over else chase

        return self.changed(self.running, judged)

    def ended(self, pairs: Iterable[Pair], ending: Ending, victor: Role | None = None) -> "Hunt":
        turn = self.turn
        return self.changed(pairs, lambda p: replace(p.chase.ended(ending, victor), turn=turn))


def _keys(pairs: Iterable[Pair]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(key for pair in pairs for key in pair.keys))


def require_hunt(hunt: Hunt, *phases: Phase) -> None:
    if instance(hunt, Hunt, "hunt").over:
        raise RuleError("chase_over")
    if phases and hunt.phase not in phases:
        raise RuleError("wrong_chase_phase", phase=hunt.phase)


def start_hunt(
    pursuers: dict[str, Side], quarries: dict[str, Side], distance: str, scene: str | None = None
) -> Hunt:
    """Every pursuer is after every quarry, from the same distance."""
    return Hunt(
        tuple(
            Pair(behind, ahead, start_chase(pursuer, quarry, distance, scene))
            for behind, pursuer in pursuers.items()
            for ahead, quarry in quarries.items()
        )
    )


def open_rivals(hunt: Hunt, key: str, role: str) -> tuple[str, ...]:
    """The vehicles of the other side that this one could take on, and has not."""
    taken = {pair.rival(key) for pair in hunt.running if key in pair.keys}
    other = member(Role, role, "role").other
    return tuple(one for one in hunt.racing if hunt.role(one) is other and one not in taken)


def join(
    hunt: Hunt, key: str, role: str, side: Side, distance: str, rivals: Iterable[str] = ()
) -> Hunt:
    """A vehicle takes on these rivals, or else all of the other side. It may have raced before.

    It plays at once if the turn's duel is not settled, and otherwise from the next turn.
    """
    require_hunt(hunt)
    own = member(Role, role, "role")
    if key in hunt.keys and hunt.role(key) is not own:
        raise RuleError("changing_sides")
    possible = open_rivals(hunt, key, own)
    chosen = tuple(rivals) or possible
    if not chosen or not set(chosen) <= set(possible):
        raise RuleError("no_such_rival")
    turn, scene = hunt.turn + (hunt.phase is not Phase.DUEL), hunt.running[0].chase.scene
    pairs = {pair.keys: pair for pair in hunt.pairs}
    for rival in chosen:
        keys = (key, rival) if own is Role.PURSUER else (rival, key)
        behind, ahead = (
            replace(side if one == key else hunt.side(one), order=None) for one in keys
        )
        pairs[keys] = Pair(*keys, replace(start_chase(behind, ahead, distance, scene), turn=turn))
    return Hunt(tuple(pairs.values())).with_side(key, side)


def withdraw(hunt: Hunt, key: str, *, caught: bool = False) -> Hunt:
    """The story takes a vehicle out: it is caught, or else it gets away or gives up."""
    require_hunt(hunt)
    if key not in hunt.racing:
        raise RuleError("out_of_the_chase")
    role, pairs = hunt.role(key), [pair for pair in hunt.running if key in pair.keys]
    if caught:
        return hunt.ended(pairs, Ending.CAUGHT, role.other)
    return hunt.ended(pairs, Ending.ESCAPED, role)


def call_off_hunt(hunt: Hunt) -> Hunt:
    require_hunt(hunt)
    return hunt.ended(hunt.running, Ending.CALLED_OFF)
