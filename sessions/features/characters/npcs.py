"""The GM's quick form for non-player characters."""

import itertools
from collections.abc import Collection, Iterator
from typing import ClassVar, Generic, TypeVar

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns import limits
from campaigns.forms.fields import NameField
from characters.models.character import Backstage
from sessions.features.characters.roster import bring_in
from sessions.features.workshop.keeping import add_entry, add_to_reserve, names_in_reserve
from sessions.features.workshop.tags import TagsField, tags_in
from sessions.frame.actions import shelves
from sessions.frame.actions.base import Action
from sessions.frame.actions.editing import Text
from sessions.frame.journal.play import Play

S = TypeVar("S")

MOST_AT_ONCE = 20


class NpcForm(Action, Generic[S]):
    """A game adds the fields that make up `sheet`. `S` is its sheet in `rules`."""

    name = "npc"
    title = _("New non-player character")
    verb = _("Create")
    gm_only = True
    menu = 50
    shelf = shelves.CHARACTERS
    numbers_namesakes: ClassVar[bool] = False
    """A name that is taken counts as the first of its kind, so the next "Dog" is "Dog 2"."""

    label = NameField(label=_("Name"))
    count = forms.IntegerField(
        label=_("How many?"), initial=1, min_value=1, max_value=MOST_AT_ONCE, required=False
    )
    shown = forms.BooleanField(label=_("Show to the players at once"), required=False)

    def prepare(self) -> None:
        self.keep = next((one for one in Backstage if one == self.carry("keep")), None)
        if self.keep:
            self._for_later(self.keep)
        self.order_fields([name for name in self.fields if name not in {"count", "shown"}])

    def _for_later(self, place: Backstage) -> None:
        del self.fields["shown"]
        self.fields["tags"] = TagsField()
        if place == Backstage.RESERVE:
            self.title = _("New character in reserve")
            return
        self.title = _("New entry in the bestiary")
        self.fields.pop("count", None)
        self.fields["behaviour"] = Text(label=_("How it behaves"), rows=2)

    def sheet(self) -> S:
        """The sheet that the valid form describes."""
        raise NotImplementedError

    def perform(self, play: Play) -> None:
        sheet, hidden = self.sheet(), not self.value("shown")
        tags = tags_in(self.value("tags", str, ""))
        if self.keep == Backstage.BESTIARY:
            name, text = self.needed("label", str), self.value("behaviour", str, "")
            add_entry(play, name=name, sheet=sheet, text=text, tags=tags)
            return
        for name in self._names():
            if self.keep:
                add_to_reserve(play, name=name, sheet=sheet, tags=tags)
            else:
                bring_in(play, name=name, sheet=sheet, hidden=hidden)

    def _names(self) -> list[str]:
        """Several are numbered, carrying on from those of the same name already there."""
        label, how_many = self.needed("label", str), self.value("count", int, 1)
        taken = names_in_reserve(self.board) if self.keep else self.board.names_taken()
        namesake = self.numbers_namesakes and label in taken
        if how_many == 1 and not namesake:
            return [label]
        return list(itertools.islice(numbered(label, 2 if namesake else 1, taken), how_many))


def numbered(label: str, start: int, taken: Collection[str]) -> Iterator[str]:
    for number in itertools.count(start):
        suffix = f" {number}"
        name = label[: limits.NAME - len(suffix)] + suffix
        if name not in taken:
            yield name
