"""The chances of a journey, from playing it many times."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction
from itertools import accumulate

from rules.arguments import whole
from rules.dice import Seeded
from rules.errors import RuleError
from rules.fukai.gear import EMPTY_BAG, Bag
from rules.fukai.journey import Journey, Role, Step
from rules.fukai.sheet import Party
from rules.fukai.ships import Ship
from rules.fukai.simulation import Run, Simulation
from rules.fukai.spells import fade_overnight
from rules.fukai.stock import STOCK
from rules.fukai.tables import Tables

FORECAST_DAYS = 365
MAX_RUNS = 100_000
# A long journey or a large party gets fewer runs, so that the answer stays quick.
_TRAVELLER_DAYS_A_RUN = 100
_TRAVELLER_DAYS_A_MOVE = 10
_FEWEST_RUNS = 20


class Assumption(StrEnum):
    """What a forecast takes for granted."""

    SAME_WEATHER = "same_weather"
    NO_PROBLEMS = "no_problems"
    NO_HELP_OR_CONCENTRATION = "no_help_or_concentration"
    GEAR_HOLDS = "gear_holds"
    CHOICES_SUIT_ROLES = "choices_suit_roles"
    INNS_WHEN_AFFORDABLE = "inns_when_affordable"
    NO_STOPS = "no_stops"


@dataclass(frozen=True)
class Spread:
    """The `chances` of each value, rising; then the values that 10, 50 and 90 % stay within."""

    chances: tuple[tuple[int, Fraction], ...]
    low: int | None
    median: int | None
    high: int | None


@dataclass(frozen=True)
class Forecast:
    """`arrival_by_day[0]` is the chance of arriving by the end of the next day's travel.

    `lowest_pv` is that of the worst-off traveller. A bound of `days` is None when too few runs
    arrive within `FORECAST_DAYS`. `inn_coins` is what inns cost, the last night included.
    """

    runs: int
    arrival_by_day: tuple[Fraction, ...]
    days: Spread
    lowest_pv: Spread
    lowest_pv_of: dict[str, Spread]
    assumptions: tuple[Assumption, ...] = tuple(Assumption)
    inn_coins: Spread = Spread((), None, None, None)


def forecast(
    journey: Journey,
    party: Party,
    tables: Tables = STOCK,
    *,
    bag: Bag = EMPTY_BAG,
    runs: int = 600,
    seed: int = 1,
    ship: Ship | None = None,
) -> Forecast:
    """Play what is left of the journey up to `runs` times, from the next morning's checks.

    A `ship` stays as it is all the way. A wreck counts as one patched up just enough to move.
    """
    if not journey.remaining:
        raise RuleError("already_arrived")
    if any(journey.roles.holder(role) not in party for role in Role):
        raise RuleError("not_in_party")
    if journey.step in (Step.MARCH, Step.CAMP):
        journey = _at_dawn(journey)
        party = {who: fade_overnight(sheet) for who, sheet in party.items()}
    simulation, roller = Simulation(journey, party, bag, tables, ship), Seeded(seed)
    budget = whole(runs, "runs", 1, MAX_RUNS) * _TRAVELLER_DAYS_A_RUN
    played: list[Run] = []
    while len(played) < runs:
        played.append(simulation.play(roller, FORECAST_DAYS))
        budget -= (played[-1].day or FORECAST_DAYS) * max(4, len(party))
        if budget < simulation.moves * _TRAVELLER_DAYS_A_MOVE and len(played) >= _FEWEST_RUNS:
            break
    return _summary(played, simulation.travellers)


def _at_dawn(journey: Journey) -> Journey:
    bonus, here = journey.next_orientation_bonus, journey.landscape_here
    return replace(journey, orientation_bonus=bonus, landscape=here, difficulty=None)


def _summary(played: list[Run], travellers: list[str]) -> Forecast:
    runs, days = len(played), [run.day for run in played if run.day is not None]
    arrivals = Counter(days)
    arrived = accumulate(arrivals[day] for day in range(1, max(days, default=0) + 1))
    return Forecast(
        runs,
        tuple(Fraction(count, runs) for count in arrived),
        _spread(days, runs),
        _spread([min(run.lowest) for run in played], runs),
        {who: _spread([run.lowest[i] for run in played], runs) for i, who in enumerate(travellers)},
        inn_coins=_spread([run.inn_coins for run in played], runs),
    )


def _spread(values: Sequence[int], runs: int) -> Spread:
    ranked = sorted(values)
    ranks = (-(-runs * tenths // 10) for tenths in (1, 5, 9))
    low, median, high = (ranked[rank - 1] if rank <= len(ranked) else None for rank in ranks)
    chances = tuple((value, Fraction(count, runs)) for value, count in Counter(ranked).items())
    return Spread(chances, low, median, high)
