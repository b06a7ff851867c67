"""When a day ends, away from any journey."""

import pytest

from campaigns.refusals import Refusal
from rules import fukai
from sessions.frame.requests.state import Request
from tests.sessions.games.fukai.pending import answer


def poison(gm, character):
    gm.do("inflict", character=character, status="poisoned", difficulty=8)
    return list(gm.sheet(character).statuses)


@pytest.mark.parametrize("action", ["new-day", "ask-condition"])
def test_yesterdays_condition_shrugs_nothing_off(gm, alice, asbel, action):
    alice.do("condition", dice=[6, 3])
    assert poison(gm, asbel) == []
    gm.do(action)
    assert poison(gm, asbel) == ["poisoned"]


def test_a_day_ends_for_the_absent_the_retired_and_the_hidden_too(gm, alice, hero, ohmu):
    away, gone = (hero(alice, name, condition=11, raised="VIG") for name in ("Away", "Gone"))
    gm.do("condition", dice=[4, 4], character=ohmu)
    gm.do("presence", present=[gone])
    gm.do("retire", character=gone)
    gm.do("new-day")
    sheets = [gm.sheet(character) for character in (away, gone, ohmu)]
    assert [(sheet.condition, sheet.raised) for sheet in sheets] == [(None, None)] * 3
    assert "A new day begins" in alice.get("table").text
    assert "Ohmu" not in alice.get("table").text


def test_a_camps_modifier_lapses_with_the_day_that_it_was_for(gm, alice, hero):
    asbel = hero(alice, next_condition=1)
    gm.do("new-day")
    assert gm.sheet(asbel).next_condition == 1
    gm.do("new-day")
    assert gm.sheet(asbel).next_condition == 0


def test_a_new_day_replaces_a_request_that_was_never_answered(gm, alice, asbel, kushana):
    gm.do("ask-condition")
    answer(alice, asbel, dice=[4, 3])
    gm.do("new-day", ask="on")
    (request,) = gm.board.all(Request)
    assert request.awaits(asbel.public_id)
    assert request.awaits(kushana.public_id)


def test_asking_a_latecomer_does_not_end_the_morning(gm, alice, asbel, kushana, hero):
    gm.do("ask-condition")
    answer(alice, asbel, dice=[4, 3])
    yupa = hero(alice, "Yupa")
    gm.do("ask-condition")
    assert (gm.sheet(asbel).condition, gm.board.one(Request).asked) == (7, (yupa.public_id,))


def test_an_undone_new_day_gives_the_condition_back(gm, alice, asbel):
    alice.do("condition", dice=[8, 4])
    alice.do("raise-attribute", character=asbel, attribute="AGI")
    before = gm.sheet(asbel)
    gm.do("new-day", ask="on")
    gm.do("undo", event=gm.log[0].id)
    assert (gm.sheet(asbel), gm.board.all(Request)) == (before, [])


@pytest.mark.parametrize("counted", [False, True])
def test_a_second_roll_is_refused_until_the_next_day(gm, alice, hero, counted):
    asbel = hero(alice, statuses={"injured": fukai.Status(8)})
    if counted:
        gm.do("new-day")
    alice.do("condition", dice=[2, 2])
    with pytest.raises(Refusal, match="already has today’s condition: 4"):
        alice.do("condition", dice=[6, 3])
    assert list(gm.sheet(asbel).statuses) == ["injured"]
    gm.do("new-day")
    alice.do("condition", dice=[6, 3])
    assert gm.sheet(asbel).statuses == {}


def test_an_undone_roll_can_be_made_again(gm, alice, asbel):
    alice.do("condition", dice=[2, 2])
    gm.do("undo", event=gm.log[0].id)
    alice.do("condition", dice=[6, 3])
    assert gm.sheet(asbel).condition == 9


def test_ones_own_private_roll_is_not_made_twice(alice, asbel):
    alice.do("condition", dice=[2, 2], visibility="private")
    with pytest.raises(Refusal, match="waits for the GM to reveal"):
        alice.do("condition")


def test_a_request_cannot_replace_a_condition_typed_meanwhile(gm, alice, asbel):
    gm.do("ask-condition")
    gm.do("edit-sheet", character=asbel, condition=5)
    with pytest.raises(Refusal, match="already has today’s condition: 5"):
        answer(alice, asbel)


def test_a_hidden_roll_lands_on_its_own_day_without_a_warning(gm, asbel):
    gm.do("condition", dice=[8, 4], character=asbel, visibility="hidden")
    hidden = gm.log[0].id
    assert gm.get("act", "reveal", event=hidden).context["form"].warnings() == []
    gm.do("reveal", event=hidden)
    assert (gm.sheet(asbel).condition, gm.sheet(asbel).may_raise) == (12, True)


@pytest.mark.parametrize("how", ["show", "apply"])
@pytest.mark.parametrize(
    ("new_day", "dice", "warning", "condition"),
    [
        (True, [2, 2], "a day that has ended", 4),
        (True, None, "a day that has ended", None),
        (False, [2, 2], "has since had a condition of 4", 4),
    ],
)
def test_a_hidden_roll_revealed_too_late_warns_and_changes_nothing(
    gm, alice, hero, new_day, dice, warning, condition, how
):
    asbel = hero(alice, statuses={"injured": fukai.Status(8)})
    gm.do("condition", dice=[8, 4], character=asbel, visibility="hidden")
    hidden = gm.log[0].id
    if new_day:
        gm.do("new-day")
    if dice:
        alice.do("condition", dice=dice)
    assert warning in gm.get("act", "reveal", event=hidden).text
    gm.do("reveal", event=hidden, how=how)
    sheet = gm.sheet(asbel)
    assert (sheet.condition, sheet.may_raise, list(sheet.statuses)) == (
        condition,
        False,
        ["injured"],
    )
    table = gm.get("table").text
    assert "Revealed too late" in table
    assert "In top form" not in table


def test_the_morning_asks_only_those_left_once_someone_has_rolled(gm, alice, asbel, kushana):
    gm.do("new-day")
    alice.do("condition", dice=[5, 4])
    gm.do("ask-condition")
    assert (gm.sheet(asbel).condition, gm.board.one(Request).asked) == (9, (kushana.public_id,))


def test_the_morning_asks_someone_who_arrives_after_all_have_rolled(gm, alice, asbel, kushana):
    gm.do("presence", present=[asbel])
    gm.do("ask-condition")
    answer(alice, asbel, dice=[5, 4])
    gm.do("presence", present=[asbel, kushana])
    gm.do("ask-condition")
    assert (gm.sheet(asbel).condition, gm.board.one(Request).asked) == (9, (kushana.public_id,))


def test_ones_own_blind_roll_is_not_made_twice(alice, asbel):
    alice.do("condition", dice=[2, 2], visibility="blind")
    with pytest.raises(Refusal, match="waits for the GM to reveal"):
        alice.do("condition")


def test_the_very_first_morning_keeps_a_condition_rolled_from_a_sheet(gm, alice, asbel, kushana):
    alice.do("condition", dice=[5, 4])
    gm.do("ask-condition")
    assert (gm.sheet(asbel).condition, gm.board.one(Request).asked) == (9, (kushana.public_id,))
    gm.do("undo", event=gm.log[0].id)
    assert (gm.sheet(asbel).condition, gm.board.all(Request)) == (9, [])
