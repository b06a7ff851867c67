"""A blank sheet of 160 km by 100, with two towns 80 km apart and a ford to their south."""

import pytest

from sessions.features.maps.state import Map, Pin, placed
from sessions.frame.actions.performing import form_data, perform
from sessions.games.fukai.roads.state import Road
from sessions.games.fukai.travel.state import Trip


def stretches(*rows):
    """The fields for stretches given as (landscape[, length[, transports[, until]]])."""
    columns = ("landscape", "length", "transports", "until")
    return {
        f"{column}-{number}": cell
        for number, row in enumerate(rows, 1)
        for column, cell in zip(columns, row, strict=False)
    }


class Fours:
    def face(self, sides):
        return 4


class Land:
    def __init__(self, gm, name="The land", *, scale=True):
        self.gm = gm
        gm.do("write-map", label=name)
        self.map = gm.board.all(Map)[-1].id
        gm.do("show-map", map=self.map)
        self.ash = self.pin("Ash", "10,20", "town")
        self.birch = self.pin("Birch", "60,20", "town")
        self.ford = self.pin("Ford", "35,50")
        if scale:
            gm.do("map-scale", map=self.map, points="0,0 100,0", distance=160, sky="open_sky")

    def pin(self, label, point, category="place", shared=True):
        fields = {"label": label, "point": point, "category": category, "shared": shared}
        self.gm.do("write-pin", map=self.map, **fields)
        return placed(self.gm.board, Pin, self.map)[-1].id

    def road(self, start, end, *rows, **fields):
        rows = stretches(*rows or [("plain",)])
        self.gm.do("write-road", map=self.map, start=start, end=end, **rows, **fields)
        return self.roads(self.gm)[-1].id

    def roads(self, person):
        return placed(person.board, Road, self.map)

    def page(self, person, **query):
        response = person.get("routes", self.map, **query)
        assert response.status_code == 200
        return response

    def options(self, person, **query):
        asked = {"start": self.ash, "goal": self.birch, "transport": "on_foot", **query}
        return self.page(person, **asked).context.get("options") or []

    def set_out(self, index=0, **query):
        itinerary = self.options(self.gm, **query)[index].itinerary
        self.gm.do("follow-route", itinerary=itinerary.text)

    def form(self, action, **query):
        return self.gm.get("act", action, **{"map": self.map, **query}).context["form"]

    @property
    def trip(self):
        return self.gm.board.one(Trip)

    def walk_a_day(self):
        """Every die shows 4, so every check succeeds on a plain, and none is critical."""
        perform(self.gm.board.seat, "play-days", form_data(choose=True), roller=Fours())


@pytest.fixture
def land(gm, asbel, kushana):
    return Land(gm)


@pytest.fixture
def two_ways(land):
    """80 km of hills, or 100 km of plain by the ford."""
    land.hills = land.road(land.ash, land.birch, ("hills",))
    land.west = land.road(land.ash, land.ford)
    land.east = land.road(land.birch, land.ford)
    return land
