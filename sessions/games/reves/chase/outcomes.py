"""What a step changed in a chase, as its entry tells it."""

from typing import TypedDict

from rules.reves import Ending, Role
from rules.reves.hunt import PARTINGS, Hunt
from sessions.games.reves.chase.entries import Exit, Named, Parting
from sessions.games.reves.chase.state import Race


class StepFields(TypedDict, total=False):
    """The facts that every step has."""

    ending: Ending | None
    victor: str
    victor_role: Role | None
    partings: tuple[Parting, ...]
    exits: tuple[Exit, ...]
    last: bool


def has_one_ending(hunt: Hunt) -> bool:
    """Whether one sentence about its two vehicles tells how it ended."""
    return len(hunt.pairs) == 1 and hunt.pairs[0].chase.ending is not Ending.CAUGHT


def outcome(race: Race, after: Hunt) -> StepFields:
    if has_one_ending(after):
        chase = after.pairs[0].chase
        victor = race.name(chase.victor) if chase.victor else ""
        return {"ending": chase.ending, "victor": victor, "victor_role": chase.victor}
    fates = ((key, after.fate(key)) for key in race.stored.racing)
    exits = tuple(Exit(name=race.name(key), fate=fate) for key, fate in fates if fate)
    return {"partings": _partings(race, after), "exits": exits, "last": after.over}


def _partings(race: Race, after: Hunt) -> tuple[Parting, ...]:
    ran = {pair.keys for pair in race.stored.running}
    return tuple(
        Parting(name=race.name(key), role=role, rival=Named(race.name(pair.rival(key))))
        for pair in after.pairs
        if pair.keys in ran and pair.chase.ending in PARTINGS
        if (role := pair.chase.victor) and (key := pair.key(role)) in after.racing
    )
