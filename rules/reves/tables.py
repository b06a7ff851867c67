"""The house defaults, which a GM who owns the book replaces with its values."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import pairwise
from typing import TypeVar

from rules.arguments import instance, mapping, member, settle, whole
from rules.errors import RuleError
from rules.reves.ladders import DIFFICULTIES, RATINGS, Difficulty, Rating

Row = TypeVar("Row")

# A threshold of 1 can never be met on 2d6, and one of 12 always is.
MIN_THRESHOLD = 1
MAX_THRESHOLD = 12
MAX_DAMAGE = 10


class Weapon(StrEnum):
    BARE_HANDS = "bare_hands"
    CONTACT = "contact_weapon"
    RANGED = "ranged_weapon"
    VEHICLE = "vehicle_weapon"


class Protection(StrEnum):
    LIGHT = "protection"
    HEAVY = "heavy_protection"


class VehicleKind(StrEnum):
    INDIVIDUAL = "individual_vehicle"
    COLLECTIVE = "collective_vehicle"


@dataclass(frozen=True)
class Thresholds:
    """One rating's row of the grid. A harder difficulty never has a higher threshold."""

    easy: int
    medium: int
    hard: int
    very_hard: int

    def __post_init__(self) -> None:
        for difficulty in DIFFICULTIES:
            whole(self.at(difficulty), difficulty.value, MIN_THRESHOLD, MAX_THRESHOLD)
        for easier, difficulty in pairwise(DIFFICULTIES):
            if self.at(difficulty) > self.at(easier):
                raise RuleError("threshold_rises_with_difficulty", difficulty=difficulty)

    def at(self, difficulty: str) -> int:
        threshold: int = getattr(self, member(Difficulty, difficulty, "difficulty"))
        return threshold


def _stock_thresholds() -> dict[str, Thresholds]:
    return {
        "weak": Thresholds(7, 5, 3, 2),
        "average": Thresholds(9, 7, 5, 3),
        "good": Thresholds(10, 8, 6, 4),
        "excellent": Thresholds(11, 9, 7, 5),
        "superhuman": Thresholds(12, 11, 9, 7),
    }


def _stock_damage() -> dict[str, int]:
    return {"bare_hands": 1, "contact_weapon": 2, "ranged_weapon": 2, "vehicle_weapon": 2}


def _stock_protection() -> dict[str, int]:
    return {"protection": 1, "heavy_protection": 2}


def _stock_health() -> dict[str, Rating]:
    return {rating.value: rating for rating in RATINGS}


def _stock_solidity() -> dict[str, Rating]:
    return {"individual_vehicle": Rating.GOOD, "collective_vehicle": Rating.EXCELLENT}


def _complete(rows: Mapping[str, Row], keys: type[StrEnum], table: str) -> dict[str, Row]:
    found = {member(keys, key, table).value: row for key, row in mapping(rows, table).items()}
    for key in keys:
        if key not in found:
            raise RuleError("missing_row", table=table, key=key.value)
    return {key.value: found[key] for key in keys}


@dataclass(frozen=True)
class Tables:
    """A campaign's values. Every table is complete; one that is left out is the stock one.

    `thresholds` is by rating, `damage` by weapon and `protection` by kind, both in levels.
    `health` gives the starting Santé by Résistance, `solidity` the starting Solidité by vehicle.
    """

    thresholds: dict[str, Thresholds] = field(default_factory=_stock_thresholds)
    damage: dict[str, int] = field(default_factory=_stock_damage)
    protection: dict[str, int] = field(default_factory=_stock_protection)
    health: dict[str, Rating] = field(default_factory=_stock_health)
    solidity: dict[str, Rating] = field(default_factory=_stock_solidity)

    def __post_init__(self) -> None:
        grid = _complete(self.thresholds, Rating, "thresholds")
        settle(self, thresholds={k: instance(r, Thresholds, "thresholds") for k, r in grid.items()})
        for table, keys in (("damage", Weapon), ("protection", Protection)):
            levels = _complete(getattr(self, table), keys, table)
            settle(self, **{table: {k: whole(n, table, 0, MAX_DAMAGE) for k, n in levels.items()}})
        for table, kinds in (("health", Rating), ("solidity", VehicleKind)):
            starts = _complete(getattr(self, table), kinds, table)
            settle(self, **{table: {k: member(Rating, r, table) for k, r in starts.items()}})

    def threshold(self, rating: str, difficulty: str) -> int:
        return self.thresholds[member(Rating, rating, "rating")].at(difficulty)

    def check_grid(self) -> None:
        """Refuse a grid where a better rating has a lower threshold.

        Building tables does not ask this, so that a grid can be retyped one row at a time.
        """
        for worse, rating in pairwise(RATINGS):
            for difficulty in DIFFICULTIES:
                if self.threshold(rating, difficulty) < self.threshold(worse, difficulty):
                    raise RuleError(
                        "threshold_falls_with_rating", rating=rating, difficulty=difficulty
                    )


STOCK = Tables()
