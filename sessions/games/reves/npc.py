"""A non-player character, a creature or a vehicle with its pilot, in a few taps."""

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaigns.forms.fields import NameField
from campaigns.reves.terms import PROTECTIONS, RATINGS, VEHICLES
from characters.reves.terms import ADVANTAGES, CHARACTERISTICS
from rules import reves
from sessions.features.characters.npcs import NpcForm
from sessions.games.reves.fields import Pick
from sessions.games.reves.sheet_editing import CREATURE
from sessions.games.reves.typed import tables_at

GEAR = ("contact_weapon", "ranged_weapon", *PROTECTIONS)


class NewNpc(NpcForm[reves.Sheet]):
    menu = 70
    body = "sessions/reves/forms/npc.html"

    rating = Pick(_("Rating in everything"), RATINGS, "average")
    creature = forms.BooleanField(label=CREATURE, required=False)
    gear = forms.MultipleChoiceField(
        label=_("Weapons and protection"),
        choices=[(key, ADVANTAGES[key]) for key in GEAR],
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    vehicle = Pick(pgettext_lazy("REVES", "Vehicle"), {"": _("On foot"), **VEHICLES}, "")
    vehicle_name = NameField(label=_("The vehicle’s name"), required=False)

    def prepare(self) -> None:
        super().prepare()
        for key, word in CHARACTERISTICS.items():
            choices = [("", _("As the rest")), *RATINGS.items()]
            self.fields[key] = forms.ChoiceField(label=word, choices=choices, required=False)

    @property
    def exceptions(self) -> list[forms.BoundField]:
        return [self[key] for key in CHARACTERISTICS]

    def sheet(self) -> reves.Sheet:
        data = self.cleaned_data
        names = dict.fromkeys(data["gear"], "")
        if data["vehicle"]:
            names[data["vehicle"]] = data["vehicle_name"]
        return reves.quick_sheet(
            data["rating"],
            ratings={key: data[key] for key in CHARACTERISTICS if data[key]},
            advantages=[
                reves.Advantage(kind, name or str(ADVANTAGES[kind])) for kind, name in names.items()
            ],
            creature=data["creature"],
            tables=tables_at(self.board),
        )
