"""A map with one road due east, at 30 km a day: Home (x = 10), Ford (40), Mill (70)."""

from fractions import Fraction

import pytest

from sessions.features.maps.state import Map, Pin, placed
from sessions.frame.journal.storage import playing
from sessions.games.fukai.roads.network import Network
from sessions.games.fukai.roads.state import Road as MapRoad
from sessions.games.fukai.travel import departure
from sessions.games.fukai.wayfaring.on_the_map import JOURNEYS_ON_MAPS
from sessions.games.fukai.wayfaring.stop_state import Stop
from tests.sessions.games.fukai.travel.conftest import Road


class Land(Road):
    def draw(self, *, hidden=(), secret=False, mill=("Mill", "70,50", 60)):
        """Each road is 60 km of plain. `secret` is for the second."""
        gm = self.gm
        gm.do("write-map", label="The land")
        self.map = gm.board.all(Map)[-1].id
        gm.do("show-map", map=self.map)
        self.pins = {}
        for key, name, point in (("home", "Home", "10,50"), ("ford", "Ford", "40,50")):
            self.pin(key, name, point, hidden=key in hidden)
        self.pin("mill", *mill[:2], hidden="mill" in hidden)
        self.roads = [
            self.road("home", "ford"),
            self.road("ford", "mill", mill[2], secret=secret),
        ]
        return self

    def pin(self, key, name, point, *, hidden=False):
        kind = "place" if key == "ford" else "town"
        self.gm.do("write-pin", map=self.map, label=name, point=point, category=kind)
        self.pins[key] = placed(self.gm.board, Pin, self.map)[-1].id
        if not hidden:
            self.gm.do("show-pin", pin=self.pins[key], readers="everyone")

    def road(self, start, end, length=60, **fields):
        ends = {"start": self.pins[start], "end": self.pins[end]}
        stretch = {"landscape-1": "plain", "length-1": length}
        self.gm.do("write-road", map=self.map, **ends, **stretch, **fields)
        return placed(self.gm.board, MapRoad, self.map)[-1].id

    def leave(self, start="home", roads=None, **options):
        with playing(self.gm.board.seat) as play:
            atlas = Network.whole(play, play.get(Map, self.map)).atlas
            way = atlas.follow(atlas.standing_at(self.pins[start]), roads or self.roads, "on_foot")
            departure.set_out(play, way, "on_foot", **options)
        roles = {"cartographer": self.kushana, "guide": self.asbel, "quartermaster": self.kushana}
        self.gm.do("change-roles", **roles)

    def set_off(self):
        """As far as the orientation."""
        self.morning()
        self.roll(self.kushana, (4, 5))

    def finish_day(self):
        self.roll(self.asbel, (4, 5))
        self.roll(self.kushana, (4, 5))

    def stop(self, distance, road=0, **fields):
        fields.setdefault("brings", "page" if "page" in fields else "problem:mouldy_gear")
        self.gm.do("write-stop", map=self.map, road=self.roads[road], distance=distance, **fields)
        return placed(self.gm.board, Stop, self.map)[-1].id

    def shapes(self, person, name):
        board = person.board
        (layer,) = (one for one in JOURNEYS_ON_MAPS.layers if one.name == name)
        return list(layer.draw(board, board.get(Map, self.map), None))

    def marker(self, person=None):
        """How far east the party stands, in percent of the map."""
        (marker,) = self.shapes(person or self.alice, "party")
        return Fraction(marker.at.x, 100)

    def furthest(self, person):
        return max(p.x for line in self.shapes(person, "journeys") for p in line.points) / 100


@pytest.fixture
def land(gm, alice, bob, asbel, kushana):
    return Land(gm, alice, bob, asbel, kushana)
