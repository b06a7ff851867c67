"""Creation, step by step: ratings, anecdotes, avantages; and their changes in play."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from rules.arguments import instance, mapping, member
from rules.errors import RuleError
from rules.reves.ladders import Rating, lowered, rung
from rules.reves.sheet import (
    Advantage,
    Characteristic,
    Sheet,
    checked_ratings,
    full_health,
    new_vehicle,
)
from rules.reves.tables import STOCK, Tables, VehicleKind

SPREAD = {Rating.EXCELLENT: 1, Rating.GOOD: 3, Rating.AVERAGE: 2, Rating.WEAK: 1}
ADVANTAGE_POINTS = 5


def ratings_left(ratings: Mapping[str, str]) -> dict[Rating, int]:
    """How many of each rating remain to give, even of a partial spread; negative for too many."""
    given = Counter(member(Rating, r, "rating") for r in mapping(ratings, "ratings").values())
    return {rating: count - given[rating] for rating, count in SPREAD.items()}


def _refuse_superhuman(ratings: Mapping[str, Rating]) -> None:
    if Rating.SUPERHUMAN in ratings.values():
        raise RuleError("superhuman_is_for_creatures")


def check_ratings(ratings: Mapping[str, str]) -> None:
    """One Excellent, three Bon, two Moyen and one Faible."""
    _refuse_superhuman(checked_ratings(ratings))
    for rating, left in ratings_left(ratings).items():
        if left < 0:
            allowed = SPREAD[rating]
            raise RuleError("rating_overused", rating=rating, count=allowed - left, limit=allowed)


def remarkable(ratings: Mapping[str, str]) -> tuple[Characteristic, ...]:
    """The characteristics that may carry an anecdote: all but the Moyen ones."""
    values = checked_ratings(ratings)
    return tuple(key for key in Characteristic if values[key] is not Rating.AVERAGE)


def check_anecdotes(ratings: Mapping[str, str], anecdotes: Mapping[str, str] | None) -> None:
    allowed = remarkable(ratings)
    for key, text in mapping(anecdotes, "anecdotes").items():
        characteristic = member(Characteristic, key, "characteristic")
        if instance(text, str, "anecdote").strip() and characteristic not in allowed:
            raise RuleError("anecdote_on_average", characteristic=key)


def _advantages(advantages: Mapping[str, Advantage] | None) -> dict[str, Advantage]:
    taken = mapping(advantages, "advantages")
    return {key: instance(advantage, Advantage, "advantage") for key, advantage in taken.items()}


def advantage_points_left(advantages: Mapping[str, Advantage] | None) -> int:
    return ADVANTAGE_POINTS - sum(taken.kind.cost for taken in _advantages(advantages).values())


def check_advantages(advantages: Mapping[str, Advantage] | None) -> None:
    """Up to 5 points, and a name for each avantage taken."""
    if (left := advantage_points_left(advantages)) < 0:
        raise RuleError("too_many_advantage_points", points=-left, limit=ADVANTAGE_POINTS)
    for advantage in _advantages(advantages).values():
        if not advantage.name.strip():
            raise RuleError("unnamed_advantage", kind=advantage.kind)


def with_anecdotes(sheet: Sheet, anecdotes: Mapping[str, str] | None) -> Sheet:
    """Add or change anecdotes, at creation or in play. An empty text removes one."""
    check_anecdotes(sheet.ratings, anecdotes)
    told = {**sheet.anecdotes, **(anecdotes or {})}
    return replace(sheet, anecdotes={str(key): text for key, text in told.items() if text.strip()})


def with_advantages(
    sheet: Sheet, advantages: Mapping[str, Advantage] | None, tables: Tables = STOCK
) -> Sheet:
    """Hold exactly these avantages, free of the budget. A vehicle that stays keeps its damage."""
    taken = _advantages(advantages)
    vehicles = {}
    for key, advantage in taken.items():
        if advantage.kind.value in tuple(VehicleKind):
            fresh = new_vehicle(advantage.kind, advantage.name, tables)
            old = sheet.vehicles.get(key, fresh)
            vehicles[key] = replace(old, name=fresh.name) if old.kind is fresh.kind else fresh
    return replace(sheet, advantages=taken, vehicles=vehicles)


def with_ratings(sheet: Sheet, ratings: Mapping[str, str], tables: Tables = STOCK) -> Sheet:
    """The GM's edit, free of the spread. Santé follows Résistance, with the same damage.

    A correction neither fells nor revives, and putting the rating back puts Santé back.
    """
    values = checked_ratings({**sheet.ratings, **mapping(ratings, "ratings")})
    if not sheet.creature:
        _refuse_superhuman(values)
    changed = replace(sheet, ratings=values)
    was, full = full_health(sheet, tables), full_health(changed, tables)
    if sheet.out_of_action or full is was:
        return changed
    damage = max(rung(was) - rung(sheet.health), 0) + sheet.spared
    felt = min(damage, rung(full) - rung(Rating.WEAK))
    return replace(changed, health=lowered(full, felt), spared=min(damage - felt, len(Rating)))


def check_sheet(sheet: Sheet) -> None:
    """Refuse a sheet that no play could produce. The GM's gifts and edits are all possible."""
    if not sheet.creature:
        _refuse_superhuman(sheet.ratings)
    for key in sheet.anecdotes:
        member(Characteristic, key, "characteristic")
    if with_advantages(sheet, sheet.advantages).vehicles != sheet.vehicles:
        raise RuleError("stray_vehicle")


def create(
    ratings: Mapping[str, str],
    trade: str = "",
    advantages: Mapping[str, Advantage] | None = None,
    anecdotes: Mapping[str, str] | None = None,
    tables: Tables = STOCK,
) -> Sheet:
    """A player's character at full Santé, with every step checked."""
    check_ratings(ratings)
    check_advantages(advantages)
    values = checked_ratings(ratings)
    health = tables.health[values[Characteristic.RESISTANCE]]
    sheet = Sheet(values, health, instance(trade, str, "trade"))
    return with_advantages(with_anecdotes(sheet, anecdotes), advantages, tables)
