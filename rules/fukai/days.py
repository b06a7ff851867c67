"""A day of travel, one step at a time.

From `Step.DAWN`: `begin_day`, then `apply_step` for each check that `waiting_for` names. In a
town, `stay_in_town` may replace the day's checks and `sleep_at_inn` the camp's. The night ends
the day; a condition rolled apart from the steps after that joins them by `count_conditions`.
"""

from dataclasses import dataclass, field, replace
from fractions import Fraction

from rules.arguments import member, whole
from rules.errors import RuleError
from rules.fukai.checks import Check, Outcome
from rules.fukai.condition import Morning, end_day, lift_condition, set_condition, wake
from rules.fukai.gear import EMPTY_BAG, Bag, spend
from rules.fukai.guards import row
from rules.fukai.journey import Journey, Step, change_weather
from rules.fukai.roles import waiting_for
from rules.fukai.sheet import Party, Sheet
from rules.fukai.spells import fade_overnight
from rules.fukai.stock import STOCK
from rules.fukai.tables import Tables
from rules.fukai.travel import camp_recovery, march_loss, next_orientation_bonus
from rules.fukai.vitals import harm


@dataclass(frozen=True)
class Change:
    """What one traveller gained or, when negative, lost."""

    pv: int = 0
    pe: int = 0
    coins: int = 0


@dataclass(frozen=True)
class StepReport:
    """What a step did. `changes` and `mornings` are by id, for those whom it touched."""

    day: int
    step: Step
    outcome: Outcome | None = None
    distance: Fraction | None = None
    changes: dict[str, Change] = field(default_factory=dict)
    mornings: dict[str, Morning] = field(default_factory=dict)
    next_orientation_bonus: int = 0
    next_condition: int = 0
    inn_bill: int | None = None


@dataclass(frozen=True)
class Progress:
    """The journey and every sheet after a step. `bag` is None unless the step changed it."""

    journey: Journey
    party: dict[str, Sheet]
    report: StepReport
    bag: Bag | None = None


def begin_day(
    journey: Journey, party: Party, weather: str | None = None, tables: Tables = STOCK
) -> Progress:
    """Everyone wakes, under new weather if it is given. A condition already counted stands."""
    _require_step(journey, Step.DAWN)
    if not party:
        raise RuleError("empty_party")
    if weather is not None:
        journey = change_weather(journey, weather, tables)
    woken = {who: s if who in journey.conditions else wake(s) for who, s in party.items()}
    return Progress(
        replace(journey, step=Step.CONDITION), woken, StepReport(journey.day, Step.DAWN)
    )


def count_conditions(journey: Journey, party: Party) -> Journey:
    """Whoever has a condition on their sheet has made this morning's check."""
    rolled = {who: s.condition for who, s in party.items() if s.condition is not None}
    return replace(journey, conditions={**journey.conditions, **rolled})


def stay_in_town(journey: Journey, party: Party) -> Progress:
    """A day with no travel checks, which goes straight to its night."""
    _require_step(journey, Step.DAWN, Step.CONDITION, Step.ORIENTATION)
    if not journey.in_town:
        raise RuleError("not_in_town")
    return stay_put(journey, party)


def stay_put(journey: Journey, party: Party) -> Progress:
    """The same anywhere, as beside a wreck. Out of town, the night is a camp."""
    _require_step(journey, Step.DAWN, Step.CONDITION, Step.ORIENTATION)
    sheets = begin_day(journey, party).party if journey.step == Step.DAWN else dict(party)
    resting = replace(journey, step=Step.CAMP, resting=True)
    return Progress(resting, sheets, StepReport(journey.day, Step.DAWN, distance=Fraction(0)))


def apply_step(
    journey: Journey, party: Party, who: str, result: Check, tables: Tables = STOCK
) -> Progress:
    """Land the check that `who` made for the current step. A fumble's usual costs are apart."""
    if journey.step == Step.CONDITION:
        return apply_condition(journey, party, who, result.total, tables)
    _require_step(journey, Step.ORIENTATION, Step.MARCH, Step.CAMP)
    if who not in waiting_for(journey, party):
        raise RuleError("not_their_step")
    if result.outcome is None:
        raise RuleError("bad_value", name="outcome", value=None)
    if journey.step == Step.ORIENTATION:
        return apply_orientation(journey, party, result.outcome, tables)
    if journey.step == Step.MARCH:
        return apply_march(journey, party, result.outcome, tables)
    return apply_camp(journey, party, result.outcome)


def apply_condition(
    journey: Journey, party: Party, who: str, total: int, tables: Tables = STOCK
) -> Progress:
    """Once the last traveller has rolled, the day moves on to orientation."""
    _require_step(journey, Step.CONDITION)
    if who not in waiting_for(journey, party):
        raise RuleError("not_their_step")
    sheet, morning = set_condition(party[who], total, tables)
    journey = replace(journey, conditions={**journey.conditions, who: total})
    if not waiting_for(journey, party):
        journey = close_conditions(journey)
    report = StepReport(journey.day, Step.CONDITION, mornings={who: morning})
    return Progress(journey, {**party, who: sheet}, report)


def close_conditions(journey: Journey) -> Journey:
    """Move on without those yet to roll, as when the last of them has left the party."""
    _require_step(journey, Step.CONDITION)
    return replace(journey, step=Step.ORIENTATION)


