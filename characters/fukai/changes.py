"""Each change to a Fukai sheet, in a few words for the log."""

from collections.abc import Callable

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from campaigns.codec import JsonObject, decode
from campaigns.fukai.terms import TYPES
from campaigns.values import Values, checked, needed
from characters.sheets import Delta, signed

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


def _attribute(delta: Delta, values: Values) -> str:
    return f"{delta.path[-1]} d{delta.before} → d{delta.after}"


def _type(delta: Delta, values: Values) -> str:
    before, after = (
        str(TYPES.get(str(side), side)) if side else None for side in (delta.before, delta.after)
    )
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
    bonus = signed(checked(delta.after, int))
    return gettext("%(bonus)s to the next condition check") % {"bonus": bonus}


def _levels_due(delta: Delta, values: Values) -> str:
    gained = checked(delta.after, int) > checked(delta.before, int)
    return gettext("has a level to take") if gained else ""


def _status(delta: Delta, values: Values) -> str:
    if delta.path[2:]:
        return delta.arrow(delta.subject)
    if delta.after is None:
        return gettext("no longer %(name)s") % values
    difficulty = decode(delta.after, JsonObject)["difficulty"]
    return delta.subject if difficulty is None else f"{delta.subject} ({difficulty})"


def _effect(delta: Delta, values: Values) -> str:
    if delta.path[2:]:
        return _entry(delta, values)
    if delta.after is None:
        return gettext("%(name)s ends") % values
    effect = decode(delta.after, JsonObject)
    return f"{delta.subject} ({effect['attribute']} {signed(needed(effect, 'steps', int))})"


def _entry(delta: Delta, values: Values) -> str:
    """A talent, a spell or an item: gained, lost, renamed or otherwise edited."""
    if delta.path[2:] == ("name",):
        return gettext("%(before)s renamed %(after)s") % values
    if delta.path[2:]:
        return gettext("%(name)s edited") % values
    quantity = decode(delta.after or delta.before, JsonObject).get("quantity", 1)
    name = {"name": delta.subject if quantity == 1 else f"{delta.subject} ×{quantity}"}
    return (gettext("gains %(name)s") if delta.after else gettext("loses %(name)s")) % name


def _one_worn_piece(item: JsonObject) -> bool:
    if item["quantity"] != 1:
        return False
    return needed(item, "resistance", int) < needed(item, "max_resistance", int)


def _item(delta: Delta, values: Values) -> str:
    if delta.path[2:] == ("quantity",):
        return f"{delta.subject} ×{delta.before} → ×{delta.after}"
    gained = decode(delta.after, JsonObject) if delta.after and not delta.path[2:] else None
    if gained and _one_worn_piece(gained):
        if gained["resistance"]:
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
