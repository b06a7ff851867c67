"""Harm and healing outside a fight, for several characters at once."""

from typing import Generic, TypeVar

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from campaigns.refusals import Refusal
from characters.models import Character
from characters.reasons import explain
from rules import RuleError
from sessions.frame.actions import shelves
from sessions.frame.actions.base import Action, named
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import Facts, Who
from sessions.frame.journal.play import Play
from sessions.models import Audience

Toll = TypeVar("Toll")


class HealthForm(Action, Generic[Toll]):
    """A game adds the fields that say how much. `Toll` is what came of it for one character."""

    title: StrOrPromise = _("Damage and healing")
    verb = _("Apply")
    menu = 40
    shelf = shelves.CHARACTERS

    characters = forms.MultipleChoiceField(
        label=_("For whom?"),
        widget=forms.CheckboxSelectMultiple,
        error_messages={"invalid_choice": _("This character is not available.")},
    )

    @classmethod
    def offered(cls, board: Board) -> bool:
        return board.is_gm and bool(board.at_hand)

    def prepare(self) -> None:
        super().prepare()
        self.offer("characters", self.candidates())

    def candidates(self) -> list[tuple[str, str]]:
        """Unless the form is `gm_only`, players may use it on their own characters."""
        return named(self.board.playable)

    def targets(self, play: Play) -> list[Character]:
        chosen = self.several("characters", str)
        return [character for character in play.playable if character.public_id in chosen]

    def change(self, play: Play, character: Character) -> Toll:
        """Assign the character's new sheet, and `use` the values that it depends on."""
        raise NotImplementedError

    def entry(self, targets: tuple[Who, ...], tolls: tuple[Toll, ...]) -> Facts:
        raise NotImplementedError

    def perform(self, play: Play) -> None:
        """Non-player characters get an entry of their own, which players never see."""
        targets = self.targets(play)
        for is_npc, audience in ((False, Audience.ALL), (True, Audience.GM)):
            if alike := [character for character in targets if character.is_npc == is_npc]:
                tolls = tuple(self._change_or_refuse(play, character) for character in alike)
                play.record(self.entry(tuple(map(Who.of, alike)), tolls), audience)

    def _change_or_refuse(self, play: Play, character: Character) -> Toll:
        try:
            return self.change(play, character)
        except RuleError as error:
            fault = {"name": character.name, "reason": explain(error, play.campaign.game)}
            raise Refusal(gettext("%(name)s: %(reason)s") % fault, field="characters") from error
