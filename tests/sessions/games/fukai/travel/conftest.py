"""Asbel and Kushana on the road.

Kushana is cartographer (d6 + d8) and quartermaster (d8 + d8), and Asbel guide (d8 + d8).
Their conditions are d8 + d4 and d4 + d6. Neither has bedding, so a camp is rolled at −1.
"""

import pytest

from sessions.games.fukai.travel.day_requests import open_prompt
from sessions.games.fukai.travel.state import Trip


def legs(*rows, prefix=""):
    """The fields for legs given as (landscape, length[, name of the stop[, town]])."""
    columns = ("landscape", "length", "stop", "town")
    return {
        f"{prefix}{column}-{number}": cell
        for number, row in enumerate(rows, 1)
        for column, cell in zip(columns, row, strict=False)
    }


class Road:
    def __init__(self, gm, alice, bob, asbel, kushana):
        self.gm, self.alice, self.bob, self.asbel, self.kushana = gm, alice, bob, asbel, kushana

    def set_out(self, *rows, **fields):
        roles = {"cartographer": self.kushana, "guide": self.asbel, "quartermaster": self.kushana}
        route = legs(*rows or [("plain", 90)])
        self.gm.do("plan-journey", **{"transport": "on_foot", **route, **roles, **fields})

    @property
    def trip(self):
        return self.gm.board.one(Trip)

    @property
    def journey(self):
        return self.trip.journey

    @property
    def request(self):
        return open_prompt(self.gm.board)

    @property
    def sheets(self):
        return self.gm.sheet(self.asbel), self.gm.sheet(self.kushana)

    def roll(self, character, dice, **fields):
        person, request = self.alice if character == self.asbel else self.bob, self.request
        person.do(request.action, dice=dice, request=request.id, character=character, **fields)

    def morning(self, **fields):
        """Conditions of 7 and 5."""
        self.gm.do("begin-day", **fields)
        self.roll(self.asbel, [4, 3])
        self.roll(self.kushana, [2, 3])

    def day(self, orientation=(4, 5), march=(4, 5), camp=(4, 5)):
        self.morning()
        self.roll(self.kushana, orientation)
        self.roll(self.asbel, march)
        if camp:
            self.roll(self.kushana, camp)

    def page(self, person, route="journey", *arguments):
        response = person.get(route, *arguments)
        assert response.status_code == 200
        return response.content.decode()


@pytest.fixture
def road(gm, alice, bob, asbel, kushana):
    return Road(gm, alice, bob, asbel, kushana)
