"""Ending statuses with a healing plant, or with a town's care."""

from dataclasses import replace

from django.db.models import Q
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.fukai.columns import MAX_COINS
from campaigns.refusals import Refusal
from rules import fukai
from sessions.features.cast import widen_cast
from sessions.frame.actions.base import CharacterAction, named
from sessions.frame.journal.facts import Facts, Who
from sessions.frame.journal.play import Play
from sessions.frame.journal.visibility import reads_sheet
from sessions.games.fukai.sheet import fields
from sessions.games.fukai.sheet.audience import audience_for
from sessions.games.fukai.sheet.holders import ItemAction
from sessions.games.fukai.typed import sheet_of


class Treated(Facts, frozen=True, kw_only=True):
    """`name` is the plant's. Without one, it was a town's care."""

    kind = "fukai.treated"
    heading = _("Care")
    template = "sessions/fukai/sheet/treated.html"

    name: str = ""


class UsePlant(ItemAction):
    name = "use-plant"
    title = _("Treat someone")
    verb = _("Use one dose")

    patient = fields.one_of(_("Who takes it?"))

    def prepare(self) -> None:
        super().prepare()
        # The rules take plants from a sheet, which the bag is not.
        self.satchel = fukai.Sheet(items=self.holder.held.items)
        widen_cast(self.board, ~Q(data__statuses={}), self.search)
        readable = (c for c in self.board.at_hand if reads_sheet(self.board.seat, c))
        patients = [c for c in readable if fukai.curable(self.satchel, self.key, sheet_of(c))]
        if not (patients or self.search):
            raise Refusal(gettext("Nobody suffers from anything that this would cure."))
        self.offer("patient", named(patients))
        for patient in patients:
            if patient == self.holder.character or "patient" not in self.initial:
                self.initial["patient"] = patient.public_id

    def perform(self, play: Play) -> None:
        patient = play.character(self.needed("patient", str), play.at_hand)
        satchel, cured, _ended = fukai.treat_with_plant(self.satchel, sheet_of(patient), self.key)
        self.holder.keep(play, replace(self.holder.held, items=satchel.items))
        if patient.is_npc or not self.holder.character:
            self.holder.record(play)
        patient.sheet = replace(sheet_of(patient), statuses=cured.statuses)
        play.record(Treated(who=Who.of(patient), name=self.item.name), audience_for(patient))


class TownCare(CharacterAction):
    name = "town-care"
    title = _("Get care in town")
    verb = _("Confirm")
    intro = _("A town’s care ends every status.")

    price = fields.number(
        _("Price, in coins"), 0, MAX_COINS, required=False, help_text=_("Ask the GM.")
    )

    def perform(self, play: Play) -> None:
        character = self.character
        play.use(character, "statuses")
        character.sheet = fukai.town_care(sheet_of(character), self.cleaned_data["price"] or 0)[0]
        play.record(Treated(who=Who.of(character)), audience_for(character))
