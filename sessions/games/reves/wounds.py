"""Damage and recovery outside a fight."""

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from campaigns import limits
from campaigns.refusals import Refusal
from characters.models import Character
from sessions.frame.actions import shelves
from sessions.frame.actions.base import Action, named
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import Facts, Who
from sessions.frame.journal.play import Play
from sessions.games.reves.fields import levels_field
from sessions.games.reves.health_changes import Toll, damage_words, harm, heal, healing_words
from sessions.models import Audience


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


class ChangeHealth(Action):
    verb = pgettext_lazy("REVES verb", "Apply")
    facts: type[Harmed]

    characters = forms.MultipleChoiceField(
        label=pgettext_lazy("REVES", "For whom?"), widget=forms.CheckboxSelectMultiple
    )
    levels = levels_field()
    label = forms.CharField(label=_("The cause"), required=False, max_length=limits.NAME)

    def prepare(self) -> None:
        if not self.board.playable:
            raise Refusal(gettext("This character is not available."))
        self.offer("characters", named(self.board.playable))

    @classmethod
    def offered(cls, board: Board) -> bool:
        return board.is_gm and bool(board.at_hand)

    def change(self, play: Play, character: Character, levels: int) -> Toll:
        raise NotImplementedError

    def perform(self, play: Play) -> None:
        """Non-player characters get an entry of their own, which players never see."""
        data = self.cleaned_data
        chosen = [c for c in play.playable if c.public_id in data["characters"]]
        for npc, audience in ((False, Audience.ALL), (True, Audience.GM)):
            group = [character for character in chosen if character.is_npc == npc]
            tolls = tuple(self.change(play, character, data["levels"]) for character in group)
            if tolls:
                facts = self.facts(
                    concerned=tuple(toll.who for toll in tolls),
                    levels=data["levels"],
                    label=data["label"],
                    tolls=tolls,
                )
                play.record(facts, audience)


class Harm(ChangeHealth):
    name = "harm"
    title = Harmed.heading
    facts = Harmed
    menu = 60
    shelf = shelves.CHARACTERS

    unprotected = forms.BooleanField(
        label=_("Protection is of no use, as against a poison"), required=False
    )

    def change(self, play: Play, character: Character, levels: int) -> Toll:
        return harm(play, character, levels, protected=not self.cleaned_data["unprotected"])


class Heal(ChangeHealth):
    name = "heal"
    title = Healed.heading
    intro = _("Health climbs back no higher than it started.")
    facts = Healed
    menu = 61
    shelf = shelves.CHARACTERS

    def change(self, play: Play, character: Character, levels: int) -> Toll:
        return heal(play, character, levels)
