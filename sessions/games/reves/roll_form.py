"""What the roll forms of REVES share: their layout, and their exact odds."""

from fractions import Fraction
from typing import ClassVar, NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext
from django_stubs_ext import StrOrPromise

from campaigns.values import checked
from rules import RuleError, reves
from sessions.frame.actions.rolling import Roll


class Chance(NamedTuple):
    label: StrOrPromise
    chance: Fraction
    tone: str = ""


def own_chance(rating: str, difficulty: str, tables: reves.Tables) -> Chance:
    words = pgettext("REVES", "Succeeds on %(threshold)s or less")
    label = words % {"threshold": tables.threshold(rating, difficulty)}
    return Chance(label, reves.success_chance(rating, difficulty, tables), "good")


class RevesRoll(Roll):
    body = "sessions/reves/forms/roll.html"
    topic: ClassVar[str]
    """Its section of the rules page."""
    tucked: ClassVar[tuple[str, ...]] = ("label", "visibility", "faces")
    """The fields that few rolls need."""

    def after_prepare(self) -> None:
        super().after_prepare()
        if not self.pairs:
            self.fields.pop("faces", None)
        elif self.pairs > 1 and "faces" in self.fields:
            self.fields["faces"].help_text = _("This character’s two dice, then the opponent’s.")

    @property
    def pairs(self) -> int:
        """How many throws of 2d6 are the user's to make, as the form now stands."""
        return 1

    def chances(self) -> list[Chance]:
        raise NotImplementedError

    @property
    def odds(self) -> list[Chance]:
        """Nothing while the form asks for what the rules refuse: sending it says why."""
        form = checked(self.effective, RevesRoll)
        try:
            return form.chances() if form.shows_odds else []
        except RuleError:
            return []

    @property
    def tucked_fault(self) -> bool:
        return any(name in self.errors for name in self.tucked)
