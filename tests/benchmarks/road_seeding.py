"""A map full of roads, and what planning on it costs. It runs inside `Server.run`."""

import random
import time
from math import isqrt

from campaigns.codec import encode
from campaigns.models import Campaign, new_id
from rules import fukai
from sessions.features.maps.points import SPAN, Point
from sessions.features.maps.state import Map, Pin, placed
from sessions.frame.journal.board import Board
from sessions.games.fukai.roads.network import Network
from sessions.games.fukai.roads.planner import find_routes, forecast_of
from sessions.games.fukai.roads.state import Road, Survey
from sessions.models import Piece
from sessions.models.page import EVERYONE

LANDSCAPES = ("plain", "steppe", "woods", "hills", "marsh", "mountain")
WIDTH_KM = 400


def _store(campaign, states):
    Piece.objects.bulk_create(
        Piece(campaign=campaign, public_id=state.id, kind=state.kind, data=encode(state))
        for state in states
    )


def seed_roads(campaign, map_id, pins, count):
    """A scale, and roads from each pin to the next, then to the one a row further down."""
    draw, row = random.Random(1), isqrt(len(pins))
    gaps = (1, row, row + 1)
    pairs = [pair for gap in gaps for pair in zip(pins, pins[gap:], strict=False)][:count]
    roads = []
    for start, end in pairs:
        bend = (start.at.x + end.at.x) // 2, min((start.at.y + end.at.y) // 2 + 20, SPAN)
        halves = (fukai.Stretch(new_id(), draw.choice(LANDSCAPES), until) for until in (500, 1000))
        link = fukai.Link(start.id, end.id, tuple(halves), (bend,))
        roads.append(Road(map=map_id, link=link, near=start.at))
    _store(campaign, [Survey(map=map_id, across=WIDTH_KM), *roads])


def seed_country(count):
    campaign, row = Campaign.objects.earliest("id"), isqrt(count)
    sheet, gap = Map(name="The country", shown=True), SPAN // (row + 2)
    pins = [
        Pin(
            map=sheet.id,
            name=f"Place {number}",
            at=Point(gap * (1 + number % row), gap * (number // row)),
            category="place" if number % 7 else "town",
            readers={EVERYONE: True},
        )
        for number in range(count)
    ]
    _store(campaign, [sheet, *pins])
    seed_roads(campaign, sheet.id, pins, 2 * count)


def planning_times(runs):
    """For a player, in milliseconds: loading the map and finding ways, then their forecasts."""
    seat = Campaign.objects.earliest("id").seats.select_related("campaign").last()
    sheet = Board(seat).one(Map)
    pins = placed(Board(seat), Pin, sheet.id)
    row, times = isqrt(len(pins)), []
    start, goal = (pins[(row + 1) * (row * share // 4)].id for share in (1, 3))
    for _ in range(runs + 1):
        began = time.process_time()
        network = Network.whole(Board(seat), sheet)
        candidates = find_routes(network, start, goal, "on_foot")
        found = time.process_time()
        assert [forecast_of(network, candidate) for candidate in candidates]
        times.append((1000 * (found - began), 1000 * (time.process_time() - found)))
    return times[1:]