def apply_orientation(
    journey: Journey, party: Party, outcome: str, tables: Tables = STOCK
) -> Progress:
    _require_step(journey, Step.ORIENTATION)
    outcome = member(Outcome, outcome, "outcome")
    pace = row(tables.transports, journey.transport, "transport").pace
    position = journey.road.advance(journey.position, pace, outcome, tables)
    bonus, distance = next_orientation_bonus(outcome), position - journey.position
    moved = replace(journey, step=Step.MARCH, position=position, next_orientation_bonus=bonus)
    report = StepReport(
        journey.day, Step.ORIENTATION, outcome, distance, next_orientation_bonus=bonus
    )
    return Progress(moved, dict(party), report)


def apply_march(journey: Journey, party: Party, outcome: str, tables: Tables = STOCK) -> Progress:
    _require_step(journey, Step.MARCH)
    outcome = member(Outcome, outcome, "outcome")
    sheets, mornings = {}, {}
    for who, sheet in party.items():
        sheets[who] = harm(sheet, march_loss(sheet.pv, outcome, round_up=tables.round_up))
        if outcome == Outcome.CRITICAL:
            sheets[who], mornings[who] = lift_condition(sheets[who], tables)
    report = StepReport(journey.day, Step.MARCH, outcome, None, _changes(party, sheets), mornings)
    return Progress(replace(journey, step=Step.CAMP), sheets, report)


def apply_camp(journey: Journey, party: Party, outcome: str) -> Progress:
    """The night, which ends the day."""
    _require_step(journey, Step.CAMP)
    outcome = member(Outcome, outcome, "outcome")
    sheets = {who: rest(sheet, outcome) for who, sheet in party.items()}
    modifier = max((sheet.next_condition for sheet in sheets.values()), default=0)
    report = StepReport(
        journey.day, Step.CAMP, outcome, None, _changes(party, sheets), next_condition=modifier
    )
    return Progress(_tomorrow(journey), sheets, report)


def rest(sheet: Sheet, outcome: str = Outcome.SUCCESS) -> Sheet:
    """One sheet's night, which ends its day and leaves a modifier for tomorrow."""
    night = camp_recovery(sheet.pv, sheet.max_pv, sheet.pe, sheet.max_pe, outcome)
    slept = fade_overnight(end_day(sheet))
    return replace(slept, pv=night.pv, pe=night.pe, next_condition=night.next_condition)


def inn_bill(party: Party, tables: Tables = STOCK) -> int:
    return tables.inn_price * len(party)


def inn_is_open(
    journey: Journey, party: Party, tables: Tables = STOCK, *, bag: Bag = EMPTY_BAG
) -> bool:
    """The party stands in a town, and can pay for everyone."""
    coins = bag.coins + sum(sheet.coins for sheet in party.values())
    return journey.in_town and coins >= inn_bill(party, tables)


def sleep_at_inn(
    journey: Journey,
    party: Party,
    tables: Tables = STOCK,
    *,
    bag: Bag = EMPTY_BAG,
    price: int | None = None,
) -> Progress:
    """A journey's night in a town: see `night_at_inn`."""
    _require_step(journey, Step.CAMP)
    if not journey.in_town:
        raise RuleError("not_in_town")
    price = tables.inn_price if price is None else whole(price, "price", 0)
    sheets, left = night_at_inn(party, bag, price)
    changes = _changes(party, sheets)
    report = StepReport(journey.day, Step.CAMP, changes=changes, inn_bill=price * len(party))
    return Progress(_tomorrow(journey), sheets, report, None if left == bag else left)


def night_at_inn(party: Party, bag: Bag, price: int) -> tuple[dict[str, Sheet], Bag]:
    """No check, and the rest of a successful camp.

    Each pays their own `price`. What some lack comes from the bag, then from the richest.
    """
    paid, left = _pay(party, bag, whole(price, "price", 0))
    return {who: rest(sheet) for who, sheet in paid.items()}, left


def _pay(party: Party, bag: Bag, price: int) -> tuple[dict[str, Sheet], Bag]:
    held = bag.coins + sum(sheet.coins for sheet in party.values())
    if held < price * len(party):
        raise RuleError("not_enough_coins", needed=price * len(party), held=held)
    sheets = {who: spend(sheet, min(price, sheet.coins)) for who, sheet in party.items()}
    owed = sum(max(0, price - sheet.coins) for sheet in party.values())
    from_bag = min(owed, bag.coins)
    owed -= from_bag
    for who in sorted(party, key=lambda who: (-party[who].coins, who)):
        given = min(owed, sheets[who].coins)
        sheets[who], owed = spend(sheets[who], given), owed - given
    return sheets, spend(bag, from_bag)


def _tomorrow(journey: Journey) -> Journey:
    return replace(
        journey,
        day=journey.day + 1 if journey.remaining else journey.day,
        step=Step.DAWN if journey.remaining else Step.ARRIVED,
        landscape=journey.landscape_here,
        resting=False,
        conditions={},
        orientation_bonus=journey.next_orientation_bonus,
        next_orientation_bonus=0,
        difficulty=None,
    )


def _changes(before: Party, after: Party) -> dict[str, Change]:
    changes = {
        who: Change(after[who].pv - old.pv, after[who].pe - old.pe, after[who].coins - old.coins)
        for who, old in before.items()
    }
    return {who: change for who, change in changes.items() if change != Change()}


def _require_step(journey: Journey, *steps: Step) -> None:
    if journey.step not in steps:
        raise RuleError("wrong_step", step=journey.step)
