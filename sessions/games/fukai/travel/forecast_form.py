"""The forecast's form: a plan, and perhaps another to compare it with. It changes nothing."""

from dataclasses import replace
from fractions import Fraction
from urllib.parse import urlencode

from django import forms
from django.http import QueryDict
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.values import checked
from rules import fukai
from sessions.frame.journal.board import Board
from sessions.games.fukai.sheet.bag import bag_of
from sessions.games.fukai.ship.state import ships_for
from sessions.games.fukai.travel.aboard import NO_SHIP, usual_ship
from sessions.games.fukai.travel.drafts import CARRIED, draft, staffed
from sessions.games.fukai.travel.forecast_charts import Outlook
from sessions.games.fukai.travel.leg_fields import LegRows, as_fields
from sessions.games.fukai.travel.route_picture import Picture
from sessions.games.fukai.travel.route_start import Start
from sessions.games.fukai.travel.state import Trip, travellers
from sessions.games.fukai.travel.wording import transport_choices, weather_choices
from sessions.games.fukai.typed import tables_at


class ForecastForm(forms.Form):
    """With a journey under way, it starts filled with the road ahead, and plays on from there."""

    transport = forms.ChoiceField(label=_("Means of transport"))
    weather = forms.ChoiceField(label=_("Weather"), required=False)
    other_transport = forms.ChoiceField(label=_("Means of transport"), required=False)

    def __init__(self, board: Board, query: QueryDict) -> None:
        self.board, self.trip, tables = board, board.one(Trip), tables_at(board)
        self.drawn_at = Start(self.trip, query.get("start", "")) if self.trip else None
        ahead = self.drawn_at.road if self.drawn_at else ()
        sent: dict[str, str] = (
            {name: query.get(name, "") for name in query} if "transport" in query else {}
        )
        if self.trip and ahead and not sent:
            sent = {"transport": self.trip.journey.transport, **as_fields(ahead)}
        if self.trip and self.drawn_at and sent:
            sent = {"weather": self.trip.journey.weather, **sent, "start": self.drawn_at.text}
        if self.trip and self.trip.veiled and "transport" not in query and sent:
            sent["veiled"] = "on"
        self.carried = {name: sent[name] for name in CARRIED if sent.get(name)}
        super().__init__(sent or None, label_suffix="")
        transports = transport_choices(tables)
        choices = {
            "transport": transports,
            "weather": weather_choices(tables),
            "other_transport": [("", gettext("The same")), *transports],
        }
        for name, offered in choices.items():
            checked(self.fields[name], forms.ChoiceField).choices = offered
        self.route = LegRows(self, sent, tables, ahead)
        self.other_route = LegRows(self, sent, tables, prefix="other-")

    def clean(self) -> None:
        self.route.check()
        self.other_route.check(required=False)

    def outlooks(self) -> list[Outlook]:
        """Call it on a valid form. May raise `RuleError`."""
        legs, transport = self.route.legs, self.cleaned_data["transport"]
        outlooks = [self._outlook("A", legs, transport)]
        other = self.other_route.legs or legs, self.cleaned_data["other_transport"] or transport
        if other != (legs, transport):
            outlooks.append(self._outlook("B", *other))
        return outlooks

    def _outlook(self, letter: str, drawn: list[fukai.Leg], transport: str) -> Outlook:
        board, tables = self.board, tables_at(self.board)
        legs = self.drawn_at.ahead(drawn) if self.drawn_at else drawn
        journey = draft(board, self.trip, legs, transport)
        journey = fukai.change_weather(journey, self.cleaned_data["weather"] or fukai.CLEAR, tables)
        roles = (self.carried.get(role) or journey.roles.holder(role) for role in fukai.Role)
        journey = staffed(board, fukai.change_roles(journey, fukai.Roles(*roles)))
        if "from_town" in self.carried and not self.trip:
            journey = replace(journey, from_town=True)
        ahead = replace(journey, legs=tuple(legs), position=Fraction(0), from_town=journey.in_town)
        action = "change-route" if self.trip else "plan-journey"
        form = reverse("act", args=[board.campaign.public_id, action])
        choices = {**self.carried, "transport": transport, **as_fields(drawn)}
        ship = self._ship(transport)
        return Outlook(
            label=gettext("Plan %(letter)s") % {"letter": letter},
            transport=tables.transports[transport].name,
            picture=Picture(Trip(journey=ahead), tables, f"plan-{letter}"),
            planned=fukai.planned_days(legs, tables.transports[transport].pace, tables=tables),
            forecast=fukai.forecast(
                journey, travellers(board), tables, bag=bag_of(board), ship=ship
            ),
            take=f"{form}?{urlencode(choices)}",
            ship=ship,
        )

    def _ship(self, transport: str) -> fukai.Ship | None:
        """The one that the route form would pick."""
        wanted = self.carried.get("ship")
        if wanted == NO_SHIP:
            return None
        named = (owned for owned in ships_for(self.board, transport) if owned.id == wanted)
        owned = next(named, None) or usual_ship(self.board, self.trip, transport)
        return owned.ship if owned else None
