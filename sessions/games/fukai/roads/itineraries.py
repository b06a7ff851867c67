"""Which roads to take. Unlike a journey's way, an itinerary follows the map as it changes."""

from typing import Self

import msgspec
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from campaigns.codec import decode, encode
from campaigns.refusals import Refusal
from rules import fukai
from sessions.features.maps.state import Map, Pin, check_ids, is_shown
from sessions.frame.journal.board import Board
from sessions.frame.journal.state import Limit, State
from sessions.frame.journal.viewer import Viewer
from sessions.games.fukai.roads.network import Network
from sessions.games.fukai.roads.state import MOST_STRETCHES
from sessions.games.fukai.roads.whereabouts import whereabouts
from sessions.games.fukai.travel.leg_fields import LONGEST, SHORTEST
from sessions.games.fukai.typed import tables_at

MOST_ROUTES = 200


class Itinerary(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """With no `start`, it leaves from where the party stands, by way of the pin `first`."""

    map: str
    goal: str
    transport: str
    start: str = ""
    first: str = ""
    roads: tuple[str, ...] = ()
    over: tuple[fukai.Overflown, ...] = ()
    """In place of roads, the landscapes of a straight flight."""

    def __post_init__(self) -> None:
        check_ids(self.map, self.goal, self.start, self.first, *self.roads)
        sound = all(one.length is None or SHORTEST <= one.length <= LONGEST for one in self.over)
        if not sound or len(self.roads) > fukai.MAX_LEGS or len(self.over) > MOST_STRETCHES:
            raise ValueError("an itinerary that cannot be followed")

    @property
    def text(self) -> str:
        """As a form carries it."""
        return msgspec.json.encode(encode(self)).decode()

    @classmethod
    def read(cls, text: str) -> Self:
        try:
            return decode(msgspec.json.decode(text), cls)
        except (ValueError, RecursionError):
            raise no_longer() from None


def no_longer() -> Refusal:
    return Refusal(gettext("This route can no longer be followed. Plan it again."))


class Route(State, frozen=True, kw_only=True):
    """An itinerary that the GM has saved, or that a player has proposed."""

    kind = "fukai.route"

    itinerary: Itinerary
    origin: str
    destination: str
    name: str = ""
    author: str = ""
    """The seat that proposed it."""
    public: bool = False
    """Every player knew all of it when it was proposed."""

    def seen_by(self, viewer: Viewer) -> Self | None:
        mine = self.public or self.author == viewer.seat.public_id
        return self if mine and is_shown(viewer, self.itinerary.map) else None

    @property
    def limit(self) -> Limit | None:
        message = _("A campaign holds at most %(limit)s saved routes.")
        return None if self.author else Limit(MOST_ROUTES, message)

    def named_anew(self, board: Board) -> Self:
        """With the names that its ends have now, where the viewer still knows them."""
        start, goal = (board.piece(Pin, key) for key in (self.itinerary.start, self.itinerary.goal))
        origin = start.name if start else self.origin
        return replace(self, origin=origin, destination=goal.name if goal else self.destination)

    @property
    def title(self) -> str:
        return self.name or self.ends

    @property
    def ends(self) -> str:
        if not self.itinerary.start:
            return gettext("To %(place)s") % {"place": self.destination}
        return f"{self.origin} → {self.destination}"


def exits_of(network: Network, start: str, transport: str) -> list[fukai.Way]:
    """From a pin, or else from where the party stands."""
    if start:
        return [network.atlas.standing_at(start)] if start in network.pins else []
    here = whereabouts(network.board, network.map.id)
    return network.atlas.exits(here.way, here.position, transport) if here else []


def network_for(board: Board, itinerary: Itinerary) -> Network:
    """No more of the map than it needs."""
    sheet = board.piece(Map, itinerary.map)
    if sheet is None:
        raise no_longer()
    roads, pins = [*itinerary.roads], [itinerary.start, itinerary.goal]
    if not itinerary.start and (here := whereabouts(board, sheet.id)):
        roads.append(here.road)
        pins += [here.way.start, *(track.pin for track in here.way.tracks)]
    return Network.around(board, sheet, roads, pins)


def way_of(network: Network, itinerary: Itinerary) -> fukai.Way:
    """Whatever is wrong with it, the refusal is the same, so that it tells a player nothing."""
    tables = tables_at(network.board)
    if itinerary.transport not in tables.transports or itinerary.goal not in network.pins:
        raise no_longer()
    way = _flight(network, itinerary) if itinerary.over else _by_road(network, itinerary)
    if not (way and way.tracks and way.end == itinerary.goal):
        raise no_longer()
    if not all(leg.landscape in tables.landscapes for leg in way.legs):
        raise no_longer()
    fukai.exact_route(way.legs, tables)
    return way


def _by_road(network: Network, itinerary: Itinerary) -> fukai.Way | None:
    for leaving in exits_of(network, itinerary.start, itinerary.transport):
        if leaving.end == (itinerary.start or itinerary.first):
            return network.atlas.follow(leaving, itinerary.roads, itinerary.transport)
    return None


def usual_skies(network: Network) -> tuple[fukai.Overflown, ...]:
    """What the GM has said that a straight flight crosses on this map."""
    return (fukai.Overflown(network.survey.sky),) if network.survey and network.survey.sky else ()


def _flight(network: Network, itinerary: Itinerary) -> fukai.Way | None:
    board, start, goal, over = network.board, itinerary.start, itinerary.goal, itinerary.over
    named = board.is_gm or over == usual_skies(network)
    if not (named and tables_at(board).transports[itinerary.transport].flies):
        return None
    if start:
        apart = start in network.pins and start != goal
        return network.atlas.straight(start, goal, over) if apart else None
    here = whereabouts(board, network.map.id)
    return network.atlas.straight(here.point, goal, over) if here else None


def backwards(itinerary: Itinerary, way: fukai.Way) -> Itinerary:
    """`way` is the itinerary's own, whose last landscape took whatever length was left."""
    over = itinerary.over
    if over and all(one.length for one in over):
        over = (*over[:-1], fukai.Overflown(over[-1].landscape))
    return replace(
        itinerary, start=way.end, goal=way.start, roads=itinerary.roads[::-1], over=over[::-1]
    )
