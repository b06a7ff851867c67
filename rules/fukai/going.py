"""What a kilometre of each landscape costs a party, on average, by the travel table."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache

from rules.fukai.checks import Outcome
from rules.fukai.guards import row
from rules.fukai.journey import Journey, Role
from rules.fukai.roles import role_odds
from rules.fukai.sheet import Party
from rules.fukai.stock import STOCK
from rules.fukai.tables import Tables
from rules.fukai.travel import distance_covered, march_loss

# Enough PV for a half and a quarter of them to be whole.
_PV = 4


@dataclass(frozen=True)
class Going:
    """For one kilometre: the days that it takes, and the part of their PV that travellers lose."""

    days: float
    harm: float


def goings(journey: Journey, party: Party, tables: Tables = STOCK) -> dict[str, Going]:
    """By landscape, with this journey's transport, weather and roles."""
    pace = row(tables.transports, journey.transport, "transport").pace
    of_difficulty = {landscape.difficulty: key for key, landscape in tables.landscapes.items()}

    @cache
    def odds(role: Role, difficulty: int) -> dict[Outcome, Fraction]:
        there = replace(journey, landscape=of_difficulty[difficulty], difficulty=None)
        who = journey.roles.holder(role)
        return role_odds(there, {who: party[who]}, role, tables)[who]

    found = {}
    for key, landscape in tables.landscapes.items():
        bearings = odds(Role.CARTOGRAPHER, landscape.difficulty).items()
        marches = odds(Role.GUIDE, landscape.difficulty).items()
        speed = sum(p * distance_covered(pace, landscape.multiplier, one) for one, p in bearings)
        loss = sum(p * march_loss(_PV, one) for one, p in marches) / _PV
        found[key] = Going(float(1 / speed), float(loss / speed))
    return found
