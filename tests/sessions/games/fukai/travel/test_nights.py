"""On the road, the night ends the day, and what is rolled after it is the next day's."""

import pytest

from campaigns.refusals import Refusal
from sessions.games.fukai.days import Today
from tests.sessions.games.fukai.travel.conftest import legs


def top_form_day(road, camp=(4, 5)):
    """Asbel has a condition of 11, and INT raised."""
    road.gm.do("begin-day")
    road.roll(road.asbel, [8, 3])
    road.roll(road.kushana, [2, 3])
    road.alice.do("raise-attribute", character=road.asbel, attribute="INT")
    road.roll(road.kushana, [4, 5])
    road.roll(road.asbel, [4, 5])
    if camp:
        road.roll(road.kushana, camp)


def afflict(road):
    road.gm.do("problem", problem="sleepless_night", characters=[road.asbel])
    road.gm.do("inflict", character=road.asbel, status="poisoned", difficulty=8)
    return sorted(road.sheets[0].statuses)


def test_at_dawn_a_status_takes_hold(road):
    road.set_out()
    top_form_day(road)
    assert afflict(road) == ["overexcited", "poisoned"]


def test_the_last_night_of_a_journey_ends_its_day_at_an_inn_too(road):
    road.set_out(("plain", 30, "Pejite", "on"))
    top_form_day(road, camp=None)
    road.gm.do("inn")
    road.gm.do("end-journey")
    assert (road.sheets[0].condition, road.sheets[0].raised) == (None, None)


def test_the_night_ends_the_day_of_someone_left_behind(road):
    road.set_out()
    top_form_day(road, camp=None)
    road.gm.do("presence", present=[road.kushana])
    road.roll(road.kushana, [4, 5])
    assert (road.sheets[0].condition, road.sheets[0].raised) == (None, None)


def test_a_camps_bonus_does_not_wait_for_someone_who_misses_the_next_day(road):
    road.set_out(guide=road.kushana)
    road.morning()
    for dice in ([4, 5], [3, 4], [8, 8]):
        road.roll(road.kushana, dice)
    road.gm.do("presence", present=[road.kushana])
    assert road.sheets[0].next_condition == 1
    road.gm.do("play-days", dice=[2, 3, 4, 5, 3, 4, 4, 5])
    assert road.sheets[0].next_condition == 0


def test_a_condition_rolled_from_the_sheet_at_dawn_stands_with_the_camps_bonus(road):
    road.set_out()
    road.day(camp=[8, 8])
    road.alice.do("condition", dice=[4, 3])
    road.gm.do("begin-day")
    assert (road.sheets[0].condition, road.request.asked) == (8, (road.kushana.public_id,))
    road.roll(road.kushana, [2, 3])
    assert road.alice.log[0].facts.story == "Everyone is up. Condition: Asbel 8, Kushana 6."


def test_if_everyone_rolled_at_dawn_the_day_begins_with_orientation(road):
    road.set_out()
    road.alice.do("condition", dice=[4, 3])
    road.bob.do("condition", dice=[2, 3])
    road.gm.do("begin-day")
    assert road.request.terms["common"] == "orientation"
    assert [sheet.condition for sheet in road.sheets] == [7, 5]


def test_a_condition_rolled_at_dawn_stands_through_a_day_in_town(road):
    road.set_out(from_town="on")
    road.alice.do("condition", dice=[4, 3])
    road.gm.do("stay-in-town")
    road.gm.do("ask-condition")
    assert road.sheets[0].condition == 7
    assert road.gm.log[0].facts.asked[0].name == "Kushana"


@pytest.mark.parametrize(("same_day", "condition"), [("on", 7), (False, None)])
def test_setting_out_is_a_new_dawn_unless_the_gm_says_otherwise(road, same_day, condition):
    road.alice.do("condition", dice=[4, 3])
    road.set_out(same_day=same_day)
    road.gm.do("begin-day")
    assert road.sheets[0].condition == condition


def test_the_morning_after_arriving_keeps_what_was_rolled_since_the_night(road):
    road.set_out(("plain", 30))
    road.day(camp=[8, 8])
    road.alice.do("condition", dice=[4, 3])
    road.gm.do("ask-condition")
    assert [(s.condition, s.next_condition) for s in road.sheets] == [(8, 0), (None, 1)]


def test_going_further_after_a_day_at_the_roads_end_is_a_new_dawn(road):
    road.set_out(("plain", 30))
    road.day()
    road.gm.do("new-day")
    road.alice.do("condition", dice=[6, 3])
    road.gm.do("change-route", transport="on_foot", **legs(("woods", 10)))
    assert road.sheets[0].condition is None


def test_only_its_night_ends_a_day_of_travel(road):
    road.set_out()
    with pytest.raises(Refusal, match="ends with its night"):
        road.gm.do("new-day")


def test_a_hidden_roll_of_yesterdays_dawn_leaves_todays_condition(road):
    road.set_out()
    road.alice.do("condition", dice=[8, 4], visibility="private")
    hidden = road.gm.log[0].id
    road.day()
    road.morning()
    road.gm.do("reveal", event=hidden)
    assert road.sheets[0].condition == 7


def test_a_condition_revealed_in_the_morning_answers_for_its_character(road):
    road.set_out()
    road.alice.do("condition", dice=[6, 3], visibility="private")
    hidden = road.gm.log[0].id
    road.gm.do("begin-day")
    road.gm.do("reveal", event=hidden)
    road.roll(road.kushana, [2, 3])
    assert (road.journey.step, road.sheets[0].condition) == ("orientation", 9)


@pytest.fixture
def old_dawn(road, campaign):
    """As version 1 stored one: no count of days, and yesterday's condition still on the sheet."""
    road.set_out()
    road.day(camp=[8, 8])
    road.gm.do("edit-sheet", character=road.asbel, condition=9)
    campaign.pieces.filter(kind=Today.kind).delete()
    return road


def test_at_a_dawn_stored_by_version_1_a_status_takes_hold(old_dawn):
    assert afflict(old_dawn) == ["overexcited", "poisoned"]


def test_at_a_dawn_stored_by_version_1_everyone_rolls_with_the_camps_bonus(old_dawn):
    old_dawn.morning()
    assert [sheet.condition for sheet in old_dawn.sheets] == [7, 6]


def test_at_a_dawn_stored_by_version_1_a_roll_from_the_sheet_stands(old_dawn):
    old_dawn.alice.do("condition", dice=[2, 2])
    old_dawn.gm.do("begin-day")
    assert old_dawn.sheets[0].condition == 4
