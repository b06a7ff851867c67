from collections import Counter

import pytest

from campaigns.refusals import Refusal
from rules.dice import Seeded
from sessions.frame.actions import performing
from sessions.frame.actions.performing import form_data, perform
from sessions.frame.requests.state import Request

MORNING, ROAD = [4, 3, 2, 3], [4, 5, 4, 5, 4, 5]
TOP_FORM = [8, 3, 2, 3]


def test_one_click_plays_the_whole_day(road):
    road.set_out()
    road.gm.do("play-days", dice=[*MORNING, 4, 5, 2, 2, 2, 2], weather="rain")
    journey = road.journey
    assert (journey.day, journey.step, journey.position, journey.weather) == (2, "dawn", 30, "rain")
    assert [sheet.pv for sheet in road.sheets] == [17, 8]


def test_one_click_finishes_a_day_that_players_began(road):
    road.set_out()
    road.gm.do("begin-day")
    road.roll(road.asbel, [4, 3])
    road.gm.do("play-days", dice=[2, 3, *ROAD])
    assert (road.journey.day, road.request) == (2, None)


def test_several_days_stop_on_arrival(road):
    road.set_out(("plain", 50))
    road.gm.do("play-days", dice=(MORNING + ROAD) * 2, days=5)
    assert (road.journey.day, road.journey.step) == (2, "arrived")


def test_it_stops_for_a_player_s_choice_and_remembers_how_far_to_go(road):
    road.set_out()
    road.gm.do("play-days", dice=TOP_FORM, days=2)
    assert (road.journey.step, road.sheets[0].may_raise) == ("orientation", True)
    with pytest.raises(Refusal, match="choice: Asbel"):
        road.gm.do("play-days")
    road.gm.do("choose-for-players")
    assert "Play on to the end of day 2" in road.page(road.gm)


def test_the_gm_can_have_the_choices_made(road):
    road.set_out()
    road.gm.do("play-days", dice=TOP_FORM + ROAD, choose="on")
    assert (road.journey.day, road.sheets[0].raised) == (2, None)
    assert "VIG raised for the day" in road.page(road.alice, "table")


@pytest.mark.parametrize(("camp", "dice", "coins"), [(False, ROAD[:4], 90), ("on", ROAD, 100)])
def test_in_a_town_it_takes_the_inn_unless_told_to_camp(road, camp, dice, coins):
    road.set_out(("plain", 30, "Pejite", "on"), ("plain", 30))
    road.gm.do("play-days", dice=MORNING + dice, camp=camp)
    assert (road.journey.day, road.sheets[0].coins) == (2, coins)


def test_it_refuses_while_a_role_is_vacant(road):
    road.set_out()
    road.gm.do("presence", present=[road.asbel])
    with pytest.raises(Refusal, match="new holder"):
        road.gm.do("play-days")


@pytest.mark.parametrize("seed", range(3))
def test_undoing_days_one_by_one_restores_every_sheet(road, seed):
    road.set_out(("marsh", 20, "Pejite", "on"), ("desert", 400))
    before = road.sheets, road.trip
    perform(road.gm.board.seat, "play-days", form_data(days=5, choose="on"), roller=Seeded(seed))
    assert road.journey.day == 6
    for _ in range(5):
        road.gm.do("undo-travel-day")
    assert (road.sheets, road.trip, road.request) == (*before, None)


def test_a_problem_left_unanswered_is_named_and_rolled_first(road):
    """The rockfall takes 3 of Asbel's 20 PV, the march 4 more, and a poor camp gives 2 back."""
    road.set_out()
    road.morning()
    road.gm.do("problem", problem="rockfall", characters=[road.asbel])
    assert "Rockfall is still to be faced: <b>Asbel</b>" in road.page(road.gm)
    road.gm.do("play-days", dice=[1, 2, 4, 5, 2, 2, 2, 2])
    assert (road.sheets[0].pv, road.gm.board.all(Request)) == (15, [])


def test_it_offers_no_more_days_than_the_road_has(road):
    road.set_out(("plain", 60))
    assert road.gm.get("act", "play-days").context["form"]["days"].value() == 2
    road.gm.do("play-days", dice=TOP_FORM, days=30)
    road.gm.do("choose-for-players")
    page = road.page(road.gm)
    assert "Play on to the end of the road" in page
    assert "day 30" not in page


def test_the_form_opened_at_dawn_keeps_the_weather_picked(road):
    road.set_out()
    form = road.gm.post("act", "play-days", preview=1, weather="rain").context["form"]
    assert (form["weather"].value(), form["days"].value(), road.journey.step) == ("rain", 3, "dawn")


def test_no_transaction_holds_more_than_a_day_or_a_dozen_rolls(road, hero, campaign):
    for number in range(14):
        hero(road.bob, f"Porter {number}")
    road.set_out(("plain", 900))
    perform(road.gm.board.seat, "play-days", form_data(days=2, choose="on"), roller=Seeded(1))
    rolls = campaign.events.filter(kind__in=["fukai.check", "fukai.condition"])
    assert (road.journey.day, len(rolls)) == (3, 2 * (16 + 3))
    assert max(Counter(roll.revision for roll in rolls).values()) <= 12
    assert len({(e.revision, e.group) for e in rolls}) == len({e.revision for e in rolls})


@pytest.fixture
def meanwhile(monkeypatch):
    """Have something happen in the first gap between two days."""

    def arrange(happen):
        waiting = [happen]
        monkeypatch.setattr(performing.time, "sleep", lambda _: waiting and waiting.pop()())

    return arrange


def test_what_others_do_between_two_days_counts(road, meanwhile):
    road.set_out(("plain", 900))
    meanwhile(lambda: road.gm.do("adjust-day", weather="tempest"))
    road.gm.do("play-days", dice=(MORNING + ROAD) * 2, days=2, weather="rain")
    assert (road.journey.position, road.journey.weather) == (30 + 15, "tempest")


@pytest.mark.parametrize("action", ["undo-travel-day", "end-journey", "presence", "begin-day"])
def test_it_stops_if_the_journey_is_moved_or_blocked_between_two_days(road, meanwhile, action):
    road.set_out(("plain", 900))
    meanwhile(lambda: road.gm.do(action))
    road.gm.do("play-days", dice=MORNING + ROAD, days=5)
    assert sum(entry.kind == "fukai.travel" for entry in road.gm.log) == 3


def test_cut_short_it_keeps_whole_days_acts_once_and_can_be_played_on(road, meanwhile):
    def crash():
        raise ConnectionError

    road.set_out(("plain", 900))
    meanwhile(crash)
    with pytest.raises(ConnectionError):
        road.gm.do("play-days", dice=MORNING + ROAD, days=3, token="one")
    road.gm.do("play-days", dice=[], days=3, token="one")
    assert (road.journey.day, road.journey.step) == (2, "dawn")
    assert "Play on to the end of day 3" in road.page(road.gm)
    road.gm.do("play-days", dice=(MORNING + ROAD) * 2, play_on=1)
    assert road.journey.day == 4
