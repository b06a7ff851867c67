"""What the roll forms of REVES share: their layout, and their exact odds."""

from typing import ClassVar

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext

from campaigns.reves.terms import RATINGS
from campaigns.values import checked
from characters.reves.terms import CHARACTERISTICS
from rules import RuleError, reves
from sessions.frame.actions.rolling import Roll
from sessions.frame.requests.shortcuts import Chance as Chance
from sessions.frame.requests.shortcuts import Option
from sessions.games.reves.typed import sheet_of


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
    card_buttons = ("characteristic", "reply")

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

    def headline(self) -> Chance | None:
        """In a duel, the chance under the character's own name."""
        odds = self.odds
        return next(
            (one for one in odds if one.label == self.character.name), next(iter(odds), None)
        )

    def options(self, field: str) -> list[Option]:
        sheet = sheet_of(self.character)
        return [
            Option(key, str(CHARACTERISTICS[key]), str(RATINGS[sheet.rating(key)]))
            if key in CHARACTERISTICS
            else Option(key, label)
            for key, label, _note in super().options(field)
        ]

    @property
    def drawn_above(self) -> tuple[str, ...]:
        """The fields that a template around this form's body has drawn already."""
        return ()

    @property
    def tucked_fault(self) -> bool:
        return any(name in self.errors for name in self.tucked)
