"""Two roads that differ only where the party has not been tell players the same."""

import re

import pytest
from django.db import transaction

from sessions.features.maps.state import Map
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
    known = repr(land.alice.board.one(Trip)) + repr([entry.data for entry in land.alice.log])
    assert not any(secret in known for secret in secrets)


def test_a_place_revealed_on_the_way_is_told_from_the_next_step(land, gm, alice):
    land.draw(hidden=["mill"]).leave()
    gm.do("show-pin", pin=land.pins["mill"], readers="everyone")
    land.morning()
    assert "The road to Mill" in land.page(alice)
