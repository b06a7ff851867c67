"""Laying out a journey, and changing its route on the way."""

from dataclasses import replace as changed
from fractions import Fraction
from urllib.parse import urlencode

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from campaigns import limits
from campaigns.refusals import Refusal
from rules import RuleError, fukai
from sessions.frame.actions.base import Action
from sessions.frame.journal.board import Board
from sessions.frame.journal.play import Play
from sessions.frame.screens.panels import Context
from sessions.games.fukai import days
from sessions.games.fukai.ship.state import PartyShip, ships_for
from sessions.games.fukai.travel import departure
from sessions.games.fukai.travel.aboard import NO_SHIP, usual_ship
from sessions.games.fukai.travel.drafts import CARRIED, draft
from sessions.games.fukai.travel.leg_fields import LegRows, as_fields
from sessions.games.fukai.travel.role_fields import (
    add_role_fields,
    require_travellers,
    with_roles,
)
from sessions.games.fukai.travel.route_picture import Picture
from sessions.games.fukai.travel.route_start import Start
from sessions.games.fukai.travel.state import Trip
from sessions.games.fukai.travel.trip_action import TripAction
from sessions.games.fukai.travel.wording import km, names_in, transport_choices
from sessions.games.fukai.typed import sheet_of, tables_at


class RouteForm(Action):
    """The legs and the transport, with a picture that follows the fields."""

    gm_only = True
    live = True
    body = "sessions/fukai/travel/route_form.html"

    label = forms.CharField(
        label=_("A name for the journey, if you like"), required=False, max_length=limits.NAME
    )
    transport = forms.ChoiceField(label=_("Means of transport"))
    ship = forms.ChoiceField(label=_("Aboard"), required=False, widget=forms.RadioSelect)
    veiled = forms.BooleanField(label=departure.VEILED_LABEL, required=False)

    def lay_out(self, trip: Trip | None) -> None:
        tables, self.before = tables_at(self.board), trip
        if not (tables.landscapes and tables.transports):
            raise Refusal(gettext("The game tables need a landscape and a transport first."))
        transports = transport_choices(tables)
        self.offer("transport", transports)
        self.initial["transport"] = trip.journey.transport if trip else transports[0][0]
        self.initial["veiled"] = bool(trip and trip.veiled)
        self._offer_ships(self.value("transport", str, ""))
        self.drawn_at = Start(trip, self.carry("start")) if trip else None
        ahead = self.drawn_at.road if self.drawn_at else ()
        self.route = LegRows(self, self.data if self.is_bound else self.query, tables, ahead)

    def _offer_ships(self, transport: str) -> None:
        ships = [(owned.id, owned.name) for owned in ships_for(self.board, transport)]
        if not ships:
            del self.fields["ship"]
            return
        self.offer("ship", [*ships, (NO_SHIP, gettext("None of the party’s"))])
        if not (self.given("ship") and self.value("ship")):
            usual = usual_ship(self.board, self.before, transport)
            self.overwrite("ship", usual.id if usual else NO_SHIP)

    def drafted(self) -> Trip:
        """The journey as the fields now stand. May raise `RuleError`."""
        legs = self.drawn_at.ahead(self.route.legs) if self.drawn_at else self.route.legs
        journey = draft(self.board, self.before, legs, self.value("transport", str, ""))
        trip = (
            replace(self.before, journey=journey, way=None)
            if self.before
            else Trip(journey=journey)
        )
        if "origin" in self.fields:
            journey = changed(journey, from_town=bool(self.value("from_town")))
            trip = replace(trip, journey=journey, origin=self.value("origin", str, ""))
        ship = self.value("ship", str, NO_SHIP)
        return replace(
            trip,
            name=self.value("label", str, ""),
            names=names_in(trip, tables_at(self.board)),
            ship="" if ship == NO_SHIP else ship,
            veiled=bool(self.value("veiled")),
        )

    @property
    def sketch(self) -> Context | None:
        try:
            trip, tables = self.drafted(), tables_at(self.board)
        except RuleError:
            return None
        journey, pace = trip.journey, tables.transports[trip.journey.transport].pace
        return {
            "picture": Picture(trip, tables, "sketch"),
            "query": urlencode({**self._choices(), **as_fields(self.route.legs)}),
            "length": km(journey.remaining),
            "days": fukai.planned_days(journey.legs, pace, journey.position, tables),
        }

    def _choices(self) -> dict[str, str]:
        """What a forecast plays with, or hands back if its road is taken."""
        values = {name: self.value(name) for name in ("transport", *CARRIED)}
        return {name: str(value) for name, value in values.items() if value}


class PlanJourney(RouteForm):
    name = "plan-journey"
    title = _("Lay out a journey")
    verb = _("Set out")
    menu = 30
    shelf = _("Journey")

    origin = forms.CharField(label=_("Starts from"), required=False, max_length=limits.NAME)
    from_town = forms.BooleanField(label=_("A town"), required=False)
    same_day = forms.BooleanField(
        label=_("Set out this very day"),
        help_text=_("Today’s conditions stand. Otherwise they end, and a new day dawns."),
        required=False,
    )

    @classmethod
    def offered(cls, board: Board) -> bool:
        return board.one(Trip) is None

    def prepare(self) -> None:
        departure.require_no_journey(self.board)
        require_travellers(self.board)
        self.lay_out(None)
        rolled = any(sheet_of(character).condition is not None for character in self.board.present)
        if days.today(self.board).dawn or not rolled:
            del self.fields["same_day"]
        first = self.value("landscape-1", str, self.route.usual_landscape)
        transport = self.value("transport", str) or self.initial["transport"]
        journey = draft(self.board, None, [fukai.Leg(first, Fraction(1))], transport)
        owned = self.board.piece(PartyShip, self.value("ship", str))
        add_role_fields(self, journey, owned.ship if owned else None)

    def clean(self) -> None:
        self.route.check()
        super().clean()

    def perform(self, play: Play) -> None:
        trip = self.drafted()
        trip = trip.at(with_roles(self, trip.journey))
        departure.begin(play, trip, same_day=bool(self.value("same_day")))


class ChangeRoute(RouteForm, TripAction):
    name = "change-route"
    title = _("Route and transport")
    intro = _("These are the legs that lie ahead, from where the party stands.")

    def prepare(self) -> None:
        super().prepare()
        self.lay_out(self.trip)
        self.carry("position")
        self.initial.update(label=self.trip.name, position=str(self.trip.journey.position))
        self.initial["start"] = self.drawn_at and self.drawn_at.text

    def clean(self) -> None:
        self.route.check(required=not self.trip.journey.position)
        position = self.initial["position"]
        if self.given("position") not in ("", position):
            message = gettext("The party has moved meanwhile. Check the route, then save again.")
            self.add_error(None, message)
            self.replace_sent("position", position)
        super().clean()

    def act(self, play: Play) -> None:
        trip = self.drafted()
        way = departure.on_typed_legs(self.trip, fukai.legs_ahead(trip.journey))
        if self.trip.public.sight is not None and (way.length if way else 0) < trip.journey.length:
            # Off the map, nothing else would keep a secret road from players.
            trip = replace(trip, veiled=trip.veiled or bool(self.trip.unknown))
        departure.reroute(play, self.trip, replace(trip, way=way))
