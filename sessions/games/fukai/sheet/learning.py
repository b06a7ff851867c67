"""What talents and spells share: each is written on a sheet, edited there, and crossed out."""

from dataclasses import replace
from typing import Any, ClassVar

from django.utils.translation import gettext_lazy as _

from campaigns.models import new_id
from rules.fukai.guards import without
from sessions.features.characters.roster import record_edit
from sessions.frame.actions.base import CharacterAction
from sessions.frame.actions.editing import Edit
from sessions.frame.journal.play import Play
from sessions.games.fukai.sheet.holders import still_there, within_limit
from sessions.games.fukai.typed import sheet_of


class ListAction(CharacterAction):
    part: ClassVar[str]
    """The sheet's field that holds the list."""
    noun: ClassVar[str]
    """The form's field that names one entry."""

    @property
    def things(self) -> dict[str, Any]:
        things: dict[str, Any] = getattr(sheet_of(self.character), self.part)
        return things

    def build(self, values: dict[str, Any]) -> Any:
        raise NotImplementedError

    def keep(self, play: Play, things: dict[str, Any]) -> None:
        within_limit(things)
        if things != self.things:
            self.character.sheet = replace(sheet_of(self.character), **{self.part: things})
            record_edit(play, self.character)


class Write(ListAction):
    verb = _("Add")

    def perform(self, play: Play) -> None:
        self.keep(play, {**self.things, new_id(): self.build(self.cleaned_data)})


class OnEntry(ListAction):
    def prepare(self) -> None:
        super().prepare()
        self.key = self.carry(self.noun)
        self.thing = still_there(self.things, self.key)
        self.intro = self.thing.name


class Rewrite(Edit, OnEntry):
    def perform(self, play: Play) -> None:
        self.keep(play, {**self.things, self.key: self.build(self.stored | self.edits)})


class CrossOut(OnEntry):
    verb = _("Remove")
    dangerous = True

    def perform(self, play: Play) -> None:
        self.keep(play, without(self.things, self.key))
