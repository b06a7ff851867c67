"""After any play on maps, an open page holds what a new one would, and undo brings all back."""

from contextlib import suppress
from random import Random

from campaigns.refusals import Refusal
from sessions.features.maps.state import Map, Pin, placed
from sessions.frame.live.cursor import cursor_of
from sessions.frame.screens.panels import SHARED_SCREEN
from tests.guards.test_fragments import digests
from tests.sessions.features.maps.charting import new_map, new_pin

PINS = ("write-pin", "move-pin", "show-pin", "show-pin", "delete-pin")
MAPS = ("show-map", "show-map", "hide-map", "put-map-up", "put-map-away", "point-at", "write-pin")


def step(chance, gm, players, maps, actions):
    sheet, action = chance.choice(maps), chance.choice(actions)
    pins = [pin.id for pin in placed(gm.board, Pin, sheet.id)]
    seats = ["everyone", *(player.seat for player in players)]
    fields = {
        "map": sheet.id,
        "pin": chance.choice([*pins, None]),
        "label": f"Place {chance.randrange(100)}",
        "point": f"{chance.randrange(101)},{chance.randrange(101)}",
        "readers": chance.sample(seats, chance.randrange(3)),
        "leads_to": chance.choice([None, *(other.id for other in maps if other != sheet)]),
        "shared": chance.random() < 0.5,
        "on_table": chance.random() < 0.5,
        "event": chance.choice(gm.log[:4]).id,
    }
    by_anyone = action in {"write-pin", "point-at"}
    with suppress(Refusal):
        chance.choice([gm, *players * by_anyone]).do(action, **fields)


def test_open_maps_follow_any_play_exactly(gm, alice, bob, sheet):
    chance, maps = Random(1), [sheet, new_map(gm, "Cellars", on_table=True)]
    for one in maps:
        new_pin(gm, one, shared=True)
    pages = [(gm, "map", sheet.id), (alice, "map", sheet.id), (gm, SHARED_SCREEN, "")]
    screens = [person.screen(page, subject) for person, page, subject in pages]
    for _ in range(40):
        step(chance, gm, [alice, bob], maps, (*PINS, *MAPS, "undo", "undo"))
        cursor = cursor_of(gm.board.campaign)
        for (person, page, subject), screen in zip(pages, screens, strict=True):
            fresh = person.screen(page, subject, cursor)
            screen.receive(), fresh.receive()
            assert digests(screen) == digests(fresh)


def test_undoing_every_entry_brings_the_maps_back(gm, alice, bob, sheet):
    chance, maps = Random(2), [sheet, new_map(gm, "Cellars")]
    for one in maps * 3:
        new_pin(gm, one)

    def state():
        return gm.board.all(Map), [placed(gm.board, Pin, one.id) for one in maps]

    before, mark = state(), gm.campaign.events.latest("id").pk
    for _ in range(30):
        step(chance, gm, [alice, bob], maps, ("show-pin", "delete-pin", "put-map-up", "show-pin"))
    gm.do("hide-map", map=sheet.id)
    gm.do("delete-map", map=maps[1].id)
    standing = gm.campaign.events.filter(id__gt=mark, undone=False).exclude(kind="undo")
    assert standing.count() > 10
    while event := standing.order_by("id").last():
        gm.do("undo", event=event)
    assert state() == before
