"""Avantages in play. A player keeps to the five points, and the GM gives what the story does."""

from dataclasses import replace

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from campaigns.forms.fields import NameField
from campaigns.models import new_id
from campaigns.refusals import Refusal
from campaigns.values import Values, needed
from characters.reves.sheet import MOST_ADVANTAGES, priced
from characters.reves.terms import ADVANTAGES
from rules import reves
from sessions.features.characters.roster import record_edit
from sessions.frame.actions.base import CharacterAction
from sessions.frame.actions.editing import Edit
from sessions.frame.journal.play import Play
from sessions.games.reves.chase.wrecks import end_wrecked_chase, refuse_if_racing
from sessions.games.reves.typed import sheet_of, tables_at


class ChangeAdvantages(CharacterAction):
    def keep(self, play: Play, advantages: dict[str, reves.Advantage]) -> None:
        self.character.sheet = reves.with_advantages(
            sheet_of(self.character), advantages, tables_at(play)
        )
        record_edit(play, self.character)


class AddAdvantage(ChangeAdvantages):
    name = "add-advantage"
    title = _("Add an advantage")

    kind = forms.ChoiceField(label=pgettext_lazy("REVES", "Advantage"))
    label = NameField(label=_("What is it called?"))

    def prepare(self) -> None:
        super().prepare()
        self.offer("kind", ((kind.value, priced(kind)) for kind in reves.AdvantageKind))

    def perform(self, play: Play) -> None:
        new = reves.Advantage(self.cleaned_data["kind"], self.cleaned_data["label"])
        advantages = {**sheet_of(self.character).advantages, new_id(): new}
        if len(advantages) > MOST_ADVANTAGES:
            message = gettext("A sheet holds at most %(limit)s advantages.")
            raise Refusal(message % {"limit": MOST_ADVANTAGES})
        if not play.is_gm:
            reves.check_advantages(advantages)
            play.use(self.character, "advantages")
        self.keep(play, advantages)


class OneAdvantage(ChangeAdvantages):
    def prepare(self) -> None:
        super().prepare()
        self.key = self.carry("advantage")
        self.taken: dict[str, reves.Advantage] = sheet_of(self.character).advantages
        if self.key not in self.taken:
            raise Refusal(gettext("This advantage is no longer on the sheet."))
        self.intro = self.taken[self.key].name or ADVANTAGES[self.taken[self.key].kind]


class RenameAdvantage(Edit, OneAdvantage):
    name = "rename-advantage"
    title = _("Rename the advantage")

    label = NameField(label=_("What is it called?"))

    def current(self) -> Values:
        return {"label": self.taken[self.key].name}

    def perform(self, play: Play) -> None:
        if "label" in self.edits:
            renamed = replace(self.taken[self.key], name=needed(self.edits, "label", str))
            self.keep(play, {**self.taken, self.key: renamed})


class DropAdvantage(OneAdvantage):
    name = "drop-advantage"
    title = _("Give up the advantage")
    verb = title
    dangerous = True

    def prepare(self) -> None:
        super().prepare()
        vehicle = sheet_of(self.character).vehicles.get(self.key)
        # Its points would buy a new one, which mends it for nothing.
        if vehicle and vehicle.destroyed and not self.board.is_gm:
            raise Refusal(gettext("Only the GM can decide that a wreck is written off."))
        refuse_if_racing(self.board, self.character, self.key)

    def perform(self, play: Play) -> None:
        end_wrecked_chase(play)
        self.keep(play, {key: kept for key, kept in self.taken.items() if key != self.key})
