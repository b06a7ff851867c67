"""Damage and repairs to a vehicle, made by hand on its sheet."""

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from campaigns.refusals import Refusal
from rules import reves
from sessions.features.characters.roster import record_edit
from sessions.frame.actions.base import CharacterAction
from sessions.frame.journal.play import Play
from sessions.games.reves.chase.wrecks import end_wrecked_chase
from sessions.games.reves.fields import levels_field
from sessions.games.reves.typed import sheet_of, tables_at


class DamageVehicle(CharacterAction):
    name = "damage-vehicle"
    title = _("Damage the vehicle")
    verb = pgettext_lazy("REVES verb", "Apply")

    levels = levels_field()

    def prepare(self) -> None:
        super().prepare()
        self.key = self.carry("vehicle")
        self.vehicle: reves.Vehicle = sheet_of(self.character).vehicle(self.key)
        self.intro = self.vehicle.name

    def change(self, levels: int) -> reves.Vehicle:
        return reves.damage_vehicle(self.vehicle, levels)

    def perform(self, play: Play) -> None:
        changed = self.change(self.cleaned_data["levels"])
        if changed == self.vehicle:
            raise Refusal(gettext("This would leave the vehicle as it is."))
        self.character.sheet = reves.with_vehicle(sheet_of(self.character), self.key, changed)
        record_edit(play, self.character)
        end_wrecked_chase(play)


class RepairVehicle(DamageVehicle):
    name = "repair-vehicle"
    title = _("Repair the vehicle")

    def prepare(self) -> None:
        super().prepare()
        if self.vehicle.destroyed and not self.board.is_gm:
            raise Refusal(gettext("Only the GM can decide that a wreck can be mended."))

    def change(self, levels: int) -> reves.Vehicle:
        return reves.repair(self.vehicle, levels, tables_at(self.board))

    def perform(self, play: Play) -> None:
        # The first release stored no ending for a chase whose vehicle was wrecked by hand.
        end_wrecked_chase(play)
        super().perform(play)
