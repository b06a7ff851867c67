"""The ways to concentrate that are open to a roller, each with its cost and its odds."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction

from django import forms
from django.utils.functional import lazy
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from campaigns.forms.rendering import described
from characters.sheets import signed
from rules import fukai
from sessions.frame.requests.shortcuts import Option
from sessions.templatetags.play import percent

Chance = Callable[[fukai.Plan], Fraction | None]

WAYS = {"": (False, False), "energy": (True, False), "point": (False, True), "both": (True, True)}


def field() -> forms.ChoiceField:
    return forms.ChoiceField(
        label=_("What do you spend?"),
        required=False,
        initial="",
        widget=forms.RadioSelect,
        error_messages={"invalid_choice": _("This way of concentrating is not open to you now.")},
    )


def apply(attempt: fukai.Attempt, way: str | None) -> fukai.Attempt:
    energy, fumble_point = WAYS[way or ""]
    return replace(attempt, energy=energy, fumble_point=fumble_point)


def _price(cost: fukai.Concentration) -> str:
    if cost.pe_cost and cost.fumble_point_cost:
        return gettext("%(pe)s PE and 1 fumble point") % {"pe": cost.pe_cost}
    if cost.pe_cost:
        return gettext("%(pe)s PE") % {"pe": cost.pe_cost}
    return gettext("1 fumble point") if cost.fumble_point_cost else gettext("Nothing")


def _short_price(cost: fukai.Concentration) -> str:
    energy = gettext("%(pe)s PE") % {"pe": cost.pe_cost} if cost.pe_cost else ""
    point = gettext("1 fumble pt") if cost.fumble_point_cost else ""
    return " + ".join(filter(None, [energy, point]))


def _gain(plan: fukai.Plan, chance_of: Chance) -> str:
    bonus = signed(plan.concentration.bonus) if plan.concentration.bonus else gettext("No bonus")
    if (chance := chance_of(plan)) is None:
        return bonus
    return gettext("%(bonus)s · %(chance)s to succeed") % {
        "bonus": bonus,
        "chance": percent(chance),
    }


# Odds are worked out only if the form is drawn, which a successful roll never does.
_lazy_gain = lazy(_gain, str)


def choices(
    sheet: fukai.Sheet,
    attempt: fukai.Attempt,
    tables: fukai.Tables,
    chance: Chance,
) -> list[tuple[str, StrOrPromise]]:
    plans = fukai.concentration_options(sheet, attempt, tables)
    return [
        (way, described(_price(plan.concentration), _lazy_gain(plan, chance)))
        for way, spent in WAYS.items()
        if (plan := plans.get(spent))
    ]


def options(sheet: fukai.Sheet, attempt: fukai.Attempt, tables: fukai.Tables) -> list[Option]:
    """As `choices`, in the few words of a card."""
    plans = fukai.concentration_options(sheet, attempt, tables)
    costs = {way: plans[spent].concentration for way, spent in WAYS.items() if spent in plans}
    return [
        Option(way, signed(cost.bonus), _short_price(cost))
        if way
        else Option(way, gettext("No concentration"))
        for way, cost in costs.items()
    ]
