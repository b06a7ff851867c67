import pytest

from campaigns.refusals import Refusal
from sessions.frame.requests.state import Request
from tests.sessions.games.fukai.pending import answer
from tests.sessions.games.fukai.travel.conftest import legs
from tests.sessions.games.fukai.travel.test_day import edit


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
    with pytest.raises(Refusal, match="A later entry"):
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
    with pytest.raises(Refusal, match="A later entry"):
        road.gm.do("undo", event=ended.id)


def table(road):
    return road.sheets, road.trip, road.gm.board.all(Request)


def undo_day(road, depending):
    """Through the dialog, which must link to the entries of these kinds and no others."""
    response = road.gm.get("act", "undo-travel-day")
    form = response.context["form"]
    assert [event.kind for event in form.dependents] == depending
    for event in form.dependents:
        assert road.gm.url("entry", event.public_id) in response.text
    if depending:
        with pytest.raises(Refusal, match="A later entry"):
            road.gm.do("undo-travel-day")
    road.gm.do("undo-travel-day", last=form["last"].value(), also=form.fingerprint())


@pytest.mark.parametrize(
    ("dice", "action", "choice"),
    [
        ([8, 3], "raise-attribute", {"attribute": "AGI"}),
        ([1, 1], "suffer-status", {"status": "injured"}),
    ],
)
def test_a_day_is_undone_with_a_check_that_its_morning_changed(road, dice, action, choice):
    road.set_out()
    before = table(road)
    road.gm.do("begin-day")
    road.roll(road.asbel, dice)
    road.alice.do(action, character=road.asbel, **choice)
    road.alice.do("check", dice=[3, 3], common="dodge", level="medium")
    road.bob.do("note", text="This has nothing to do with it.")
    undo_day(road, ["fukai.check"])
    assert table(road) == before
    assert [entry.kind for entry in road.gm.log if not entry.undone][:2] == ["undo", "note"]


def test_a_day_is_undone_with_a_pv_changed_between_march_and_camp(road):
    road.set_out()
    before = table(road)
    road.day(march=[2, 2], camp=None)
    road.gm.do("edit-sheet", character=road.asbel, pv=4)
    road.roll(road.kushana, [4, 5])
    undo_day(road, ["edited"])
    assert table(road) == before


def test_a_day_is_undone_with_a_problem_that_was_cancelled(road):
    road.set_out()
    before = table(road)
    road.morning()
    road.gm.do("problem", problem="rockfall", characters=[road.asbel])
    road.gm.do("cancel-request", request=road.gm.board.one(Request).id)
    undo_day(road, [])
    assert table(road) == before


def test_days_are_undone_across_a_late_answer_to_yesterdays_problem(road):
    road.set_out()
    first = table(road)
    road.day(camp=None)
    road.gm.do("problem", problem="rockfall", characters=[road.asbel])
    road.roll(road.kushana, [4, 5])
    second = table(road)
    road.morning()
    answer(road.alice, road.asbel, dice=[1, 2])
    road.roll(road.kushana, [4, 5])
    road.roll(road.asbel, [2, 2])
    undo_day(road, ["fukai.check", "fukai.problem-costs"])
    assert table(road) == second
    undo_day(road, [])
    assert table(road) == first


def test_the_dialog_says_what_will_go_and_the_log_names_the_day(road):
    road.set_out()
    road.day()
    road.gm.do("change-route", transport="mount", **legs(("plain", 200)))
    road.day()
    assert road.gm.get("act", "undo-travel-day").context["form"].losses() == [
        "5 rolls, and all that came of them.",
        "The party goes back 50\u00a0km.",
        "Change of route · The plan changes: 200\u00a0km to go (Mount).",
        "Dawn · Plain, clear. The day’s difficulty is 6.",
    ]
    road.gm.do("undo-travel-day")
    assert (road.journey.transport, road.alice.log[0].facts.what) == ("on_foot", "Day 2")


def refused_under(road, event, heading):
    with pytest.raises(Refusal, match=f"same value: {heading}"):
        road.gm.do("undo", event=event.id)


@pytest.mark.parametrize(
    ("value", "dice"),
    [({"pv": 20}, [[4, 5], [4, 5]]), ({"pe": 8}, [[4, 5], [4, 5]]), ({"pv": 3}, [[2, 2]])],
    ids=["camp at full PV", "camp at full PE", "march that rounds to nothing"],
)
def test_a_step_that_changed_nothing_still_depends_on_the_value(road, value, dice):
    edit(road.gm, road.asbel, pv=10, pe=2)
    road.set_out()
    road.morning()
    road.roll(road.kushana, [4, 5])
    edit(road.gm, road.asbel, **value)
    edited = road.gm.log[0]
    for character, faces in zip((road.asbel, road.kushana), dice, strict=False):
        road.roll(character, faces)
    refused_under(road, edited, "Travel|Check")


def test_a_problem_that_found_no_pe_to_take_still_depends_on_them(road):
    edit(road.gm, road.asbel, pe=0)
    edited = road.gm.log[0]
    road.gm.do("problem", problem="sleepless_night", characters=[road.asbel])
    refused_under(road, edited, "Problem")


def test_a_status_shrugged_off_depends_on_the_condition(road):
    road.alice.do("condition", dice=[6, 3])
    rolled = road.gm.log[0]
    road.gm.do("inflict", character=road.asbel, status="poisoned", difficulty=8)
    refused_under(road, rolled, "Status")


def test_a_morning_depends_on_the_end_of_a_status_that_it_would_have_cured(road):
    road.gm.do("inflict", character=road.asbel, status="injured", difficulty=5)
    road.gm.do("end-status", character=road.asbel, status="injured")
    ended = road.gm.log[0]
    road.alice.do("condition", dice=[6, 3])
    refused_under(road, ended, "Condition")


def test_an_inn_paid_by_others_depends_on_the_empty_purse(road):
    road.set_out(from_town="on")
    edit(road.gm, road.asbel, coins=0)
    edited = road.gm.log[0]
    road.gm.do("stay-in-town")
    road.gm.do("inn")
    refused_under(road, edited, "Night in town")
