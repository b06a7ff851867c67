"""The planner's question: from where, to where, and how."""

from collections.abc import Mapping

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from campaigns.tables.spelling import unaccented
from campaigns.values import checked
from rules import fukai
from sessions.games.fukai.roads.itineraries import usual_skies
from sessions.games.fukai.roads.network import Network
from sessions.games.fukai.roads.stretch_fields import length_field
from sessions.games.fukai.roads.whereabouts import last_ended_on, whereabouts
from sessions.games.fukai.ship.state import PartyShip
from sessions.games.fukai.travel.wording import landscape_choices, transport_choices
from sessions.games.fukai.typed import tables_at

HERE = "here"
SKIES = range(1, 5)


class PlannerForm(forms.Form):
    """What a link leaves out is guessed: the party's place, and its last transport or ship."""

    start = forms.ChoiceField(label=pgettext_lazy("on a map", "From"))
    goal = forms.ChoiceField(label=pgettext_lazy("on a map", "To"))
    transport = forms.ChoiceField(label=_("Means of transport"))

    def __init__(self, network: Network, query: Mapping[str, str]) -> None:
        self.network, tables = network, tables_at(network.board)
        self.here = whereabouts(network.board, network.map.id)
        transports = transport_choices(tables)
        sent = {"transport": transports[0][0], **self._guessed(), **query}
        asked = bool(sent.get("goal") and sent.get("start"))
        super().__init__(sent if asked else None, initial=sent, label_suffix="")
        pins = sorted(network.pins.values(), key=lambda pin: unaccented(pin.name))
        places = [(pin.id, pin.name) for pin in pins]
        party = [(HERE, gettext("Where the party stands"))] if self.here else []
        choices = {
            "start": [("", "—"), *party, *places],
            "goal": [("", "—"), *places],
            "transport": transports,
        }
        for name, offered in choices.items():
            field = checked(self.fields[name], forms.ChoiceField)
            field.choices = offered
            field.error_messages["invalid_choice"] = gettext("No longer available")
        row = tables.transports.get(sent["transport"])
        self.flies = bool(row and row.flies and network.survey)
        self.names_skies = self.flies and network.board.is_gm
        for number in SKIES if self.names_skies else ():
            self.fields[f"over-{number}"] = forms.ChoiceField(
                label=gettext("Landscape"),
                choices=[("", "—"), *landscape_choices(tables)],
                required=False,
            )
            self.fields[f"length-{number}"] = length_field(gettext("Kilometres"))

    def _guessed(self) -> dict[str, str]:
        board = self.network.board
        guessed: dict[str, str] = {}
        trip = self.here.trip if self.here else last_ended_on(board, self.network.map.id)
        owned = (one.ship.transport for one in board.all(PartyShip) if not one.ship.wrecked)
        for transport in [trip.journey.transport] if trip else owned:
            if transport in tables_at(board).transports:
                guessed.setdefault("transport", transport)
        if self.here:
            guessed["start"] = HERE
        elif trip and trip.way:
            pin = trip.way.pin_at(trip.journey.position)
            guessed["start"] = pin if pin in self.network.pins else ""
        return guessed

    def clean(self) -> None:
        if self.cleaned_data.get("start") and self.origin == self.cleaned_data.get("goal"):
            self.add_error("goal", gettext("Choose two different places."))

    @property
    def origin(self) -> str:
        """The pin to leave from. Empty for a party that stands between two."""
        start: str = self.cleaned_data["start"]
        if self.here and start == HERE:
            return self.here.pin if self.here.pin in self.network.pins else ""
        return start

    @property
    def skies(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        numbers = SKIES if self.names_skies else ()
        return [(self[f"over-{number}"], self[f"length-{number}"]) for number in numbers]

    @property
    def named_skies(self) -> list[fukai.Overflown]:
        cells = getattr(self, "cleaned_data", {})
        named = (number for number in SKIES if cells.get(f"over-{number}"))
        return [fukai.Overflown(cells[f"over-{n}"], cells.get(f"length-{n}")) for n in named]

    @property
    def over(self) -> list[fukai.Overflown]:
        """What a straight flight crosses: what the GM has just named, or else the map's sky."""
        return (self.named_skies or [*usual_skies(self.network)]) if self.flies else []
