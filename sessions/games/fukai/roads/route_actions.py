"""Setting out by a route, proposing one, and keeping one for later."""

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from campaigns import limits
from campaigns.refusals import Refusal
from campaigns.routes import route
from sessions.frame.actions.base import Action
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import Facts
from sessions.frame.journal.play import Play
from sessions.frame.journal.preparing import prepare
from sessions.frame.journal.room import check_room
from sessions.games.fukai.roads.itineraries import Itinerary, Route, backwards, network_for, way_of
from sessions.games.fukai.roads.planner import leaving_now
from sessions.games.fukai.roads.road_events import rest_on
from sessions.games.fukai.travel.departure import (
    VEILED_LABEL,
    change_goal,
    require_no_journey,
    set_out,
)
from sessions.games.fukai.travel.wording import km
from sessions.games.fukai.typed import tables_at
from sessions.models import Audience


class RouteProposed(Facts, frozen=True, kw_only=True):
    kind = "fukai.route-proposed"
    heading = _("Route proposed")
    template = "sessions/fukai/roads/proposed.html"
    icon = "signpost"
    revealable = False

    name: str
    map: str
    route: str


class RouteRemoved(Facts, frozen=True, kw_only=True):
    kind = "fukai.route-removed"
    heading = _("Route set aside")
    template = "sessions/fukai/roads/set_aside.html"
    icon = "signpost"
    minor = True

    name: str


class ItineraryAction(Action):
    """About a kept `route`, or else an `itinerary` that the planner has just found."""

    def prepare(self) -> None:
        kept, found = self.carry("route"), self.carry("itinerary")
        self.route = self.board.get(Route, kept) if kept else None
        self.itinerary = self.route.itinerary if self.route else Itinerary.read(found)
        self.network = network_for(self.board, self.itinerary)
        self.way = way_of(self.network, self.itinerary)
        self.plain = Route(
            itinerary=self.itinerary, origin=self.way.origin, destination=self.way.legs[-1].name
        )
        transport = tables_at(self.board).transports[self.itinerary.transport].name
        self.intro = f"{self.plain.ends} · {km(self.way.length)} · {transport}"

    def page_of(self, kept: Route) -> str:
        page = route("routes", self.board.campaign.public_id, self.itinerary.map)
        return f"{page}?route={kept.id}"


class FollowRoute(ItineraryAction):
    name = "follow-route"
    title = _("Take this road")
    verb = _("Set out")
    gm_only = True

    veiled = forms.BooleanField(label=VEILED_LABEL, required=False)

    def prepare(self) -> None:
        super().prepare()
        self.here = leaving_now(self.network, self.itinerary.start)
        if self.here:
            del self.fields["veiled"]
        else:
            require_no_journey(self.board)

    def perform(self, play: Play) -> str:
        transport, name = self.itinerary.transport, self.route.name if self.route else ""
        if self.route and self.route.author:
            play.put(replace(self.route, closed=True))
        rest_on(play, self.network, self.way)
        if self.here:
            change_goal(play, self.way, transport)
        else:
            set_out(play, self.way, transport, name=name, veiled=self.cleaned_data["veiled"])
        return route("table", play.campaign.public_id)


class ProposeRoute(ItineraryAction):
    name = "propose-route"
    title = _("Propose this route")
    verb = _("Propose to the GM")

    def perform(self, play: Play) -> str:
        """It replaces the seat's last proposal. What only some know goes to the GM alone."""
        seat, network = play.seat.public_id, self.network
        for earlier in play.all(Route):
            if earlier.author == seat:
                play.put(replace(earlier, closed=True))
        public = not network.tells_secrets(self.way)
        proposal = play.put(replace(self.plain, author=seat, public=public))
        if public:
            rest_on(play, network, self.way)
        facts = RouteProposed(name=proposal.destination, map=network.map.id, route=proposal.id)
        play.record(facts, Audience.ALL if public else Audience.OWNER)
        return self.page_of(proposal)


class SavingAction(ItineraryAction):
    gm_only = True

    def prepare(self) -> None:
        super().prepare()
        if not self.itinerary.start:
            raise Refusal(gettext("Only a route that starts from a place can be saved."))


class SaveRoute(SavingAction):
    """Given a saved route, it renames it. Given a proposal, it keeps a copy."""

    name = "save-route"
    title = _("Save this route")

    label = forms.CharField(
        label=_("A name for the journey, if you like"),
        help_text=_("The players will see it once the party sets out."),
        required=False,
        max_length=limits.NAME,
    )

    def prepare(self) -> None:
        super().prepare()
        self.saved = self.route if self.route and not self.route.author else None
        self.initial["label"] = self.saved.name if self.saved else ""

    def perform(self, play: Play) -> str:
        kept = replace(self.saved or self.plain, name=self.cleaned_data["label"])
        if not self.saved:
            check_room([*play.all(Route), kept])
        return self.page_of(prepare(play, kept))


class ReverseRoute(SavingAction):
    """The way back is saved beside the way there."""

    name = "reverse-route"
    title = _("Save the way back")

    def perform(self, play: Play) -> str:
        back = backwards(self.itinerary, self.way)
        for kept in play.all(Route):
            if kept.itinerary == back and not kept.author:
                return self.page_of(kept)
        kept = Route(itinerary=back, origin=self.plain.destination, destination=self.plain.origin)
        check_room([*play.all(Route), kept])
        return self.page_of(prepare(play, kept))


class RemoveRoute(Action):
    name = "remove-route"
    title = _("Set this route aside?")
    verb = _("Set aside")
    dangerous = True

    def prepare(self) -> None:
        self.route = self.board.get(Route, self.carry("route"))
        if not may_remove(self.board, self.route):
            raise Refusal(gettext("This route is not yours."))
        self.intro = self.route.title

    def perform(self, play: Play) -> str:
        play.put(replace(self.route, closed=True))
        play.record(
            RouteRemoved(name=self.route.title), Audience.GM if play.is_gm else Audience.OWNER
        )
        return route("journey", play.campaign.public_id)


def may_remove(board: Board, kept: Route) -> bool:
    return board.is_gm or kept.author == board.seat.public_id
