"""Each change to a Fukai sheet, in a few words for the log."""

from collections.abc import Callable

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from campaigns.fukai.terms import TYPES
from characters.fukai.display import signed
from characters.sheets import Delta

NUMBERS: dict[str, StrOrPromise] = {
    "pv": "PV",
    "pe": "PE",
    "max_pv": _("maximum PV"),
    "max_pe": _("maximum PE"),
    "level": _("level"),
    "fumble_points": _("fumble points"),
    "coins": _("coins"),
    "natural_armour": _("natural armour"),
}


def describe(delta: Delta) -> str:
    field = delta.path[0]
    if field in NUMBERS:
        return delta.arrow(NUMBERS[field])
    if field not in _WORDINGS:
        return ""
    values = {"name": delta.subject, "before": delta.before, "after": delta.after}
    return _WORDINGS[field](delta, values)


Values = dict[str, object]


def _attribute(delta: Delta, values: Values) -> str:
    return f"{delta.path[-1]} d{delta.before} → d{delta.after}"


def _type(delta: Delta, values: Values) -> str:
    before, after = (TYPES.get(side) for side in (delta.before, delta.after))
    return Delta(delta.path, before, after).arrow(gettext("type"))


def _condition(delta: Delta, values: Values) -> str:
    if delta.after is None:
        return ""
    if delta.before is None:
        return gettext("condition %(after)s") % values
    return delta.arrow(gettext("condition"))


def _raised(delta: Delta, values: Values) -> str:
    if delta.after is None:
        return gettext("%(before)s is no longer raised") % values
    return gettext("%(after)s raised for the day") % values


def _may_raise(delta: Delta, values: Values) -> str:
    return gettext("may raise an attribute") if delta.after else ""


def _must_suffer(delta: Delta, values: Values) -> str:
    return gettext("must choose a status") if delta.after else ""


def _next_condition(delta: Delta, values: Values) -> str:
    if not delta.after:
        return ""
    return gettext("%(bonus)s to the next condition check") % {"bonus": signed(delta.after)}


def _levels_due(delta: Delta, values: Values) -> str:
    return gettext("has a level to take") if delta.after > delta.before else ""


def _status(delta: Delta, values: Values) -> str:
    if delta.path[2:]:
        return delta.arrow(delta.subject)
    if delta.after is None:
        return gettext("no longer %(name)s") % values
    difficulty = delta.after["difficulty"]
    return delta.subject if difficulty is None else f"{delta.subject} ({difficulty})"


def _effect(delta: Delta, values: Values) -> str:
    if delta.path[2:]:
        return _entry(delta, values)
    if delta.after is None:
        return gettext("%(name)s ends") % values
    return f"{delta.subject} ({delta.after['attribute']} {signed(delta.after['steps'])})"


def _entry(delta: Delta, values: Values) -> str:
    """A talent, a spell or an item: gained, lost, renamed or otherwise edited."""
    if delta.path[2:] == ("name",):
        return gettext("%(before)s renamed %(after)s") % values
    if delta.path[2:]:
        return gettext("%(name)s edited") % values
    quantity = (delta.after or delta.before).get("quantity", 1)
    name = {"name": delta.subject if quantity == 1 else f"{delta.subject} ×{quantity}"}
    return (gettext("gains %(name)s") if delta.after else gettext("loses %(name)s")) % name


def _one_worn_piece(item: dict[str, int]) -> bool:
    return item["quantity"] == 1 and item["resistance"] < item["max_resistance"]


def _item(delta: Delta, values: Values) -> str:
    if delta.path[2:] == ("quantity",):
        return f"{delta.subject} ×{delta.before} → ×{delta.after}"
    if not delta.path[2:] and delta.after and _one_worn_piece(delta.after):
        if delta.after["resistance"]:
            return gettext("now has a worn one: %(name)s") % values
        return gettext("now has a broken one: %(name)s") % values
    if delta.path[2:] != ("resistance",):
        return _entry(delta, values)
    if delta.after == 0:
        return gettext("%(name)s breaks") % values
    return gettext("%(name)s: resistance %(before)s → %(after)s") % values


_WORDINGS: dict[str, Callable[[Delta, Values], str]] = {
    "attributes": _attribute,
    "type": _type,
    "condition": _condition,
    "raised": _raised,
    "may_raise": _may_raise,
    "must_suffer": _must_suffer,
    "next_condition": _next_condition,
    "levels_due": _levels_due,
    "statuses": _status,
    "effects": _effect,
    "talents": _entry,
    "spells": _entry,
    "items": _item,
}
