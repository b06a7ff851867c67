"""The words of a chase."""

from django.utils.translation import gettext, pgettext_lazy
from django_stubs_ext import StrOrPromise

from campaigns.reves.terms import DISTANCES
from rules.reves import Ending

CHASE = pgettext_lazy("REVES", "Chase")
ROLES: dict[str, StrOrPromise] = {
    "pursuer": pgettext_lazy("REVES", "Pursuer"),
    "quarry": pgettext_lazy("REVES", "Quarry"),
}
TRACK: dict[str, StrOrPromise] = {
    "collision": pgettext_lazy("REVES", "Collision"),
    **DISTANCES,
    "escape": pgettext_lazy("REVES", "Escape"),
}
MOVES: dict[str, StrOrPromise] = {
    "closer": pgettext_lazy("REVES", "Close in"),
    "keep": pgettext_lazy("REVES", "Keep the distance"),
    "farther": pgettext_lazy("REVES", "Pull away"),
}
ORDERS: dict[str, StrOrPromise] = {
    "fire": pgettext_lazy("REVES", "Fire"),
    "evade": pgettext_lazy("REVES", "Evade"),
    "hold": pgettext_lazy("REVES", "Hold fire"),
}


def ending_words(ending: Ending | None, victor: str) -> str:
    """`victor` names the vehicle that got away or was left running, if one did."""
    match ending:
        case None:
            return ""
        case Ending.CALLED_OFF:
            return gettext("The chase is called off.")
        case Ending.ESCAPED:
            words = gettext("%(name)s gets out of reach and escapes.")
        case Ending.BROKE_OFF:
            words = gettext("%(name)s breaks off the fight, unharmed.")
        case _ if victor:
            words = gettext("Only %(name)s is left running.")
        case _:
            return gettext("Both vehicles are destroyed.")
    return words % {"name": victor}
