"""Talents, from the campaign's list or written freely."""

from dataclasses import replace

from django.utils.translation import gettext_lazy as _

from campaigns.forms.fields import NameField
from campaigns.forms.rendering import described
from campaigns.values import Values, needed, optional, several
from characters.fukai.display import lines
from rules.fukai import Sheet, Talent
from sessions.frame.actions.editing import Text
from sessions.frame.journal.play import Play
from sessions.games.fukai.sheet import fields
from sessions.games.fukai.sheet.list_actions import CrossOut, ListAction, Rewrite, Write
from sessions.games.fukai.typed import sheet_of, tables_at


class TalentAction(ListAction[Talent]):
    noun = "talent"

    @property
    def things(self) -> dict[str, Talent]:
        return sheet_of(self.character).talents

    def sheet_with(self, things: dict[str, Talent]) -> Sheet:
        return replace(sheet_of(self.character), talents=things)


class AddTalent(TalentAction):
    name = "add-talent"
    title = _("Add a talent")
    verb = _("Add")
    body = "sessions/fukai/sheet/add_talent.html"

    row = fields.one_of(_("From the campaign’s list"))

    def prepare(self) -> None:
        super().prepare()
        rows = lines(tables_at(self.board).talents, tables_at(self.board))
        new = (row for row in rows if row.key not in self.things)
        self.offer("row", ((row.key, described(row.thing.name, row.does)) for row in new))

    def perform(self, play: Play) -> None:
        key = self.cleaned_data["row"]
        self.keep(play, {**self.things, key: tables_at(play).talents[key]})


class TalentFields(TalentAction):
    label = NameField(label=_("Name"))
    text = Text(label=_("Description"), rows=2)
    bonus = fields.modifier(_("Bonus"), initial=Talent.bonus)
    checks = fields.some_of(_("Checks that get the bonus by themselves"), required=False)

    def prepare(self) -> None:
        super().prepare()
        self.offer("checks", ((key, one.name) for key, one in tables_at(self.board).checks.items()))

    def build(self, values: Values) -> Talent:
        return Talent(
            bonus=optional(values, "bonus", int, Talent.bonus),
            checks=tuple(several(values, "checks", str)),
            name=needed(values, "label", str),
            text=needed(values, "text", str),
        )


class WriteTalent(Write[Talent], TalentFields):
    name = "write-talent"
    title = _("Invent a talent")


class EditTalent(Rewrite[Talent], TalentFields):
    name = "edit-talent"
    title = _("Edit this talent")

    def current(self) -> Values:
        talent = self.thing
        checks = [key for key in talent.checks if key in tables_at(self.board).checks]
        return {"label": talent.name, "text": talent.text, "bonus": talent.bonus, "checks": checks}


class RemoveTalent(CrossOut[Talent], TalentAction):
    name = "remove-talent"
    title = _("Remove this talent?")
