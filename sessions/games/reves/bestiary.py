"""Stock opponents for REVES, fit for any setting. All are house values."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise


class Opponent(NamedTuple):
    name: StrOrPromise
    behaviour: StrOrPromise
    rating: str
    """In all but `ratings`."""
    ratings: dict[str, str]
    advantages: tuple[str, ...] = ()
    creature: bool = False


OPPONENTS = {
    "henchman": Opponent(
        pgettext_lazy("bestiary", "Henchman"),
        _("Does as told while the leader watches, and gives up at the first wound."),
        rating="average",
        ratings={"resistance": "weak", "education": "weak"},
        advantages=("contact_weapon",),
    ),
    "sentry": Opponent(
        pgettext_lazy("bestiary", "Sentry"),
        _("Raises the alarm first, then holds the passage until help comes."),
        rating="average",
        ratings={"perception": "good"},
        advantages=("contact_weapon", "protection"),
    ),
    "marksman": Opponent(
        pgettext_lazy("bestiary", "Marksman"),
        _("Shoots from cover, moves after each shot, and flees close combat."),
        rating="average",
        ratings={"perception": "excellent", "strength": "weak"},
        advantages=("ranged_weapon",),
    ),
    "duellist": Opponent(
        pgettext_lazy("bestiary", "Duellist"),
        _("Challenges the best fighter present, and spares an opponent who fought well."),
        rating="average",
        ratings={"agility": "excellent", "appearance": "good", "resistance": "good"},
        advantages=("contact_weapon",),
    ),
    "brute": Opponent(
        pgettext_lazy("bestiary", "Brute"),
        _("Goes straight for the nearest, and believes any trick once."),
        rating="average",
        ratings={
            "strength": "excellent",
            "resistance": "excellent",
            "education": "weak",
            "perception": "weak",
        },
        advantages=("contact_weapon",),
    ),
    "raider_pilot": Opponent(
        pgettext_lazy("bestiary", "Raider pilot"),
        _("Closes in fast, fires twice, and breaks off when the machine is damaged."),
        rating="average",
        ratings={"agility": "good", "perception": "good"},
        advantages=("ranged_weapon", "individual_vehicle"),
    ),
    "mastermind": Opponent(
        pgettext_lazy("bestiary", "Mastermind"),
        _("Bargains to gain time, lets others fight, and always has a way out."),
        rating="good",
        ratings={
            "education": "excellent",
            "appearance": "excellent",
            "strength": "weak",
            "agility": "average",
        },
        advantages=("ranged_weapon", "status", "companions"),
    ),
    "pack_hunter": Opponent(
        pgettext_lazy("bestiary", "Pack hunter"),
        _("Surrounds its prey, tests each in turn, and fears fire."),
        rating="weak",
        ratings={
            "agility": "good",
            "perception": "good",
            "strength": "average",
            "resistance": "average",
        },
        creature=True,
    ),
    "spectre": Opponent(
        pgettext_lazy("bestiary", "Spectre"),
        _("Repeats its last night, and turns on whoever disturbs the scene."),
        rating="average",
        ratings={"power": "superhuman", "agility": "good", "strength": "weak"},
        advantages=("protection", "single_power"),
        creature=True,
    ),
    "colossus": Opponent(
        pgettext_lazy("bestiary", "Colossus"),
        _("Slow to wake and slower to stop. It ignores those who stand still."),
        rating="weak",
        ratings={"strength": "superhuman", "resistance": "superhuman", "agility": "average"},
        advantages=("contact_weapon", "protection"),
        creature=True,
    ),
}
