"""Revealing a road, making it secret again and removing it are events, which can be undone."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from campaigns.refusals import Refusal
from rules import fukai
from sessions.features.maps.revealing import sight_changed
from sessions.features.maps.state import Map, Pin
from sessions.frame.actions.base import Action
from sessions.frame.journal.facts import Facts
from sessions.frame.journal.play import Play
from sessions.games.fukai.roads.network import Network, whole_roads
from sessions.games.fukai.roads.state import Road
from sessions.games.fukai.roads.whereabouts import journey_warning
from sessions.games.fukai.travel.way_hooks import keys_of
from sessions.models import Audience
from sessions.models.page import EVERYONE


class RoadRevealed(Facts, frozen=True, kw_only=True):
    kind = "fukai.road-revealed"
    heading = _("Road revealed")
    template = "sessions/fukai/roads/revealed.html"
    icon = "route"
    discloses = True
    revealable = False

    name: str
    map: str
    road: str

    def highlight(self) -> str:
        return gettext("The party learned of a road: %(name)s.") % {"name": self.name}


class RoadHidden(Facts, frozen=True, kw_only=True):
    kind = "fukai.road-hidden"
    heading = _("Road made secret")
    template = "sessions/fukai/roads/hidden.html"
    icon = "eye-off"
    minor = True

    name: str


class RoadRemoved(Facts, frozen=True, kw_only=True):
    kind = "fukai.road-removed"
    heading = _("Road removed")
    template = "sessions/fukai/roads/removed.html"
    icon = "route-off"
    minor = True

    name: str


def rest_on(play: Play, network: Network, way: fukai.Way) -> None:
    """The next event shows players this way, so it goes if the reveal of a part is undone."""
    if not network.map.shown:
        return
    play.use(network.map, "shown")
    for key in sorted(keys_of(way)):
        if (pin := network.pins.get(key)) and pin.everyone:
            play.use(pin, f"readers/{EVERYONE}")
        elif (road := network.roads.get(key)) and not road.secret:
            play.use(road, "secret")


def close_roads_to(play: Play, pin: Pin) -> None:
    """Secret ones too, whoever deletes the pin."""
    for road in whole_roads(play.rows.pieces_with(Road.kind, "map", pin.map)):
        if pin.id in road.ends:
            play.put(replace(road, closed=True))


class RoadAction(Action):
    gm_only = True

    def prepare(self) -> None:
        self.road = self.board.get(Road, self.carry("road"))
        self.map = self.board.get(Map, self.road.map)
        self.network = Network.around(self.board, self.map, [self.road.id])
        if self.road.id not in self.network.roads:
            raise Refusal(gettext("This is no longer in play."))
        self.intro = self.label = self.network.label(self.road.id)


class RevealRoad(RoadAction):
    name = "reveal-road"
    title = _("Reveal this road?")
    verb = _("Reveal")

    def prepare(self) -> None:
        super().prepare()
        if not self.road.secret:
            raise Refusal(gettext("This road is not secret."))
        self.revealed = replace(self.road, secret=False)
        self.in_sight = self.map.shown and self.network.is_public(self.revealed)
        if not self.in_sight:
            self.warning = gettext(
                "A player sees it only once they know both its ends. The log will tell you alone."
            )

    def perform(self, play: Play) -> None:
        play.put(self.revealed)
        play.use(self.road, "closed")
        sight_changed(play, self.map.id, self.road.id)
        if self.in_sight:
            rest_on(play, self.network, self.network.atlas.along(self.road.id))
        facts = RoadRevealed(name=self.label, map=self.map.id, road=self.road.id)
        play.record(facts, Audience.ALL if self.in_sight else Audience.GM)


class HideRoad(RoadAction):
    name = "hide-road"
    title = _("Make this road secret?")
    verb = _("Make it secret")

    def prepare(self) -> None:
        super().prepare()
        if self.road.secret:
            raise Refusal(gettext("This road is already secret."))

    def perform(self, play: Play) -> None:
        play.put(replace(self.road, secret=True))
        sight_changed(play, self.map.id, self.road.id)
        play.record(RoadHidden(name=self.label), Audience.GM)


class RemoveRoad(RoadAction):
    name = "remove-road"
    title = _("Remove this road?")
    verb = _("Remove")
    dangerous = True

    def prepare(self) -> None:
        super().prepare()
        self.warning = journey_warning(self.board, self.map.id, self.road.id)

    def perform(self, play: Play) -> None:
        play.put(replace(self.road, closed=True))
        play.record(RoadRemoved(name=self.label), Audience.GM)
