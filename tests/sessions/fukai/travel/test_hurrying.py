import pytest

from campaigns.refusals import Refusal
from rules.dice import Seeded
from sessions.actions.performing import form_data, perform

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
    assert (road.journey.day, road.sheets[0].raised) == (2, "VIG")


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
