"""Refusing tables and hand-edited sheets that make no sense."""

from collections.abc import Mapping
from itertools import pairwise
from math import inf

from rules.arguments import member, whole
from rules.errors import RuleError
from rules.fukai.attributes import Attribute, CharacterType, require_die
from rules.fukai.creation import points_to_spend
from rules.fukai.guards import positive, row
from rules.fukai.sheet import Sheet
from rules.fukai.tables import Creation, Problem, Quality, Tables


def validate_qualities(qualities: Mapping[str, Quality]) -> None:
    """Every margin falls in exactly one row. `first` and `second` in an error are row keys."""
    if not qualities:
        raise RuleError("quality_empty")
    bands = sorted(
        (-inf if q.low is None else q.low, inf if q.high is None else q.high, key)
        for key, q in qualities.items()
    )
    for low, high, key in bands:
        if low > high:
            raise RuleError("quality_reversed", first=key)
    for (_, high, first), (low, _, second) in pairwise(bands):
        if low <= high:
            raise RuleError("quality_overlap", first=first, second=second)
        if low > high + 1:
            raise RuleError("quality_gap", first=first, second=second, low=high + 1, high=low - 1)
    if bands[0][0] != -inf:
        raise RuleError("quality_no_bottom", first=bands[0][2])
    if bands[-1][1] != inf:
        raise RuleError("quality_no_top", first=bands[-1][2])


def validate_creation(values: Creation) -> None:
    """Six allowed dice must be able to make exactly the points."""
    require_die(values.min_die)
    require_die(values.max_die)
    if points_to_spend(Tables(creation=values)) != whole(values.points, "points"):
        low, high = len(Attribute) * values.min_die, len(Attribute) * values.max_die
        raise RuleError("unreachable_points", minimum=low, maximum=high)
    whole(values.pv_factor, "pv_factor", 1)
    for name in ("pe_factor", "attack_pv", "magic_pe", "coins", "talents", "items"):
        whole(getattr(values, name), name, 0)


def validate_problem(problem: Problem, tables: Tables) -> None:
    parts = (problem.first, problem.second, problem.difficulty)
    if parts.count(None) not in (0, len(parts)):
        raise RuleError("incomplete_check")
    for key in problem.landscapes:
        row(tables.landscapes, key, "landscape")
    if problem.status is not None:
        row(tables.statuses, problem.status, "status")
    for name in ("weight", "pv", "pe", "resistance", "hull"):
        whole(getattr(problem, name), name, 0)


def validate_tables(tables: Tables) -> None:
    validate_qualities(tables.qualities)
    validate_creation(tables.creation)
    whole(tables.inn_price, "inn_price", 0)
    for name, value in vars(tables.ships).items():
        whole(value, name, int(name == "resistance"))
    for landscape in tables.landscapes.values():
        positive(landscape.multiplier, "multiplier")
    for transport in tables.transports.values():
        positive(transport.pace, "pace")
    for problem in tables.problems.values():
        validate_problem(problem, tables)


def validate_sheet(sheet: Sheet) -> None:
    for attribute in Attribute:
        require_die(row(sheet.attributes, attribute, "attribute"))
    if sheet.type is not None:
        member(CharacterType, sheet.type, "type")
    whole(sheet.level, "level", 1)
    whole(sheet.pv, "pv", 0, whole(sheet.max_pv, "max_pv", 1))
    whole(sheet.pe, "pe", 0, whole(sheet.max_pe, "max_pe", 0))
    for name in ("fumble_points", "coins", "levels_due", "natural_armour"):
        whole(getattr(sheet, name), name, 0)
    for item in sheet.items.values():
        whole(item.resistance, "resistance", 0, whole(item.max_resistance, "max_resistance", 1))
        whole(item.quantity, "quantity", 1)
    for spell in sheet.spells.values():
        whole(spell.cost, "cost", 0)
        if spell.healing is not None:
            require_die(spell.healing)
        if spell.rounds is not None:
            whole(spell.rounds, "rounds", 1)
