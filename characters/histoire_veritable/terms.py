"""The words of play, by the keys that the rules use."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from rules import histoire_veritable as hv

PV = pgettext_lazy("Histoire Véritable", "HP")
BEAUTY = pgettext_lazy("Histoire Véritable", "Beauty")
PROFESSION = pgettext_lazy("Histoire Véritable", "Profession")
WEAPONS = pgettext_lazy("Histoire Véritable", "Weapons")
ARMOUR = pgettext_lazy("Histoire Véritable", "Armour")

DIFFICULTIES: dict[str, StrOrPromise] = {
    hv.Difficulty.UNMISSABLE: pgettext_lazy("Histoire Véritable", "Unmissable"),
    hv.Difficulty.VERY_EASY: pgettext_lazy("Histoire Véritable", "Very easy"),
    hv.Difficulty.EASY: pgettext_lazy("Histoire Véritable", "Easy"),
    hv.Difficulty.NORMAL: pgettext_lazy("Histoire Véritable", "Normal"),
    hv.Difficulty.HARD: pgettext_lazy("Histoire Véritable", "Hard"),
    hv.Difficulty.ARDUOUS: pgettext_lazy("Histoire Véritable", "Arduous"),
    hv.Difficulty.IMPOSSIBLE: pgettext_lazy("Histoire Véritable", "Impossible"),
}
OUTCOMES: dict[str, StrOrPromise] = {
    hv.Outcome.CRITICAL_SUCCESS: pgettext_lazy("Histoire Véritable", "Critical success"),
    hv.Outcome.SUCCESS: pgettext_lazy("Histoire Véritable", "Success"),
    hv.Outcome.FAILURE: pgettext_lazy("Histoire Véritable", "Failure"),
    hv.Outcome.CRITICAL_FAILURE: pgettext_lazy("Histoire Véritable", "Critical failure"),
}
DESCRIPTION: dict[str, StrOrPromise] = {
    "looks": pgettext_lazy("Histoire Véritable", "Looks"),
    "origin": _("Social origin"),
    "background": pgettext_lazy("Histoire Véritable", "Background"),
    "habits": _("Habits and quirks"),
    "phobias": _("Phobias"),
}


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def difficulty_name(difficulty: str) -> str:
    """Such as "Hard (−1)"."""
    return f"{DIFFICULTIES[difficulty]} ({signed(hv.modifier_of(difficulty))})"
