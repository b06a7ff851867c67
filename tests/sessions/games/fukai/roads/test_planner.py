import re

import pytest
from msgspec.structs import replace

from campaigns.refusals import Refusal
from rules import fukai
from sessions.games.fukai.roads.itineraries import Route
from tests.sessions.games.fukai.roads.conftest import Land
from tests.sessions.games.fukai.travel.conftest import legs

TOKENS = re.compile(r'(?<=token" value=")\w+|(?<=CSRFToken": ")\w+')


def summary(options):
    return [(option.through, option.length.split()[0]) for option in options]


def test_each_way_gets_the_forecast_that_its_legs_get_when_typed(two_ways, gm):
    options = two_ways.options(gm)
    assert summary(options) == [([], "80"), (["Ford"], "100")]
    typed = legs(("plain", 50, "Ford"), ("plain", 50, "Birch", "on"))
    page = gm.get("forecast", transport="on_foot", from_town="on", **typed)
    assert options[1].forecast == page.context["outlooks"][0].forecast
    assert "Shortest" in options[0].merits
    assert options[1].merits == ["Safest"]


def test_supplies_and_inns_are_counted_for_each_way(land, gm):
    inn = land.pin("Inn", "35,90", "town")
    land.road(land.ash, inn, ("plain", 20))
    land.road(inn, land.birch, ("plain", 20))
    land.road(land.ash, land.birch, ("plain", 300))
    gm.do("counter", label="Rations", amount=16, daily=-1, each=True)
    near, far = land.options(gm)
    assert (near.forecast.inn_coins.median, far.forecast.inn_coins.median) == (40, 20)
    assert (near.supplies[0][1] > 0.95, far.supplies[0][1]) == (True, 0)
    assert "Cheapest" in far.merits


def test_a_transport_keeps_to_the_roads_that_take_it(land, gm):
    land.road(land.ash, land.birch, ("plain",), ("mountain", "", ["on_foot"]))
    assert land.options(gm)
    page = land.page(gm, start=land.ash, goal=land.birch, transport="cart")
    assert "No known way" in page.text


def test_only_a_flying_transport_goes_straight_and_only_the_gm_names_its_skies(land, gm, alice):
    named = {"over-1": "miasma_sky", "length-1": 30, "over-2": "acid_sea", "transport": "glider"}
    assert not land.options(gm)
    assert land.options(alice, **named)[0].landscapes == [("Open sky", "80\u00a0km")]
    assert not land.options(gm, **named | {"length-1": 90})
    land.set_out(**named)
    assert land.trip.journey.legs == (
        fukai.Leg("miasma_sky", 30),
        fukai.Leg("acid_sea", 50, town=True, name="Birch"),
    )


def test_a_player_cannot_propose_a_flight_over_skies_of_their_own(land, alice):
    itinerary = land.options(alice, transport="glider")[0].itinerary
    made_up = replace(itinerary, over=(fukai.Overflown("plain"),))
    for forged in (made_up, replace(itinerary, transport="cart")):
        with pytest.raises(Refusal, match="no longer"):
            alice.do("propose-route", itinerary=forged.text)


def test_routes_are_found_before_anyone_has_a_character(gm):
    land = Land(gm)
    land.road(land.ash, land.birch)
    assert [(option.planned, option.forecast) for option in land.options(gm)] == [(3, None)]


def test_no_secret_changes_a_byte_of_what_a_player_is_told(two_ways, gm, alice):
    land = two_ways

    def told(**query):
        asked = {"start": land.ash, "goal": land.birch, "transport": "on_foot", **query}
        return TOKENS.sub("", land.page(alice, **asked).text)

    before = told(), told(goal="0" * 16)
    cave = land.pin("Cave", "35,10", "town", shared=False)
    land.road(land.ash, cave, ("plain", 1))
    land.road(cave, land.birch, ("plain", 1))
    land.road(land.ash, land.birch, ("plain", 10), secret=True)
    gm.do("counter", label="Fuel", amount=1, daily=-1)
    gm.do("save-route", itinerary=land.options(gm)[0].itinerary.text, label="Ambush")
    assert (told(), told(goal=cave).replace(cave, "0" * 16)) == before
    assert land.options(gm)[0].secret


def test_a_secret_road_is_refused_to_a_player_like_one_that_does_not_exist(land, gm, alice):
    land.road(land.ash, land.birch, secret=True)
    itinerary = land.options(gm)[0].itinerary
    messages = set()
    for text in (itinerary.text, replace(itinerary, roads=("0" * 16,)).text, "[" * 9999, ""):
        with pytest.raises(Refusal) as refused:
            alice.do("propose-route", itinerary=text)
        messages.add(refused.value.message)
    assert len(messages) == 1


def test_one_click_sets_out_with_the_best_roles_and_one_undo_takes_it_back(two_ways, gm, asbel):
    two_ways.set_out(1, transport="on_foot")
    trip = two_ways.trip
    assert [(leg.name, leg.length) for leg in trip.journey.legs] == [("Ford", 50), ("Birch", 50)]
    assert (trip.origin, trip.journey.from_town) == ("Ash", True)
    assert trip.journey.roles.guide == asbel.public_id
    gm.do("undo", event=gm.log[0].id)
    assert two_ways.trip is None


def test_in_mid_road_the_planner_starts_where_the_party_stands(two_ways, gm, alice):
    land = two_ways
    land.set_out(goal=land.ford)
    land.walk_a_day()
    for person in (gm, alice):
        options = land.page(person, goal=land.birch).context["options"]
        assert summary(options) == [(["Ford"], "70"), (["Ash"], "110")]
        assert [option.turns_back for option in options] == [False, True]
    gm.do("follow-route", itinerary=options[1].itinerary.text)
    assert (land.trip.journey.position, land.trip.journey.remaining) == (30, 110)
    assert land.trip.way.point_at(60) == pytest.approx((1000, 2000))


