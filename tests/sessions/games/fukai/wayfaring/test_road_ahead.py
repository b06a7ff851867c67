"""Two roads that differ only where the party has not been tell players the same."""

import re

import pytest
from django.db import transaction

from campaigns.refusals import Refusal
from sessions.features.maps.state import Map
from sessions.games.fukai.roads.itineraries import Itinerary
from sessions.games.fukai.travel.diary import trips
from sessions.games.fukai.travel.state import Trip
from tests.sessions.games.fukai.travel.conftest import legs

NEAR, FAR = ("Mill", "70,50", 60), ("Zqtower", "40,5", 4321)


def everything(land):
    """Less the ids, tokens and times, which differ anyway."""
    alice, session = land.alice, land.gm.board.rows.last_session.public_id
    routes = [
        ("table",),
        ("journey",),
        ("diary", alice.board.campaign.pieces.get(kind=Trip.kind).public_id),
    ]
    routes += [("journal",), ("recap", session), ("export-csv",), ("export-json",)]
    routes += [("map", sheet.id) for sheet in alice.board.all(Map)]
    pages = (alice.get(*route).getvalue().decode() for route in routes)
    noise = r'[0-9a-f]{16,}|(value|data-cursor|hx-headers)="[^"]{30,}"|[\w-]{64}|\d\d:\d\d[\d:.+]*'
    return [re.sub(noise, "", page).split("\n") for page in pages]


def in_both_worlds(land, play):
    told = []
    for world in (NEAR, FAR):
        with transaction.atomic():
            play(world)
            told.append(everything(land))
            transaction.set_rollback(True)
    assert told[0] == told[1]


def test_typed_legs_beyond_the_current_one_reach_no_player(land, gm):
    def play(world):
        ahead = (("marsh", "desert")[world is FAR], world[2], world[0])
        land.set_out(("plain", 50, "Ford"), ahead, veiled=True)
        land.day()
        gm.do(
            "change-route", transport="on_foot", veiled=True, **legs(("plain", 20, "Ford"), ahead)
        )
        assert "Ford" in land.page(land.alice)
        gm.do("end-journey")

    in_both_worlds(land, play)


def test_a_hidden_goal_tells_nothing_until_the_party_is_there(land):
    def play(world):
        land.draw(hidden=["mill"], mill=world).leave()
        land.day()
        land.day()
        land.morning()

    in_both_worlds(land, play)


@pytest.mark.parametrize(
    ("drawing", "options", "seen"),
    [
        ({}, {}, [70, 70, 70, 70]),
        ({}, {"veiled": True}, [40, 40, 70, 70]),
        ({"secret": True}, {}, [40, 40, 40, 55]),
        ({"hidden": ["ford"]}, {}, [10, 25, 40, 55]),
    ],
)
def test_the_map_shows_players_their_road_as_far_as_they_know_it(land, drawing, options, seen):
    land.draw(**drawing).leave(**options)
    for day, furthest in enumerate(seen):
        if day:
            land.day()
        assert (land.furthest(land.alice), land.furthest(land.gm)) == (furthest, 70)
    secrets = [land.roads[1]] * ("secret" in drawing) + [land.pins["ford"], "Ford"] * (
        "hidden" in drawing
    )
    told = known(land) + repr([entry.data for entry in land.alice.log])
    assert not any(secret in told for secret in secrets)


def known(land):
    return repr(trips(land.alice.board))


def test_a_place_revealed_on_the_way_is_told_at_once_and_untold_by_a_later_undo(land, gm, alice):
    land.draw(hidden=["mill"]).leave()
    gm.do("show-pin", pin=land.pins["mill"], readers="everyone")
    reveal = gm.log[0].id
    assert "The road to Mill" in land.page(alice)
    land.day()
    gm.do("undo", event=reveal)
    assert "Mill" not in known(land)
    assert (land.marker(), land.furthest(alice)) == (25, 40)


def test_a_place_that_is_hidden_again_leaves_the_road_ahead(land, gm, alice):
    land.draw().leave()
    gm.do("show-pin", pin=land.pins["mill"])
    assert "Mill" not in known(land)
    assert land.furthest(alice) == 40


def test_a_road_that_is_made_secret_leaves_the_road_ahead(land, gm, alice):
    land.draw().leave()
    gm.do("hide-road", road=land.roads[1])
    assert land.furthest(alice) == 40
    gm.do("reveal-road", road=land.roads[1])
    assert land.furthest(alice) == 70


@pytest.mark.parametrize("what", ["pin", "map"])
def test_a_journey_that_has_ended_names_a_place_that_is_revealed_later(land, gm, what):
    land.draw(hidden=["mill"] * (what == "pin"), mill=("Mill", "70,50", 20))
    if what == "map":
        gm.do("hide-map", map=land.map)
    land.leave("ford", land.roads[1:])
    land.set_off()
    gm.do("end-journey")
    assert "Mill" not in known(land)
    if what == "map":
        gm.do("show-map", map=land.map)
    else:
        gm.do("show-pin", pin=land.pins["mill"], readers="everyone")
    assert "Mill" in known(land)


def test_undoing_the_reveal_of_a_goal_takes_the_departure_that_named_it(land, gm, alice):
    land.draw(hidden=["mill"])
    gm.do("show-pin", pin=land.pins["mill"], readers="everyone")
    reveal, ends = gm.log[0].id, {"start": land.pins["home"], "goal": land.pins["mill"]}
    route = Itinerary(map=land.map, transport="on_foot", roads=tuple(land.roads), **ends)
    gm.do("follow-route", itinerary=route.text)
    form = gm.get("act", "undo", event=reveal).context["form"]
    gm.do("undo", event=reveal, also=form.fingerprint())
    assert "Mill" not in known(land) + repr([entry.data for entry in alice.log])


def test_a_proposal_cannot_test_where_a_secret_road_leads(land, alice):
    land.draw(secret=True).leave("ford", land.roads[1:])
    land.day()
    mill = land.pins["mill"]
    guess = Itinerary(map=land.map, transport="on_foot", first=mill, goal=mill)
    with pytest.raises(Refusal, match="can no longer be followed"):
        alice.do("propose-route", itinerary=guess.text)
