"""Who rolls each step of a day, on which dice, and with what chances."""

from dataclasses import replace
from fractions import Fraction

from rules.arguments import member
from rules.errors import RuleError
from rules.fukai.attempts import Attempt, check_attributes, common_attempt, plan
from rules.fukai.attributes import Attribute
from rules.fukai.checks import Outcome, success_chance
from rules.fukai.gear import EMPTY_BAG, Bag, beds
from rules.fukai.guards import row
from rules.fukai.journey import ROLE_OF_STEP, Journey, Role, Roles, Step, day_difficulty
from rules.fukai.sheet import Modifier, Party, Source
from rules.fukai.ships import Ship, beds_aboard, march_modifiers
from rules.fukai.stock import STOCK
from rules.fukai.tables import CONDITION, Tables


def waiting_for(journey: Journey, party: Party) -> tuple[str, ...]:
    """Who has to roll now."""
    if journey.step == Step.CONDITION:
        return tuple(sorted(set(party) - set(journey.conditions)))
    role = ROLE_OF_STEP.get(journey.step)
    return () if role is None else (journey.roles.holder(role),)


def step_attributes(
    journey: Journey, step: str, tables: Tables = STOCK
) -> tuple[Attribute, Attribute]:
    """In a vehicle, the march is rolled on DEX in place of its second attribute."""
    first, second = check_attributes(step, tables)
    if step == Step.MARCH and row(tables.transports, journey.transport, "transport").vehicle:
        return first, Attribute.DEX
    return first, second


def everyone_has_bedding(
    journey: Journey, party: Party, bag: Bag = EMPTY_BAG, ship: Ship | None = None
) -> bool:
    if journey.bedding is not None:
        return journey.bedding
    return beds([*party.values(), bag]) + beds_aboard(ship) >= len(party)


def step_attempt(
    journey: Journey,
    party: Party,
    who: str,
    tables: Tables = STOCK,
    *,
    bag: Bag = EMPTY_BAG,
    ship: Ship | None = None,
) -> Attempt:
    """The current step's check as `who` would make it. Add help or concentration to it."""
    if journey.step in (Step.DAWN, Step.ARRIVED):
        raise RuleError("wrong_step", step=journey.step)
    if who not in party:
        raise RuleError("not_in_party")
    if journey.step == Step.CONDITION:
        return common_attempt(party[who], CONDITION, None, tables)
    difficulty = day_difficulty(journey, tables)
    modifiers: tuple[Modifier, ...] = ()
    if journey.step == Step.ORIENTATION and journey.orientation_bonus:
        modifiers = (Modifier(Source.LOST_YESTERDAY, journey.orientation_bonus),)
    if journey.step == Step.MARCH:
        modifiers = march_modifiers(ship, tables)
    if journey.step == Step.CAMP and not everyone_has_bedding(journey, party, bag, ship):
        modifiers = (Modifier(Source.NO_BEDDING, -1),)
    return replace(
        common_attempt(party[who], str(journey.step), difficulty, tables),
        attributes=step_attributes(journey, journey.step, tables),
        modifiers=modifiers,
    )


def role_odds(
    journey: Journey,
    party: Party,
    role: str,
    tables: Tables = STOCK,
    *,
    bag: Bag = EMPTY_BAG,
    ship: Ship | None = None,
) -> dict[str, dict[Outcome, Fraction]]:
    """Each character's chances in a role today, by id."""
    role = member(Role, role, "role")
    at_step = replace(journey, step=next(s for s, r in ROLE_OF_STEP.items() if r == role))
    return {
        who: plan(sheet, step_attempt(at_step, party, who, tables, bag=bag, ship=ship), tables).odds
        for who, sheet in party.items()
    }


def best_roles(
    journey: Journey,
    party: Party,
    tables: Tables = STOCK,
    *,
    bag: Bag = EMPTY_BAG,
    ship: Ship | None = None,
) -> Roles:
    """Each role to whoever has the best chance in it; among equals, to whoever has the fewest."""
    if not party:
        raise RuleError("empty_party")
    holders: list[str] = []
    for role in Role:
        odds = role_odds(journey, party, role, tables, bag=bag, ship=ship)
        merit = {who: (success_chance(odds[who]), -holders.count(who)) for who in party}
        holders.append(max(merit, key=merit.__getitem__))
    return Roles(*holders)


def role_needs(journey: Journey, who: str, tables: Tables = STOCK) -> tuple[Attribute, ...]:
    """The attributes that a character's roles call on: the `needs` of `choose_for`."""
    steps = (step for step, role in ROLE_OF_STEP.items() if journey.roles.holder(role) == who)
    return tuple(a for step in steps for a in step_attributes(journey, step, tables))