def test_the_next_journey_is_planned_from_where_the_last_one_ended(land, gm):
    land.road(land.ash, land.ford, ("plain", 30))
    land.set_out(goal=land.ford, transport="mount")
    land.walk_a_day()
    gm.do("end-journey")
    itinerary = land.page(gm, goal=land.ash).context["options"][0].itinerary
    assert (itinerary.start, itinerary.transport) == (land.ford, "mount")


def test_a_route_is_prepared_during_a_journey_reversed_and_taken_later(two_ways, gm, alice):
    land = two_ways
    there = land.options(gm)[1].itinerary
    land.set_out(start=land.ford)
    last = gm.log[0].id
    gm.do("save-route", itinerary=there.text, label="By the ford")
    for _ in range(2):
        gm.do("reverse-route", route=gm.board.all(Route)[0].id)
    saved, back = gm.board.all(Route)
    assert (gm.log[0].id, alice.board.all(Route), back.title) == (last, [], "Birch → Ash")
    assert land.page(gm, route=saved.id).context["busy"]
    with pytest.raises(Refusal, match="already under way"):
        gm.do("follow-route", route=back.id)
    gm.do("end-journey")
    gm.do("move-pin", pin=land.ford, point="35,20")
    gm.do("follow-route", route=back.id)
    assert [(leg.name, leg.length) for leg in land.trip.journey.legs] == [("Ford", 40), ("Ash", 40)]


def test_a_flight_is_reversed_with_its_landscapes_in_their_places(land, gm):
    named = {"over-1": "miasma_sky", "length-1": 30, "over-2": "acid_sea", "length-2": 5}
    itinerary = land.options(gm, transport="glider", **named)[0].itinerary
    gm.do("reverse-route", itinerary=itinerary.text)
    gm.do("follow-route", route=gm.board.one(Route).id)
    assert [(leg.landscape, leg.length) for leg in land.trip.journey.legs] == [
        ("acid_sea", 50),
        ("miasma_sky", 30),
    ]


def test_a_saved_route_whose_road_is_gone_says_so_and_can_be_set_aside(two_ways, gm):
    gm.do("save-route", itinerary=two_ways.options(gm)[0].itinerary.text)
    saved = gm.board.one(Route).id
    gm.do("remove-road", road=two_ways.hills)
    assert "can no longer be followed" in two_ways.page(gm, route=saved).text
    gm.do("remove-route", route=saved)
    assert not gm.board.all(Route)


def test_the_limit_on_saved_routes_is_named(two_ways, gm, monkeypatch):
    monkeypatch.setattr("sessions.games.fukai.roads.itineraries.MOST_ROUTES", 0)
    with pytest.raises(Refusal, match="at most 0 saved"):
        gm.do("save-route", itinerary=two_ways.options(gm)[0].itinerary.text)


def test_a_players_latest_proposal_waits_for_the_gm(two_ways, gm, alice, bob):
    for option in two_ways.options(alice):
        alice.do("propose-route", itinerary=option.itinerary.text)
    (proposal,) = bob.board.all(Route)
    assert bob.log[0].facts.route == proposal.id
    assert "Proposed by" in gm.get("journey").text
    with pytest.raises(Refusal, match="not yours"):
        bob.do("remove-route", route=proposal.id)
    gm.do("follow-route", route=proposal.id)
    assert (two_ways.trip.journey.length, gm.board.all(Route)) == (100, [])
    gm.do("undo", event=gm.log[0].id)
    assert gm.board.all(Route) == [proposal]


def test_a_proposal_that_tells_what_one_player_knows_goes_to_the_gm_alone(land, gm, alice, bob):
    cave = land.pin("Cave", "80,80", shared=False)
    land.road(land.ash, cave)
    gm.do("show-pin", pin=cave, readers=[alice.seat])
    alice.do("propose-route", itinerary=land.options(alice, goal=cave)[0].itinerary.text)
    assert "Cave" in gm.get("journey").text
    assert "Cave" not in bob.get("journey").text + bob.get("table").text


def test_a_player_plans_on_from_a_secret_road_with_only_what_was_walked(two_ways, gm, alice):
    land = two_ways
    cave = land.pin("Cave", "10,90", shared=False)
    gully = land.road(land.ash, cave, secret=True)
    land.set_out(goal=cave)
    land.walk_a_day()
    page = land.page(alice, goal=land.ford)
    assert summary(page.context["options"])[0] == (["Ash"], "80")
    assert not any(secret in page.text for secret in ("Cave", cave, gully))
    alice.do("propose-route", itinerary=page.context["options"][0].itinerary.text)
    gm.do("follow-route", route=gm.board.one(Route).id)
    assert land.trip.journey.remaining == 80


def test_a_party_in_the_air_turns_towards_another_place(land, gm):
    gm.do("map-scale", map=land.map, points="0,0 100,0", distance=600, sky="open_sky")
    land.set_out(transport="glider")
    land.walk_a_day()
    (option,) = land.page(gm, goal=land.ford).context["options"]
    gm.do("follow-route", itinerary=option.itinerary.text)
    assert (land.trip.journey.position, land.trip.journey.remaining) == (150, 112.5)


def test_a_saved_route_takes_the_new_name_of_its_goal(two_ways, gm):
    gm.do("save-route", itinerary=two_ways.options(gm)[0].itinerary.text)
    gm.do("write-pin", pin=two_ways.birch, label="Beech", category="town")
    assert "Ash → Beech" in gm.get("journey").content.decode()
