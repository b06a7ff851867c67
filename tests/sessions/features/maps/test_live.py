import re

import pytest

from campaigns.refusals import Refusal
from sessions.features.maps import svg
from sessions.features.maps.state import Map
from sessions.frame.screens.panels import SHARED_SCREEN
from tests.sessions.features.maps.charting import new_map, new_pin


def watching(person, page, subject=""):
    screen = person.screen(page, subject)
    screen.receive()
    return screen


def named_in(update):
    return re.findall("<title>(.*?)</title>", "".join(update.get("panels", [])))


def test_a_move_draws_and_sends_only_the_sectors_that_it_leaves_and_enters(
    gm, alice, sheet, monkeypatch
):
    spots = {"Near": "5,5", "Moved": "6,6", "Goal": "95,95", "Far": "5,95"}
    pins = {name: new_pin(gm, sheet, name, point, shared=True) for name, point in spots.items()}
    screen, drawings, drawn = watching(alice, "map", sheet.id), [], svg.drawn

    def counted(shapes, **options):
        drawings.append(shapes := list(shapes))
        return drawn(shapes, **options)

    monkeypatch.setattr(svg, "drawn", counted)
    gm.do("move-pin", pin=pins["Moved"].id, point="90,90")
    assert named_in(screen.update()) == ["Near", "Moved", "Goal"]
    assert not any(getattr(shape, "label", "") == "Far" for one in drawings for shape in one)
    drawings.clear()
    alice.do("dice", notation="d6")
    screen.receive()
    alice.do("dice", notation="d6")
    drawings.clear()
    assert screen.update()["entries"]
    assert not drawings


def test_preparing_sends_a_player_nothing(gm, alice, sheet):
    screens = [watching(alice, page, sheet.id) for page in ("map", "maps", "table")]
    pin = new_pin(gm, sheet)
    gm.do("move-pin", pin=pin.id, point="80,80")
    other = new_map(gm, "Cellars", shown=False)
    new_pin(gm, other, shared=True, leads_to=sheet.id)
    gm.do("delete-pin", pin=pin.id)
    gm.do("delete-map", map=other.id)
    assert [screen.receive() for screen in screens] == ["", "", ""]


def test_a_map_that_is_hidden_again_leaves_an_open_page(gm, alice, sheet):
    new_pin(gm, sheet, shared=True)
    screen = watching(alice, "map", sheet.id)
    gm.do("hide-map", map=sheet.id)
    assert "no longer available" in screen.receive()
    routes = ("map", "map-card", "map-list")
    assert {alice.get(route, sheet.id).status_code for route in routes} == {404}
    for key in (sheet.id, "0" * 16):
        assert "This map is no longer available." in alice.get("map", key).text
    gm.do("undo", event=gm.log[0].id)
    assert named_in(screen.update()) == ["Dunmere"]


def test_pointing_reaches_every_screen_each_time_and_leaves_no_entry(gm, alice, bob, sheet):
    gm.do("put-map-up", map=sheet.id)
    screens = [watching(bob, "map", sheet.id), watching(gm, SHARED_SCREEN)]
    entries = len(gm.log)
    for _ in range(2):
        alice.do("point-at", map=sheet.id, point="12.5,40")
        for screen in screens:
            (panel,) = screen.update()["panels"]
            assert 'x="12.5%" y="40%"' in panel
    assert len(gm.log) == entries


def test_nobody_points_on_a_hidden_map(gm):
    with pytest.raises(Refusal):
        gm.do("point-at", map=new_map(gm, shown=False).id, point="1,1")


def test_the_shared_screen_shows_the_map_on_the_table_as_everyone_knows_it(gm, alice, sheet):
    new_pin(gm, sheet, "Known", shared=True)
    gm.do("show-pin", pin=new_pin(gm, sheet, "Hers").id, readers=[alice.seat])
    screen = watching(gm, SHARED_SCREEN)
    gm.do("put-map-up", map=sheet.id)
    assert named_in(screen.update()) == ["Known"]


def test_one_map_is_on_the_table_whatever_is_undone(gm, sheet):
    other = new_map(gm, "Cellars")
    gm.do("put-map-up", map=sheet.id)
    gm.do("put-map-away", map=sheet.id)
    away = gm.log[0].id
    gm.do("put-map-up", map=other.id)
    with pytest.raises(Refusal, match="later entry"):
        gm.do("undo", event=away)
    gm.do("put-map-up", map=sheet.id)
    assert [one.name for one in gm.board.all(Map) if one.on_table] == [sheet.name]
