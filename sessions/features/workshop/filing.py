"""Tagging a character, and making an entry of the bestiary from one or from the stock."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from campaigns.forms.fields import NameField
from campaigns.refusals import Refusal
from sessions.features.fights.joining import kind_of
from sessions.features.notebook.links import page_url
from sessions.features.workshop.game_rules import rules_of
from sessions.features.workshop.keeping import add_entry
from sessions.features.workshop.sources import Origin, Source, is_available, stock_of
from sessions.features.workshop.state import Encounter
from sessions.features.workshop.tags import TagsField, tags_in
from sessions.frame.actions.base import Action
from sessions.frame.actions.editing import Text
from sessions.frame.journal import topics
from sessions.frame.journal.play import Play
from sessions.frame.journal.preparing import prepare


class TagCharacter(Action):
    name = "tag-character"
    title = _("Tags")
    gm_only = True

    tags = TagsField()

    def prepare(self) -> None:
        wanted = self.carry("character")
        cast = list(filter(is_available, self.board.known([wanted])))
        self.character = self.board.character(wanted, cast)
        self.intro = self.character.name
        self.initial["tags"] = ", ".join(self.character.tags)

    def perform(self, play: Play) -> None:
        self.character.tags = tags_in(self.value("tags", str, ""))
        self.character.save(update_fields=["tags"])
        play.touch(topics.CAST, topics.columns(self.character.public_id))


class MakeEntry(Action):
    name = "make-entry"
    title = _("Copy to the bestiary")
    verb = title
    intro = _("The entry gets a page and an unhurt sheet of its own, both yours to change.")
    gm_only = True

    label = NameField(label=_("Name"), required=False)
    behaviour = Text(label=_("How it behaves"), rows=3)
    tags = TagsField()

    def prepare(self) -> None:
        self.source = source = self._source(self.carry("source"))
        self.initial.update(label=source.name, behaviour=source.text, tags=", ".join(source.tags))

    def _source(self, key: str) -> Source:
        """Any character will do, a player's too, whose notes stay behind."""
        for one in self.board.known([key]):
            notes, tags = one.notes if one.is_npc else "", tuple(one.tags)
            return Source(key, Origin.PERSON, kind_of(one.name), one.sheet, notes, tags, one)
        if key not in stock_of(self.board):
            raise Refusal(gettext("This character is not available."))
        return stock_of(self.board)[key]

    def perform(self, play: Play) -> str:
        source = self.source
        text = self.value("behaviour", str, "") if "behaviour" in self.data else source.text
        if source.origin == Origin.STOCK:
            text += "\n\n*" + gettext("House values: the original game gives none.") + "*"
        page = add_entry(
            play,
            name=self.value("label", str) or source.name,
            sheet=rules_of(play).as_new(play, source.sheet),
            text=text,
            tags=tags_in(self.value("tags", str, "")),
            portrait=source.character.portrait if source.character else "",
        )
        if source.origin == Origin.STOCK and page.title == source.name:
            _take_its_place(play, source.key, page.id)
        return page_url(play, page.id)


def _take_its_place(play: Play, stock: str, entry: str) -> None:
    for encounter in play.all(Encounter):
        members = (replace(m, source=entry) if m.source == stock else m for m in encounter.members)
        prepare(play, replace(encounter, members=tuple(members)))
