"""Sheets and journeys for these tests. A bare `Sheet()` has six d6, 12 PV and 12 PE."""

from dataclasses import replace

from rules import fukai
from rules.fukai import Leg, Roles, Sheet

ROUNDING_UP = replace(fukai.STOCK, round_up=True)
ROLES = Roles("ana", "bo", "ana")


def item(key, quantity=1, **changes):
    return replace(fukai.new_item(fukai.STOCK.equipment[key], quantity), **changes)


def pair(**values):
    return {"ana": Sheet(**values), "bo": Sheet(**values)}


def journey_at(step, *legs, transport="on_foot", **changes):
    journey = fukai.start_journey(legs or [Leg("plain", 300)], transport, ROLES)
    return replace(journey, step=fukai.Step(step), **changes)
