"""What talents and spells share: each is written on a sheet, edited there, and crossed out."""

from typing import ClassVar, Generic, TypeVar

from django.utils.translation import gettext_lazy as _

from campaigns.models import new_id
from campaigns.values import Values
from rules.fukai import Effect, Sheet, Spell, Talent
from rules.fukai.guards import without
from sessions.features.characters.roster import record_edit
from sessions.frame.actions.base import CharacterAction
from sessions.frame.actions.editing import Edit
from sessions.frame.journal.play import Play
from sessions.games.fukai.sheet.holders import still_there, within_limit

Thing = TypeVar("Thing", Talent, Spell, Effect)


class ListAction(CharacterAction, Generic[Thing]):
    noun: ClassVar[str]
    """The form's field that names one entry."""

    @property
    def things(self) -> dict[str, Thing]:
        raise NotImplementedError

    def sheet_with(self, things: dict[str, Thing]) -> Sheet:
        raise NotImplementedError

    def build(self, values: Values) -> Thing:
        raise NotImplementedError

    def keep(self, play: Play, things: dict[str, Thing]) -> None:
        within_limit(things)
        if things != self.things:
            self.character.sheet = self.sheet_with(things)
            record_edit(play, self.character)


class Write(ListAction[Thing]):
    verb = _("Add")

    def perform(self, play: Play) -> None:
        self.keep(play, {**self.things, new_id(): self.build(self.cleaned_data)})


class OnEntry(ListAction[Thing]):
    def prepare(self) -> None:
        super().prepare()
        self.key = self.carry(self.noun)
        self.thing: Thing = still_there(self.things, self.key)
        self.intro = self.thing.name


class Rewrite(Edit, OnEntry[Thing]):
    def perform(self, play: Play) -> None:
        self.keep(play, {**self.things, self.key: self.build({**self.stored, **self.edits})})


class CrossOut(OnEntry[Thing]):
    verb = _("Remove")
    dangerous = True

    def perform(self, play: Play) -> None:
        self.keep(play, without(self.things, self.key))
