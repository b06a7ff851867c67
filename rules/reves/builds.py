"""Ready-made characters: suggestions that fit any setting, and quick non-player sheets."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from rules.arguments import instance, mapping, member
from rules.reves.creation import SPREAD, with_advantages, with_ratings
from rules.reves.ladders import Rating
from rules.reves.sheet import (
    Advantage,
    AdvantageKind,
    Characteristic,
    Sheet,
    checked_ratings,
    full_health,
)
from rules.reves.tables import STOCK, Tables


class Archetype(StrEnum):
    FIGHTER = "fighter"
    SCOUT = "scout"
    PILOT = "pilot"
    CAPTAIN = "captain"
    SCHOLAR = "scholar"
    MYSTIC = "mystic"


@dataclass(frozen=True)
class Build:
    """A legal spread and five points of avantages, which are left for the player to name."""

    ratings: dict[str, Rating]
    advantages: tuple[AdvantageKind, ...]


# Characteristics from best to worst, then avantages.
_BUILDS = {
    Archetype.FIGHTER: (
        "agility strength resistance perception appearance education power",
        "contact_weapon ranged_weapon heavy_protection",
    ),
    Archetype.SCOUT: (
        "perception agility resistance strength education power appearance",
        "ranged_weapon contact_weapon protection companion",
    ),
    Archetype.PILOT: (
        "agility perception education appearance resistance strength power",
        "individual_vehicle ranged_weapon rare_tool companion",
    ),
    Archetype.CAPTAIN: (
        "appearance perception education resistance agility strength power",
        "collective_vehicle companions contact_weapon",
    ),
    Archetype.SCHOLAR: (
        "education perception appearance power agility resistance strength",
        "rare_tool status companions individual_vehicle",
    ),
    Archetype.MYSTIC: (
        "power education perception appearance resistance agility strength",
        "power_domain single_power companion rare_tool",
    ),
}


def suggested_build(archetype: str) -> Build:
    ranked, advantages = _BUILDS[member(Archetype, archetype, "archetype")]
    spread = [rating for rating, count in SPREAD.items() for _ in range(count)]
    return Build(
        checked_ratings(dict(zip(ranked.split(), spread, strict=True))),
        tuple(AdvantageKind(kind) for kind in advantages.split()),
    )


def quick_sheet(
    rating: str = Rating.AVERAGE,
    *,
    ratings: Mapping[str, str] | None = None,
    advantages: Iterable[Advantage | str] = (),
    trade: str = "",
    creature: bool = False,
    tables: Tables = STOCK,
) -> Sheet:
    """A non-player sheet at `rating` in all but `ratings`, free of every budget.

    Only a creature may be Surhumain. Avantages, or their bare kinds, get the ids "1", "2"…
    """
    values = checked_ratings(dict.fromkeys(Characteristic, rating) | mapping(ratings, "ratings"))
    sheet = with_ratings(Sheet(values, None, trade, creature=creature), {}, tables)
    taken = {
        str(number): item
        if isinstance(item, Advantage)
        else Advantage(member(AdvantageKind, item, "advantage"))
        for number, item in enumerate(instance(advantages, Iterable, "advantages"), start=1)
    }
    return with_advantages(replace(sheet, health=full_health(sheet, tables)), taken, tables)
