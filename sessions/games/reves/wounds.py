"""Damage and recovery outside a fight."""

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from campaigns import limits
from campaigns.refusals import Refusal
from characters.models import Character
from sessions.features.characters.health import HealthForm
from sessions.features.characters.shortcuts import Direction, Shortcut
from sessions.frame.journal.facts import Facts, Who
from sessions.frame.journal.play import Play
from sessions.games.reves.fields import levels_field
from sessions.games.reves.health_changes import Toll, damage_words, harm, heal, healing_words

LEVELS = pgettext_lazy("REVES, short for levels", "lv.")


class Harmed(Facts, frozen=True, kw_only=True):
    kind = "reves.harm"
    heading = pgettext_lazy("REVES", "Damage")
    template = "sessions/reves/entries/health.html"

    concerned: tuple[Who, ...]
    levels: int
    """As they were dealt or given. The first release did not keep what came of them."""
    label: str
    tolls: tuple[Toll, ...] = ()

    def lines(self) -> list[tuple[str, list[str]]]:
        landed = [(toll.who.name, toll.damage()) for toll in self.tolls]
        return landed or [(who.name, [damage_words(self.levels)]) for who in self.concerned]


class Healed(Harmed, frozen=True, kw_only=True):
    kind = "reves.healing"
    heading = pgettext_lazy("REVES", "Healing")

    def lines(self) -> list[tuple[str, list[str]]]:
        landed = [(toll.who.name, toll.healing()) for toll in self.tolls]
        return landed or [(who.name, [healing_words(self.levels)]) for who in self.concerned]


class ChangeHealth(HealthForm[Toll]):
    facts: type[Harmed]
    serves_in_reserve = True

    levels = levels_field()
    label = forms.CharField(label=_("The cause"), required=False, max_length=limits.NAME)

    def prepare(self) -> None:
        super().prepare()
        if not (self.in_reserve or self.board.playable):
            raise Refusal(gettext("This character is not available."))

    def entry(self, targets: tuple[Who, ...], tolls: tuple[Toll, ...]) -> Facts:
        levels, label = self.cleaned_data["levels"], self.value("label", str, "")
        return self.facts(concerned=targets, levels=levels, label=label, tolls=tolls)


class Harm(ChangeHealth):
    name = "harm"
    title = Harmed.heading
    facts = Harmed
    menu = 60
    shortcuts = (Shortcut(Direction.HARM, name, "levels", LEVELS),)

    unprotected = forms.BooleanField(
        label=_("Protection is of no use, as against a poison"), required=False
    )

    def change(self, play: Play, character: Character) -> Toll:
        protected = not self.cleaned_data["unprotected"]
        return harm(play, character, self.cleaned_data["levels"], protected=protected)


class Heal(ChangeHealth):
    name = "heal"
    title = Healed.heading
    intro = _("Health climbs back no higher than it started.")
    facts = Healed
    menu = 61
    shortcuts = (Shortcut(Direction.HEAL, name, "levels", LEVELS),)

    def change(self, play: Play, character: Character) -> Toll:
        return heal(play, character, self.cleaned_data["levels"])
