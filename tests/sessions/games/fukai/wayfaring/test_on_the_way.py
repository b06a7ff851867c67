import pytest

from campaigns.refusals import Refusal
from sessions.features.maps.state import Pin
from sessions.frame.screens.panels import SHARED_SCREEN
from sessions.games.fukai.towns.state import PlaceMarket, open_markets
from sessions.games.fukai.wayfaring import excerpts
from tests.sessions.games.fukai.travel.conftest import legs


def marks(land, person):
    return [(one.at.x / 100, one.icon) for one in land.shapes(person, "journey-marks")]


def test_the_marker_moves_on_every_screen_and_back_on_an_undo(land, gm, alice):
    land.draw().leave()
    gm.do("put-map-up", map=land.map)
    screens = [alice.screen("map", land.map), gm.screen(SHARED_SCREEN)]
    for screen in screens:
        screen.receive()
    land.day()
    assert land.marker() == 25
    assert all("party-marker" in screen.receive() for screen in screens)
    gm.do("undo-travel-day")
    assert (land.marker(), marks(land, alice)) == (10, [])
    assert all("party-marker" in screen.receive() for screen in screens)


def test_the_table_links_to_the_map_and_loads_none(land, alice):
    land.draw().leave()
    table = land.page(alice, "table")
    assert f"{alice.url('map', land.map)}?at=party" in table
    assert "leaflet" not in table.lower()


def test_camps_problems_and_diary_pages_stay_on_the_map_whatever_becomes_of_its_roads(
    land, gm, alice
):
    land.draw().leave()
    land.day()
    land.day()
    alice.do("write-diary", day=2, text="Wet feet.")
    land.set_off()
    gm.do("problem", problem="mouldy_gear", characters=[land.asbel])
    gm.do("end-journey")
    record = [(25, "tent"), (40, "book-open"), (55, "triangle-alert")]
    assert marks(land, alice) == record
    card = land.shapes(alice, "journey-marks")[1].card
    assert "Wet feet." in alice.get("map", land.map, at=card).content.decode()

    lines = land.shapes(alice, "journeys")
    gm.do("move-pin", pin=land.pins["home"], point="5,5")
    gm.do("delete-pin", pin=land.pins["ford"])
    assert (marks(land, alice), land.shapes(alice, "journeys")) == (record, lines)
    assert (land.marker(), land.furthest(gm)) == (55, 55)


def test_a_pin_of_the_journey_under_way_warns_and_its_name_outlives_it(land, gm, alice):
    land.draw().leave()
    form = gm.get("act", "delete-pin", pin=land.pins["ford"]).content.decode()
    assert "The journey under way passes here" in form
    gm.do("delete-pin", pin=land.pins["ford"])
    gm.do("change-route", transport="mount", **legs(("plain", 60, "Ford"), ("plain", 60, "Mill")))
    assert "Ford" in land.page(alice)


def test_turning_back_in_mid_road_leads_home_by_the_same_line(land, gm):
    land.draw().leave()
    for _ in range(3):
        land.day()
    gm.do("turn-back", to=2)
    assert (land.journey.remaining, land.journey.legs[-1].name) == (90, "Home")
    land.day()
    with pytest.raises(Refusal, match="already turned back"):
        gm.do("turn-back", to=1)
    assert land.marker() == 40
    gm.do("undo-travel-day")
    assert (land.marker(), land.journey.legs[-1].name) == (55, "Mill")


def test_turning_back_for_a_shorter_journey_is_undone(land, gm):
    land.draw().leave()
    land.day()
    before = land.trip
    gm.do("turn-back", to=1)
    gm.do("undo-travel-step")
    assert land.trip == before


def test_legs_typed_on_the_way_stretch_the_line_or_leave_the_map(land, gm, alice):
    land.draw().leave()
    land.day()
    gm.do("change-route", transport="on_foot", **legs(("woods", 60, "Ford"), ("plain", 90, "Sea")))
    land.day()
    assert land.marker() == 32.5
    land.day()
    land.day()
    (marker,) = land.shapes(alice, "party")
    assert (marker.at.x, marker.hollow, land.journey.position) == (4000, True, 120)
    assert len(marks(land, alice)) == 3


def test_arriving_offers_the_gm_the_pin_the_page_and_the_market(land, gm, alice):
    gm.do("new-market", label="Mill", size="town")
    page = gm.board.finished(PlaceMarket)[0].page
    land.draw(hidden=["mill"], mill=("Mill", "70,50", 20)).leave("ford", land.roads[1:])
    offers = ("Reveal its pin", "Show its page", "Open the market")

    def offered(person):
        return [offer for offer in offers if f">{offer}</button>" in land.page(person)]

    assert offered(gm) == []
    land.set_off()
    assert (offered(gm), offered(alice)) == (list(offers), [])
    assert "Mill" not in land.page(alice)
    gm.do("show-pin", pin=land.pins["mill"], readers="everyone")
    assert "The road to Mill" in land.page(alice)
    gm.do("undo", event=gm.log[0].id)
    assert "Mill" not in land.page(alice)
    gm.do("show-pin", pin=land.pins["mill"], readers="everyone")
    gm.do("show-page", page=page, readers="everyone")
    gm.do("open-market", page=page)
    assert offered(gm) == []
    assert alice.board.piece(Pin, land.pins["mill"])
    assert open_markets(alice.board)


def test_an_evening_covers_the_stretch_that_its_standing_moves_made(land, gm, alice):
    land.draw().leave()
    land.day()
    gm.do("close-session")
    gm.do("open-session", label="Second")
    land.day()
    land.day()
    land.set_off()
    gm.do("undo-travel-day")
    board = alice.board
    events = board.campaign.events.filter(session=board.session)
    assert [one[1:] for one in excerpts.stretches_covered(board, events)] == [(30, 90)]
    assert "60\u00a0km covered" in excerpts.covered_during(board, board.session)
    assert "30\u00a0km since Ford" in excerpts.whereabouts(board)
