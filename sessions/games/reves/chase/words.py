"""The words of a chase."""

from typing import Literal

from django.utils.translation import gettext, pgettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from campaigns.reves.terms import DISTANCES
from rules.reves import Brink, Ending, Move, Role
from rules.reves.hunt import Fate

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
FATES: dict[Fate, StrOrPromise] = {
    Fate.WRECKED: pgettext_lazy("REVES", "Wreck"),
    Fate.CAUGHT: pgettext_lazy("REVES", "Caught"),
    Fate.GOT_AWAY: pgettext_lazy("REVES", "Got away"),
    Fate.GAVE_UP: pgettext_lazy("REVES", "Gave up"),
    Fate.IDLE: pgettext_lazy("REVES", "Nobody left to chase"),
}
FATE_SENTENCES: dict[Fate, StrOrPromise] = {
    Fate.WRECKED: _("%(name)s is wrecked."),
    Fate.CAUGHT: _("%(name)s is caught."),
    Fate.GOT_AWAY: _("%(name)s gets away."),
    Fate.GAVE_UP: _("%(name)s gives up the chase."),
    Fate.IDLE: _("%(name)s has nobody left to chase."),
}
OVER = _("The chase is over.")


def move_word(move: Move, role: Role | None) -> str:
    """A pursuer who widens the gap does not flee."""
    dropping = role is Role.PURSUER and move is Move.FARTHER
    return pgettext("REVES", "Drop back") if dropping else str(MOVES[move])


def place_word(reached: str, role: Role | None) -> str:
    giving_up = role is Role.PURSUER and reached == Brink.ESCAPE
    return pgettext("REVES", "Give up the chase") if giving_up else str(TRACK[reached])


def move_words(move: Move, reached: str, role: Role | None) -> str:
    """`reached` is empty where the move leads to several distances."""
    word = move_word(move, role)
    return f"{word} → {place_word(reached, role)}" if reached else word


def order_words(order: str, target: str) -> str:
    return gettext("Fire at %(name)s") % {"name": target} if target else str(ORDERS[order])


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
