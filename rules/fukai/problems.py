"""Mishaps of the road. All of it is a house default."""

from bisect import bisect_left
from dataclasses import dataclass
from itertools import accumulate

from rules.dice import Roller
from rules.errors import RuleError
from rules.fukai.attempts import Attempt, with_fitting
from rules.fukai.gear import in_service, wear_piece
from rules.fukai.sheet import Sheet
from rules.fukai.statuses import Infliction, inflict
from rules.fukai.stock import STOCK
from rules.fukai.tables import INITIATIVE, TRAVEL_CHECKS, Problem, Tables
from rules.fukai.vitals import harm


@dataclass(frozen=True)
class ProblemCosts:
    """What was really lost: PV, PE and an item's `resistance`."""

    pv: int = 0
    pe: int = 0
    infliction: Infliction | None = None
    item: str | None = None
    item_name: str = ""
    resistance: int = 0
    broke: bool = False


def fitting_problems(landscape: str | None, tables: Tables = STOCK) -> tuple[str, ...]:
    """A problem with no landscapes occurs in all; with no landscape given, all fit."""
    return tuple(
        key
        for key, problem in sorted(tables.problems.items())
        if landscape is None or not problem.landscapes or landscape in problem.landscapes
    )


def draw_problem(landscape: str | None, tables: Tables = STOCK, *, roller: Roller) -> str:
    """The key of a fitting problem, by weight. One of weight 0 is never drawn."""
    keys = [key for key in fitting_problems(landscape, tables) if tables.problems[key].weight > 0]
    if not keys:
        raise RuleError("no_problem_fits")
    bounds = list(accumulate(tables.problems[key].weight for key in keys))
    return keys[bisect_left(bounds, roller.face(bounds[-1]))]


def problem_attempt(sheet: Sheet, problem: Problem, tables: Tables = STOCK) -> Attempt | None:
    """The check that avoids it, if any, as the ordinary common check on the same attributes."""
    if problem.first is None or problem.second is None or problem.difficulty is None:
        return None
    attributes = (problem.first, problem.second)
    alike = (
        key
        for key, common in sorted(tables.checks.items())
        if sorted(common.attributes) == sorted(attributes)
        and key not in (*TRAVEL_CHECKS, INITIATIVE)
    )
    return with_fitting(sheet, Attempt(attributes, problem.difficulty, next(alike, None)))


def exposed_item(sheet: Sheet, problem: Problem, tables: Tables = STOCK) -> str | None:
    """The item that a problem wears unless one is named: that of its check, else the sturdiest."""
    attempt = problem_attempt(sheet, problem, tables)
    if attempt is not None and attempt.item_in_use is not None:
        return attempt.item_in_use
    sound = sorted(in_service(sheet.items))
    return max(sound, key=lambda key: sheet.items[key].resistance, default=None)


def suffer_problem(
    sheet: Sheet, problem: Problem, item_id: str | None = None, tables: Tables = STOCK
) -> tuple[Sheet, ProblemCosts]:
    """Land its costs on someone who failed its check, or had none to make."""
    after, infliction = harm(sheet, problem.pv, problem.pe), None
    if problem.status is not None:
        after, infliction = inflict(after, problem.status, problem.status_difficulty, tables)
    pv, pe = sheet.pv - after.pv, sheet.pe - after.pe
    item_id = item_id or exposed_item(sheet, problem, tables)
    if not problem.resistance or item_id is None:
        return after, ProblemCosts(pv, pe, infliction)
    after, piece = wear_piece(after, item_id, problem.resistance)
    item = after.items[piece]
    worn = sheet.items[item_id].resistance - item.resistance
    broke = item.broken and worn > 0
    return after, ProblemCosts(pv, pe, infliction, item_id, item.name, worn, broke)
