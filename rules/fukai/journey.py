"""A journey's state, and what the GM may change on the way."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from fractions import Fraction

from rules.arguments import member, whole
from rules.errors import RuleError
from rules.fukai.guards import flag, row
from rules.fukai.route import Leg, Road, exact_route, leg_ends, legs_between
from rules.fukai.stock import STOCK
from rules.fukai.tables import CLEAR, Tables


class Step(StrEnum):
    """What a journey waits for. The four that are rolled have their check's key as value."""

    DAWN = "dawn"
    CONDITION = "condition"
    ORIENTATION = "orientation"
    MARCH = "march"
    CAMP = "camp"
    ARRIVED = "arrived"


class Role(StrEnum):
    CARTOGRAPHER = "cartographer"
    GUIDE = "guide"
    QUARTERMASTER = "quartermaster"


ROLE_OF_STEP = {
    Step.ORIENTATION: Role.CARTOGRAPHER,
    Step.MARCH: Role.GUIDE,
    Step.CAMP: Role.QUARTERMASTER,
}


@dataclass(frozen=True)
class Roles:
    """Ids of the party. One character may hold several roles."""

    cartographer: str
    guide: str
    quartermaster: str

    def holder(self, role: str) -> str:
        who: str = getattr(self, member(Role, role, "role"))
        return who


@dataclass(frozen=True)
class Journey:
    """`landscape` is where the party woke, and `conditions` the totals rolled today, by id.

    `difficulty` (for today) and `bedding` (until changed) are the GM's overrides.
    """

    legs: tuple[Leg, ...]
    transport: str
    roles: Roles
    landscape: str
    weather: str = CLEAR
    position: Fraction = Fraction(0)
    day: int = 1
    step: Step = Step.DAWN
    from_town: bool = False
    resting: bool = False
    conditions: dict[str, int] = field(default_factory=dict)
    orientation_bonus: int = 0
    next_orientation_bonus: int = 0
    difficulty: int | None = None
    bedding: bool | None = None

    @property
    def road(self) -> Road:
        return Road(self.legs, self.from_town)

    @property
    def length(self) -> Fraction:
        return leg_ends(self.legs)[-1]

    @property
    def remaining(self) -> Fraction:
        return self.length - self.position

    @property
    def leg_index(self) -> int:
        return self.road.index(self.position)

    @property
    def landscape_here(self) -> str:
        """Where the party stands now, which after orientation may not be where it woke."""
        return self.road.landscape(self.position)

    @property
    def in_town(self) -> bool:
        return self.road.is_town(self.position)


def start_journey(
    legs: Sequence[Leg],
    transport: str,
    roles: Roles,
    tables: Tables = STOCK,
    *,
    from_town: bool = False,
) -> Journey:
    """A journey starts at dawn, in clear weather."""
    route = exact_route(legs, tables)
    row(tables.transports, transport, "transport")
    town = flag(from_town, "from_town")
    return Journey(route, transport, roles, route[0].landscape, from_town=town)


def change_route(journey: Journey, legs: Sequence[Leg], tables: Tables = STOCK) -> Journey:
    """Replace the whole route, keeping the distance travelled. A longer one reopens a journey."""
    changed = replace(journey, legs=exact_route(legs, tables, position=journey.position))
    if changed.remaining < 0:
        raise RuleError("route_too_short")
    return _rerouted(changed, tables)


def legs_ahead(journey: Journey) -> tuple[Leg, ...]:
    """What is left of the route, from where the party stands."""
    return legs_between(journey.legs, journey.position, journey.length)


def legs_from_here(journey: Journey, legs: Sequence[Leg], start: Fraction) -> tuple[Leg, ...]:
    """A road drawn when the party stood at `start`, as it lies ahead now.

    What was walked since comes off its beginning; what an undo took back is walked again first.
    """
    if start > journey.position:
        return (*legs_between(journey.legs, journey.position, start), *legs)
    return legs_between(legs, journey.position - start, sum(leg.length for leg in legs))


def turn_off(journey: Journey, ahead: Sequence[Leg], tables: Tables = STOCK) -> Journey:
    """Keep the road travelled, and go on by `ahead`. The leg under way is cut or prolonged."""
    behind, rest = [], list(exact_route(ahead, tables) if ahead else ())
    for leg, end in zip(journey.legs, leg_ends(journey.legs), strict=True):
        walked = journey.position - (end - leg.length)
        if end <= journey.position:
            behind.append(leg)
        elif walked > 0 and rest and rest[0].landscape == leg.landscape:
            rest[0] = replace(rest[0], length=walked + rest[0].length)
        elif walked > 0:
            behind.append(Leg(leg.landscape, walked))
    return change_route(journey, (*behind, *rest), tables)


def _rerouted(journey: Journey, tables: Tables) -> Journey:
    if journey.step == Step.ARRIVED and journey.remaining:
        journey = replace(journey, step=Step.DAWN, day=journey.day + 1)
    if journey.step == Step.DAWN and not journey.remaining:
        journey = replace(journey, step=Step.ARRIVED, day=journey.day - 1)
    if journey.step in (Step.MARCH, Step.CAMP) and journey.landscape in tables.landscapes:
        return journey
    return replace(journey, landscape=journey.landscape_here)


def change_transport(journey: Journey, transport: str, tables: Tables = STOCK) -> Journey:
    row(tables.transports, transport, "transport")
    return replace(journey, transport=transport)


def change_roles(journey: Journey, roles: Roles) -> Journey:
    return replace(journey, roles=roles)


def change_weather(journey: Journey, weather: str, tables: Tables = STOCK) -> Journey:
    """It holds until changed."""
    if weather != CLEAR:
        row(tables.weather, weather, "weather")
    return replace(journey, weather=weather)


def override_difficulty(journey: Journey, difficulty: int | None) -> Journey:
    """For the rest of today; None goes back to landscape plus weather."""
    checked = None if difficulty is None else whole(difficulty, "difficulty")
    return replace(journey, difficulty=checked)


def override_bedding(journey: Journey, bedding: bool | None) -> Journey:
    """None goes back to counting the party's gear."""
    return replace(journey, bedding=None if bedding is None else flag(bedding, "bedding"))


def day_difficulty(journey: Journey, tables: Tables = STOCK) -> int:
    """Shared by orientation, march and camp: the landscape where the party woke, plus weather."""
    if journey.difficulty is not None:
        return journey.difficulty
    difficulty = row(tables.landscapes, journey.landscape, "landscape").difficulty
    if journey.weather == CLEAR and CLEAR not in tables.weather:
        return difficulty
    return difficulty + row(tables.weather, journey.weather, "weather").modifier
