"""The words of a chase."""

from typing import Literal

from django.utils.translation import gettext, pgettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from campaigns.reves.terms import DISTANCES
from rules.reves import Brink, Ending, Move, Role

Post = Literal["pilot", "gunner"]
POSTS: tuple[Post, ...] = ("pilot", "gunner")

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
DELETED: dict[Post, StrOrPromise] = {
    "pilot": _("The pilot’s sheet was deleted."),
    "gunner": _("The gunner’s sheet was deleted."),
}
VACANT: dict[Post, StrOrPromise] = {
    "pilot": _("Nobody is steering."),
    "gunner": _("Nobody is at the guns."),
}


def move_words(move: Move, reached: str, role: Role | None) -> str:
    """A pursuer who widens the gap does not flee."""
    if role is not Role.PURSUER or move is not Move.FARTHER:
        return f"{MOVES[move]} → {TRACK[reached]}"
    end = pgettext("REVES", "Give up the chase") if reached == Brink.ESCAPE else TRACK[reached]
    dropping = pgettext("REVES", "Drop back")
    return f"{dropping} → {end}"


def ending_words(ending: Ending | None, victor: str, role: Role | None) -> str:
    """`victor` names the vehicle that got away or was left running, and `role` is its side."""
    match ending:
        case None:
            return ""
        case Ending.CALLED_OFF:
            return gettext("The chase is called off.")
        case Ending.ESCAPED if role is Role.PURSUER:
            words = gettext("%(name)s gives up the chase.")
        case Ending.ESCAPED:
            words = gettext("%(name)s gets out of reach and escapes.")
        case Ending.BROKE_OFF:
            words = gettext("%(name)s breaks off the fight, unharmed.")
        case _ if victor:
            words = gettext("Only %(name)s is left running.")
        case _:
            return gettext("Both vehicles are destroyed.")
    return words % {"name": victor}
