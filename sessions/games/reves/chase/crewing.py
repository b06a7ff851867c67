"""What the GM's forms share: picking vehicles, and who is aboard."""

from collections.abc import Iterable

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from campaigns.refusals import Refusal
from characters.models import Character
from characters.reves.reasons import REASONS
from characters.reves.terms import ADVANTAGES
from rules import reves
from sessions.frame.actions.base import Action
from sessions.games.reves.chase.state import Crew
from sessions.games.reves.typed import sheet_of

POST_LABELS = {
    "pilot": (_("Pilot or captain"), _("Its owner")),
    "gunner": (pgettext_lazy("REVES", "Gunner"), _("The pilot")),
}


class Crewing(Action):
    """A `slot` names a vehicle's field, and starts the names of its two posts."""

    gm_only = True
    body = "sessions/reves/forms/crews.html"
    legends: dict[str, str]
    """By slot."""

    def find_vehicles(self) -> None:
        """A vehicle is chosen as "owner:key", from the sheets at hand."""
        sent = (value.partition(":") for value in self._sent_values())
        self.board.keep_at_hand(owner for owner, colon, _key in sent if colon)
        self.vehicles = {
            f"{owner.public_id}:{key}": (owner, one)
            for owner in self.board.at_hand
            for key, one in sorted(sheet_of(owner).vehicles.items())
        }
        self.sound = {key: own for key, (own, one) in self.vehicles.items() if not one.destroyed}

    def vehicle_choices(self) -> list[tuple[str, str]]:
        return [
            (key, f"{vehicle.name or ADVANTAGES[vehicle.kind]} ({owner.name})")
            for key, (owner, vehicle) in self.vehicles.items()
            if key in self.sound
        ]

    def add_vehicle(self, slot: str, usual: str) -> None:
        choices = self.vehicle_choices()
        unchosen = not (self.given(slot) if self.is_bound else usual)
        self.fields[slot] = forms.ChoiceField(
            label=pgettext_lazy("REVES", "Vehicle"),
            choices=[("", gettext("Choose…")), *choices] if unchosen else choices,
            initial=usual,
        )
        reason = "vehicle_destroyed" if self.given(slot) in self.vehicles else "unknown_vehicle"
        self.keep_choice(slot, str(REASONS[reason]))

    def add_posts(self, legends: dict[str, str]) -> None:
        self.legends = legends
        for slot in legends:
            for post, (label, nobody) in POST_LABELS.items():
                name = f"{slot}_{post}"
                self.fields[name] = forms.ChoiceField(label=label, required=False)
                self.offer_characters(name, self.board.at_hand, label=self._label, nobody=nobody)
                self.initial[name] = ""

    def _label(self, character: Character) -> str:
        fallen = self.board.fallen(character)
        return f"{character.name} ({fallen})" if fallen else character.name

    @property
    def sides(self) -> list[tuple[str, list[forms.BoundField]]]:
        return [
            (legend, [field for field in self if field.name.partition("_")[0] == slot])
            for slot, legend in self.legends.items()
        ]

    def crew(self, slot: str, owner: str, vehicle: str) -> Crew:
        pilot = self.cleaned_data.get(f"{slot}_pilot") or owner
        gunner = self.cleaned_data.get(f"{slot}_gunner") or pilot
        return Crew(owner=owner, vehicle=vehicle, pilot=pilot, gunner=gunner)

    def side(self, slot: str, crew: Crew, vehicle: reves.Vehicle) -> reves.Side:
        pilot = self._able(crew.pilot, slot, "pilot")
        return reves.crew(vehicle, pilot, self._able(crew.gunner, slot, "gunner"))

    def _able(self, public_id: str, slot: str, post: str) -> reves.Sheet:
        field = f"{slot}_{post}" if slot in self.legends else slot
        member = self.board.find(public_id)
        if member is None or member.retired:
            raise Refusal(gettext("This character is not available."), field=field)
        if cause := self.board.unable(member):
            raise Refusal(cause, field=field)
        return sheet_of(member)

    def refuse_double_duty(self, crews: Iterable[Crew]) -> None:
        aboard = [member for crew in crews for member in {crew.pilot, crew.gunner}]
        if len(set(aboard)) < len(aboard):
            raise Refusal(gettext("Nobody can be aboard two vehicles at once."))
