import pytest

from campaigns.refusals import Refusal
from sessions.features.fights.game_rules import fight_of
from sessions.features.notebook.pages import find_page
from sessions.frame.actions.performing import form_data, perform
from sessions.games.fukai.roads.state import Road
from sessions.games.fukai.travel.wording import km
from sessions.games.fukai.wayfaring.stop_state import Stop
from sessions.games.fukai.wayfaring.stop_writing import WriteStop
from tests.sessions.features.notebook.lore.conftest import write
from tests.sessions.features.workshop.preparing import encounter, first_stock


class Steady:
    """Never a fumble, a critical or a failure on the plain."""

    def face(self, sides):
        return sides - 1


def play_days(gm, **fields):
    perform(gm.board.seat, "play-days", form_data(choose="on", **fields), roller=Steady())


def test_preparing_a_stop_tells_nobody(land, gm, alice):
    land.draw()
    screen, log = alice.screen("map", land.map), gm.log
    screen.receive()
    stop = land.stop(45)
    assert [one.at.x for one in land.shapes(gm, "stops")] == [3250]
    gm.do("delete-stop", stop=stop)
    assert "panel" not in screen.receive()
    assert (gm.log, land.shapes(gm, "stops")) == (log, [])


def test_several_days_pause_at_a_stop_tell_the_gm_alone_and_play_on(land, gm, alice):
    land.draw().leave()
    stop = land.stop(45)
    play_days(gm, days=3)
    assert (land.journey.day, land.journey.step, land.request) == (2, "march", None)
    assert "Mouldy gear" in land.page(gm, "table")
    assert not any(secret in land.page(alice, "table") for secret in ("Mouldy", stop, "idden stop"))
    with pytest.raises(Refusal, match="hidden stop"):
        play_days(gm)
    gm.do("bring-stop", stop=stop)
    assert "Mouldy gear" in land.page(alice, "table")
    assert "idden stop" not in land.page(alice, "table")
    assert (3250, "triangle-alert") in [
        (m.at.x, m.icon) for m in land.shapes(alice, "journey-marks")
    ]
    with pytest.raises(Refusal):
        gm.do("bring-stop", stop=stop)
    gm.do("resume-day")
    play_days(gm, play_on=1)
    assert (land.journey.day, land.journey.position) == (4, 90)


def test_an_undone_day_meets_its_stop_again(land, gm):
    land.draw().leave()
    stop = land.stop(30)
    land.set_off()
    gm.do("bring-stop", stop=stop)
    gm.do("undo-travel-step")
    assert list(land.trip.halts) == [stop]
    gm.do("bring-stop", stop=stop)
    gm.do("undo-travel-day")
    assert (land.trip.paused, gm.board.piece(Stop, stop).played) == (False, False)
    land.set_off()
    assert land.trip.halts == {stop: 30}


def test_on_the_way_back_only_what_was_skipped_or_repeats_is_met(land, gm):
    land.draw().leave()
    played, skipped, repeating = land.stop(5), land.stop(10), land.stop(20, repeats=True)
    land.set_off()
    for stop in (played, repeating):
        gm.do("bring-stop", stop=stop, told=True)
    gm.do("resume-day")
    land.finish_day()
    gm.do("turn-back", to=1)
    land.set_off()
    assert land.trip.halts == {repeating: 40, skipped: 50}


def test_a_stop_at_a_roads_end_is_met_on_leaving_from_there_even_once_the_road_is_gone(land, gm):
    land.draw()
    stop = land.stop(60, road=1)
    land.leave("mill", land.roads[::-1])
    gm.do("delete-pin", pin=land.pins["ford"])
    land.set_off()
    assert list(land.trip.halts) == [stop]


def test_one_click_shows_a_page_or_starts_an_encounter(land, gm, alice):
    letter = write(gm, title="A letter", text="Turn back.")
    ambush = encounter(gm, "Ambush", (first_stock(gm), 2))
    land.draw().leave()
    stops = land.stop(5, page="a letter"), land.stop(6, brings=f"encounter:{ambush}")
    land.set_off()
    for stop in stops:
        gm.do("bring-stop", stop=stop)
    assert find_page(alice.board, letter)
    assert fight_of(gm.board)


def test_a_stop_whose_page_or_itself_has_gone_does_not_hold_the_day(land, gm):
    letter = write(gm, title="A letter", text="Turn back.")
    land.draw().leave()
    land.stop(5, page="A letter")
    other = land.stop(6)
    land.set_off()
    gm.do("delete-page", page=letter)
    gm.do("delete-stop", stop=other)
    assert "No longer available" in land.page(gm)
    gm.do("resume-day")
    land.finish_day()
    assert land.journey.day == 2


def test_a_click_picks_the_nearest_road_and_the_distance_along_it(land, gm):
    land.draw()
    form = WriteStop(gm.board, query={"map": land.map, "point": "50,55"})
    assert (form.initial["road"], form.initial["distance"]) == (land.roads[1], "20")


@pytest.mark.parametrize("fields", [{"distance": 61}, {"distance": "far"}, {"page": "Nowhere"}])
def test_a_stop_off_its_road_or_with_no_page_is_refused(land, fields):
    with pytest.raises(Refusal, match=next(iter(fields))):
        land.draw().stop(**{"distance": 5, **fields})


def cut_in_two(land):
    """The first road, at its middle, as its form does it."""
    gm, road = land.gm, land.roads[0]
    form = gm.get("act", "write-road", map=land.map, road=road, point="25,50").context["form"]
    fields = {name: value for name, value in form.initial.items() if value and name != "point"}
    gm.do("write-road", **{**fields, "map": land.map, "road": road})
    assert len(gm.board.get(Road, road).link.stretches) == 2


def test_a_road_that_is_cut_during_the_journey_keeps_its_stops_in_place(land):
    land.draw().leave()
    before = land.stop(20)
    cut_in_two(land)
    after = land.stop(50)
    land.set_off()
    assert land.trip.halts == {before: 20}
    land.gm.do("resume-day")
    land.finish_day()
    land.set_off()
    assert land.trip.halts == {after: 50}


def test_a_road_that_is_cut_during_the_journey_leaves_the_party_in_place(land, gm):
    land.draw().leave()
    land.day()
    cut_in_two(land)
    options = gm.get("routes", land.map, start="here", goal=land.pins["home"]).context["options"]
    assert options[0].length == km(30)
