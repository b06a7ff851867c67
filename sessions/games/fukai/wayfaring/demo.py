"""The demonstration's journey, on its map."""

from collections.abc import Mapping

from campaigns.models import Seat
from sessions.features.demo import do
from sessions.features.maps.state import Map, Pin
from sessions.frame.journal.board import Board
from sessions.games.fukai.roads.demo import usual_way
from sessions.games.fukai.roads.itineraries import Itinerary
from sessions.games.fukai.roads.network import Network
from sessions.games.fukai.travel import demo as travel
from sessions.games.fukai.wayfaring.stop_writing import PROBLEM

# The ends of the road where each hidden stop lies, and the problem that waits there.
STOPS = (("salt-well", "pillars", "giant_warrior_remains"), ("ruins", "pass", "rockfall"))


def play(gm: Seat, players: list[Seat], sheet: Map, pins: Mapping[str, Pin]) -> None:
    """Once the roads are drawn. The stops lie off the party's way, for another journey."""
    roads = list(Network.whole(Board(gm), sheet).roads.values())
    for start, end, problem in STOPS:
        road = next(road for road in roads if road.ends == (pins[start].id, pins[end].id))
        do(gm, "write-stop", map=sheet.id, road=road.id, brings=PROBLEM + problem)
    travel.play(gm, players, _set_out)


def _set_out(gm: Seat) -> None:
    way = usual_way(Board(gm))
    roads = tuple(dict.fromkeys(track.road for track in way.tracks))
    route = Itinerary(map=way.map, start=way.start, goal=way.end, transport="mount", roads=roads)
    do(gm, "follow-route", itinerary=route.text)
