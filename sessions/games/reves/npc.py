"""A non-player character, a creature or a vehicle with its pilot, in a few taps."""

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaigns.forms.fields import NameField
from campaigns.reves.terms import PROTECTIONS, RATINGS, VEHICLES
from characters.reves.terms import ADVANTAGES, CHARACTERISTICS
from rules import reves
from sessions.features.characters.roster import bring_in
from sessions.frame.actions import shelves
from sessions.frame.actions.base import Action
from sessions.frame.journal.play import Play
from sessions.games.reves.fields import Pick
from sessions.games.reves.sheet_editing import CREATURE
from sessions.games.reves.typed import tables_at

GEAR = ("contact_weapon", "ranged_weapon", *PROTECTIONS)


class NewNpc(Action):
    name = "npc"
    title = _("New non-player character")
    verb = _("Create")
    gm_only = True
    menu = 70
    shelf = shelves.CHARACTERS
    body = "sessions/reves/forms/npc.html"

    label = NameField(label=_("Name"))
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
    shown = forms.BooleanField(label=_("Show to the players at once"), required=False)

    def prepare(self) -> None:
        for key, word in CHARACTERISTICS.items():
            choices = [("", _("As the rest")), *RATINGS.items()]
            self.fields[key] = forms.ChoiceField(label=word, choices=choices, required=False)

    @property
    def exceptions(self) -> list[forms.BoundField]:
        return [self[key] for key in CHARACTERISTICS]

    def perform(self, play: Play) -> None:
        data = self.cleaned_data
        names = dict.fromkeys(data["gear"], "")
        if data["vehicle"]:
            names[data["vehicle"]] = data["vehicle_name"]
        sheet = reves.quick_sheet(
            data["rating"],
            ratings={key: data[key] for key in CHARACTERISTICS if data[key]},
            advantages=[
                reves.Advantage(kind, name or str(ADVANTAGES[kind])) for kind, name in names.items()
            ],
            creature=data["creature"],
            tables=tables_at(play),
        )
        bring_in(play, name=data["label"], sheet=sheet, hidden=not data["shown"])
