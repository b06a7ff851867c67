import pytest

from campaigns.refusals import Refusal


def test_undoing_a_step_asks_for_its_roll_again(road):
    road.set_out()
    road.day(march=[1, 1], camp=None)
    road.gm.do("undo-travel-step")
    assert [(sheet.pv, sheet.fumble_points) for sheet in road.sheets] == [(20, 0), (8, 0)]
    assert (road.journey.step, road.request.asked) == ("march", (road.asbel.public_id,))
    road.roll(road.asbel, [2, 2])
    assert road.sheets[0].pv == 15


def test_a_day_played_in_one_click_is_undone_step_by_step(road):
    road.set_out()
    road.gm.do("play-days", dice=[4, 3, 2, 3, 4, 5, 4, 5, 4, 5])
    for step in ("camp", "march", "orientation", "condition", "condition", "dawn"):
        road.gm.do("undo-travel-step")
        assert road.journey.step == step
    with pytest.raises(Refusal, match="nothing to undo"):
        road.gm.do("undo-travel-step")


def test_undoing_the_day_takes_its_help_choices_and_problems_and_leaves_the_day_before(road):
    road.set_out()
    road.day()
    before = road.sheets, road.trip
    road.gm.do("begin-day", weather="rain")
    road.roll(road.asbel, [8, 3])
    road.roll(road.kushana, [2, 3])
    road.alice.do("raise-attribute", character=road.asbel, attribute="AGI")
    road.alice.do("help", dice=[3, 3], call=road.request.id, helped=road.kushana)
    road.gm.do("problem", problem="sleepless_night", characters=[road.kushana])
    road.roll(road.kushana, [4, 4])
    road.gm.do("undo-travel-day")
    assert (road.sheets, road.trip, road.request) == (*before, None)


def test_an_earlier_roll_cannot_be_undone_from_under_a_later_step(road):
    road.set_out()
    road.morning()
    first = [entry for entry in road.gm.log if entry.kind == "fukai.condition"][-1]
    with pytest.raises(Refusal, match="Undo that one first"):
        road.gm.do("undo", event=first.id)


def test_the_confirmation_undoes_only_the_step_that_it_showed(road):
    road.set_out()
    road.morning()
    shown = road.gm.get("act", "undo-travel-step").context["form"]["last"].value()
    road.roll(road.kushana, [4, 5])
    with pytest.raises(Refusal, match="moved on"):
        road.gm.do("undo-travel-step", last=shown)


def test_an_ended_journey_cannot_be_reopened_beside_a_new_one(road):
    road.set_out()
    road.gm.do("end-journey")
    ended = road.gm.log[0]
    road.set_out()
    with pytest.raises(Refusal, match="Undo that one first"):
        road.gm.do("undo", event=ended.id)
