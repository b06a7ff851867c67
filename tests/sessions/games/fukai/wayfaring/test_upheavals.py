"""What may become of a map while the party is on it."""

import io

import pytest

from sessions.features.archive.exporting import export_campaign
from sessions.features.archive.importing import import_campaign
from sessions.games.fukai.travel.state import Trip
from tests.cast import Person
from tests.sessions.features.maps.charting import painted, upload

UPHEAVALS = {
    "map deleted": lambda land: land.gm.do("delete-map", map=land.map),
    "map hidden": lambda land: land.gm.do("hide-map", map=land.map),
    "pin deleted": lambda land: land.gm.do("delete-pin", pin=land.pins["home"]),
    "road bent": lambda land: land.gm.do("bend-road", road=land.roads[0], bends="20,10"),
    "tall picture": lambda land: upload(land.gm, painted(200, 900), map=land.map, label="Tall"),
    "new scale": lambda land: land.gm.do("map-scale", map=land.map, points="0,0 9,0", distance=7),
}


@pytest.mark.parametrize("upheaval", UPHEAVALS)
def test_the_party_still_turns_back_and_meets_its_stop_on_the_way_home(land, gm, alice, upheaval):
    land.draw().leave()
    land.day()
    stop, way = land.stop(10), land.trip.way
    UPHEAVALS[upheaval](land)
    assert land.trip.way == way
    gm.do("turn-back", to="1")
    land.set_off()
    assert land.trip.halts == {stop: 50}
    assert land.trip.way.pin_at(land.journey.position) == land.pins["home"]
    for person in (gm, alice):
        land.page(person)
        land.page(person, "recap", gm.board.rows.last_session.public_id)
        for route in ("map", "routes"):
            asked = person.get(route, land.map, at="party", goal=land.pins["mill"])
            assert asked.status_code in (200, 404)


def test_a_party_that_has_turned_back_turns_again_by_the_planner(land, gm):
    land.draw().leave()
    land.day()
    land.day()
    gm.do("turn-back", to="1")
    land.day()
    (option,) = gm.get("routes", land.map, goal=land.pins["mill"]).context["options"]
    assert option.turns_back
    gm.do("follow-route", itinerary=option.itinerary.text)
    land.day()
    assert (land.marker(), land.journey.remaining) == (40, 60)


def test_a_journey_paused_at_a_stop_goes_on_after_an_import(land, gm):
    land.draw(hidden=["mill"]).leave()
    stop = land.stop(10)
    land.set_off()
    archive = io.BytesIO(b"".join(export_campaign(gm.seat)))
    there = Person(import_campaign(user=gm.user, file=archive))
    assert there.board.one(Trip) == land.trip
    there.do("bring-stop", stop=stop, told="on")
    assert not there.board.one(Trip).halts
