"""Damage and recovery outside a fight, for characters and for vehicles."""

from django import forms
from django.utils.translation import gettext, ngettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from campaigns import limits
from campaigns.refusals import Refusal
from rules import reves
from sessions import shelves
from sessions.actions.base import Action, named
from sessions.journal.board import Board
from sessions.journal.facts import Facts, Who
from sessions.journal.play import Play
from sessions.models import Audience
from sessions.reves.fields import levels_field


class Harmed(Facts, frozen=True, kw_only=True):
    kind = "reves.harm"
    heading = pgettext_lazy("REVES", "Damage")
    template = "sessions/reves/entries/health.html"

    concerned: tuple[Who, ...]
    levels: int
    label: str

    @property
    def amount(self) -> str:
        words = ngettext("%(levels)s level of damage", "%(levels)s levels of damage", self.levels)
        return words % {"levels": self.levels}


class Healed(Harmed, frozen=True, kw_only=True):
    kind = "reves.healing"
    heading = pgettext_lazy("REVES", "Healing")

    @property
    def amount(self) -> str:
        words = ngettext("%(levels)s level of healing", "%(levels)s levels of healing", self.levels)
        return words % {"levels": self.levels}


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
        return board.is_gm and bool(board.characters)

    def change(self, sheet: reves.Sheet, levels: int) -> reves.Sheet:
        raise NotImplementedError

    def perform(self, play: Play) -> None:
        """Non-player characters get an entry of their own, which players never see."""
        data = self.cleaned_data
        chosen = [c for c in play.playable if c.public_id in data["characters"]]
        for npc, audience in ((False, Audience.ALL), (True, Audience.GM)):
            group = [character for character in chosen if character.is_npc == npc]
            for character in group:
                character.sheet = self.change(character.sheet, data["levels"])
                play.use(character, "health", "advantages", "ratings/resistance")
            if group:
                concerned = tuple(map(Who.of, group))
                facts = self.facts(concerned=concerned, levels=data["levels"], label=data["label"])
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

    def change(self, sheet: reves.Sheet, levels: int) -> reves.Sheet:
        protected = not self.cleaned_data["unprotected"]
        return reves.wound(sheet, levels, protected=protected, tables=self.board.tables)[0]


class Heal(ChangeHealth):
    name = "heal"
    title = Healed.heading
    intro = _("Health climbs back no higher than it started.")
    facts = Healed
    menu = 61
    shelf = shelves.CHARACTERS

    def change(self, sheet: reves.Sheet, levels: int) -> reves.Sheet:
        return reves.heal(sheet, levels, self.board.tables)
