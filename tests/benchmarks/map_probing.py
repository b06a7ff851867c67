"""What a crowded map costs the server. It runs inside `Server.run`, as `probing` does."""

from math import isqrt

from django.conf import settings

from campaigns.codec import encode
from sessions.features.maps.points import SPAN, Point
from sessions.features.maps.state import Pin
from sessions.models import Piece
from sessions.models.page import EVERYONE
from tests.benchmarks.probing import Table, in_turns
from tests.benchmarks.road_seeding import seed_roads
from tests.sessions.features.maps.charting import new_map


def seed_pins(campaign, map_id, count):
    """In rows, all over the map."""
    row = isqrt(count)
    gap = SPAN // (row + 2)
    pins = [
        Pin(
            map=map_id,
            name=f"Place {number}",
            at=Point(gap * (1 + number % row), gap * (number // row)),
            category="place" if number % 7 else "town",
            readers={EVERYONE: True},
        )
        for number in range(count)
    ]
    Piece.objects.bulk_create(
        Piece(campaign=campaign, public_id=pin.id, kind=pin.kind, data=encode(pin)) for pin in pins
    )
    return pins


class MapTable(Table):
    """The map is on the table. Each has it open beside the table page, and so has a television."""

    def __init__(self, pins):
        super().__init__()
        self.map = new_map(self.gm, on_table=True)
        self.pins = seed_pins(self.gm.campaign, self.map.id, pins)
        if pins:
            seed_roads(self.gm.campaign, self.map.id, self.pins, 2 * pins)
        self.screens.append(self.gm.screen("shared-screen").screen)
        self.screens += [one.screen("map", self.map.id).screen for one in (self.gm, *self.players)]
        self.moves = 0
        self.broadcast()

    def move(self):
        self.moves += 1
        pin = self.pins[len(self.pins) // 3]
        point = Point(pin.at.x + self.moves % 2 * 10, pin.at.y)
        return self.act(self.gm, "move-pin", pin=pin.id, point=str(point))

    def page(self):
        return [len(self.players[0].get("map", self.map.id).content)]


def costs(runs, samples, pins):
    settings.ALLOWED_HOSTS = ["testserver"]
    bare, full = MapTable(0), MapTable(pins)
    rolls = in_turns({"roll bare": bare.roll, "roll full": full.roll}, runs, samples)
    return rolls | in_turns({"move": full.move, "page": full.page}, runs, 2)
