"""A chase as it stands between two steps. `pursuit` and `gunfire` move it on."""

from dataclasses import dataclass, replace
from enum import StrEnum

from rules.arguments import instance, member, settle
from rules.errors import RuleError
from rules.reves.ladders import Difficulty, Distance, Rating
from rules.reves.sheet import Characteristic, Sheet, Vehicle, require_able


class Role(StrEnum):
    PURSUER = "pursuer"
    QUARRY = "quarry"

    @property
    def other(self) -> "Role":
        return Role.QUARRY if self is Role.PURSUER else Role.PURSUER


class Phase(StrEnum):
    """What a chase waits for. A turn goes duel, move, (collision,) orders, fire."""

    DUEL = "duel"
    MOVE = "move"
    COLLISION = "collision"
    ORDERS = "orders"
    FIRE = "fire"
    OVER = "over"


class Order(StrEnum):
    FIRE = "fire"
    EVADE = "evade"
    HOLD = "hold"


class Ending(StrEnum):
    ESCAPED = "escaped"
    BROKE_OFF = "broke_off"
    CRASHED = "crashed"
    SHOT_DOWN = "shot_down"
    CALLED_OFF = "called_off"
    WRECKED = "wrecked"
    """By something other than the other side."""
    CAUGHT = "caught"
    """By the GM's word: the book has no rule for it."""


@dataclass(frozen=True)
class Side:
    """A vehicle, the rating that steers it, and the Perception of its pilot or gunner."""

    vehicle: Vehicle
    steering: Rating
    perception: Rating
    order: Order | None = None

    def __post_init__(self) -> None:
        instance(self.vehicle, Vehicle, "vehicle")
        settle(self, steering=member(Rating, self.steering, "rating"))
        settle(self, perception=member(Rating, self.perception, "rating"))
        if self.order is not None:
            settle(self, order=member(Order, self.order, "order"))


@dataclass(frozen=True)
class Chase:
    """`leader` won this turn's duel, and is `None` after a perfect tie.

    Once it is over, `victor` is the side that got away or was left running, if one did.
    """

    pursuer: Side
    quarry: Side
    distance: Distance
    scene: Difficulty | None = None
    turn: int = 1
    phase: Phase = Phase.DUEL
    leader: Role | None = None
    ending: Ending | None = None
    victor: Role | None = None

    def __post_init__(self) -> None:
        instance(self.pursuer, Side, "pursuer")
        instance(self.quarry, Side, "quarry")
        settle(self, distance=member(Distance, self.distance, "distance"))
        settle(self, phase=member(Phase, self.phase, "phase"))
        for name, kind in (
            ("scene", Difficulty),
            ("leader", Role),
            ("ending", Ending),
            ("victor", Role),
        ):
            if (value := getattr(self, name)) is not None:
                settle(self, **{name: member(kind, value, name)})

    @property
    def over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def awaited(self) -> tuple[Role, ...]:
        """The sides that have a choice to make now."""
        if self.phase is Phase.MOVE and self.leader:
            return (self.leader,)
        if self.phase is Phase.ORDERS:
            return tuple(role for role in Role if self.side(role).order is None)
        return ()

    def side(self, role: str) -> Side:
        return self.pursuer if member(Role, role, "role") is Role.PURSUER else self.quarry

    def with_side(self, role: str, side: Side) -> "Chase":
        if member(Role, role, "role") is Role.PURSUER:
            return replace(self, pursuer=side)
        return replace(self, quarry=side)

    def with_vehicle(self, role: str, vehicle: Vehicle) -> "Chase":
        return self.with_side(role, replace(self.side(role), vehicle=vehicle))

    def ended(self, ending: Ending, victor: Role | None = None) -> "Chase":
        return replace(self, phase=Phase.OVER, ending=ending, victor=victor)

    def ended_if_wrecked(self, ending: Ending) -> "Chase":
        running = [role for role in Role if not self.side(role).vehicle.destroyed]
        return self if len(running) == len(Role) else self.ended(ending, next(iter(running), None))

    def next_turn(self) -> "Chase":
        pursuer, quarry = (replace(self.side(role), order=None) for role in Role)
        return Chase(pursuer, quarry, self.distance, self.scene, self.turn + 1)


def require_phase(chase: Chase, *phases: Phase) -> None:
    if instance(chase, Chase, "chase").over:
        raise RuleError("chase_over")
    if phases and chase.phase not in phases:
        raise RuleError("wrong_chase_phase", phase=chase.phase)


def crew(vehicle: Vehicle, pilot: Sheet, gunner: Sheet | None = None) -> Side:
    """A side from its sheets. The pilot, or captain, also shoots unless there is a gunner."""
    shooter = gunner or pilot
    require_able(pilot)
    require_able(shooter)
    steering = pilot.rating(instance(vehicle, Vehicle, "vehicle").steered_by)
    return Side(vehicle, steering, shooter.rating(Characteristic.PERCEPTION))


def start_chase(pursuer: Side, quarry: Side, distance: str, scene: str | None = None) -> Chase:
    setting = None if scene is None else member(Difficulty, scene, "scene")
    chase = Chase(pursuer, quarry, member(Distance, distance, "distance"), setting)
    if pursuer.vehicle.destroyed or quarry.vehicle.destroyed:
        raise RuleError("vehicle_destroyed")
    return chase


def refit(chase: Chase, role: str, side: Side) -> Chase:
    """Follow a change of crew or of Solidité made outside the chase. A wreck ends it."""
    require_phase(chase)
    kept = replace(instance(side, Side, "side"), order=chase.side(role).order)
    return chase.with_side(role, kept).ended_if_wrecked(Ending.CRASHED)


def call_off(chase: Chase) -> Chase:
    require_phase(chase)
    return chase.ended(Ending.CALLED_OFF)
