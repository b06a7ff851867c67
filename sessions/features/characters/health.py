"""Harm and healing outside a fight, for several characters at once."""

from collections.abc import Iterable
from typing import ClassVar, Generic, TypeVar

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from campaigns.refusals import Refusal
from characters.models import Character
from characters.models.character import Backstage
from characters.reasons import explain
from rules import RuleError
from sessions.features.characters.shortcuts import Direction, Shortcut, Shortcuts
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
    shortcuts: ClassVar[tuple[Shortcut, ...]] = ()
    """The buttons that it adds to each character's row."""
    state_field: ClassVar[str] = ""
    """The field that takes one of `states`, if a row may open the form to give one."""
    state_options: ClassVar[tuple[str, ...]] = ()
    """The fields that this short form shows above the states."""
    serves_in_reserve: ClassVar[bool] = False
    """A link's `character` may name someone in reserve, for whom the form is then alone."""
    shortened = False
    in_reserve = ""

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
        for character in self.board.known([self.given("character")]):
            if self.serves_in_reserve and character.backstage == Backstage.RESERVE:
                self._only_for(character)
        if self.state_options and (state := self.given("graded")):
            self.overwrite(self.state_field, state)
            self.overwrite(self.state_options[0], self.given(self.shortcuts[0].amount))

    def _only_for(self, waiting: Character) -> None:
        """It still sends `characters`, and so holds if they come on stage meanwhile."""
        self.in_reserve = self.carry("character")
        self.offer("characters", named([waiting]))
        self.initial["characters"] = [self.in_reserve]
        self.fields["characters"].widget = forms.MultipleHiddenInput()
        self.fields.pop("label", None)
        unlogged = gettext("In reserve. What you change here leaves nothing in the log.")
        self.intro = f"{waiting.name} · {unlogged}"

    @property
    def gives_state(self) -> bool:
        """Whether this is the short form that a row opens."""
        return bool(self.state_field and (self.given("states") or self.given("graded")))

    @classmethod
    def graded_states(cls, board: Board) -> Iterable[tuple[str, StrOrPromise]]:
        """Those that a row gives at one tap. Its number goes to the first of `state_options`."""
        return ()

    def after_prepare(self) -> None:
        super().after_prepare()
        chosen = self.several("characters", str) if self.gives_state else ()
        if names := [character.name for character in self.board.among(chosen)]:
            self.title = ", ".join(names)
            self.fields["characters"].widget = forms.MultipleHiddenInput()
            self.shortened, self.searchable = True, False

    def states(self) -> Iterable[tuple[str, StrOrPromise]]:
        return ()

    def state_choice(self) -> forms.BoundField:
        return self[self.state_field]

    def state_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.state_options]

    def candidates(self) -> list[tuple[str, str]]:
        """Unless the form is `gm_only`, players may use it on their own characters."""
        return named(self.board.playable)

    def targets(self, play: Play) -> list[Character]:
        if self.in_reserve:
            return [play.character(self.in_reserve)]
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


def shortcuts_among(actions: Iterable[type[Action]], board: Board) -> Shortcuts | None:
    """What a game's actions put on each character's row."""
    declared = [action for action in actions if issubclass(action, HealthForm)]
    buttons = [button for action in declared for button in action.shortcuts]
    buttons.sort(key=lambda button: button.effect != Direction.HARM)
    giver = next((action for action in declared if action.state_field), None)
    states, graded = (giver.name, tuple(giver.graded_states(board))) if giver else ("", ())
    return Shortcuts(tuple(buttons), states, graded) if buttons else None
