"""A condition rolled before the day has begun."""

import pytest

from sessions.frame.requests.state import Request

WARNING = "Asbel has made today’s check, which waits for the GM to reveal it."


def panels(screen):
    return "".join(screen.update().get("panels", []))


def test_at_dawn_the_gm_is_warned_of_a_hidden_roll_until_it_is_revealed(road):
    road.set_out()
    screen = road.gm.screen()
    assert WARNING not in panels(screen)
    road.alice.do("condition", dice=[6, 3], visibility="private")
    hidden, dawn = road.gm.log[0].id, panels(screen)
    assert WARNING in dawn
    assert f"do/reveal/?event={hidden}" in dawn
    road.gm.do("reveal", event=hidden)
    dawn = panels(screen)
    assert ("Begin day 1" in dawn, WARNING in dawn) == (True, False)


def test_the_warning_goes_when_the_roll_is_undone(road):
    road.set_out()
    road.gm.do("condition", character=road.asbel, dice=[6, 3], visibility="hidden")
    screen = road.gm.screen()
    assert WARNING in panels(screen)
    road.gm.do("undo", event=road.gm.log[0].id)
    dawn = panels(screen)
    assert ("Begin day 1" in dawn, WARNING in dawn) == (True, False)


def test_a_roll_left_hidden_is_no_warning_on_the_next_day(road):
    road.set_out()
    road.alice.do("condition", dice=[6, 3], visibility="private")
    road.day()
    table = road.page(road.gm, "table")
    assert ("Begin day 2" in table, WARNING in table) == (True, False)


@pytest.mark.parametrize(("roller", "told"), [("alice", True), ("gm", False)])
def test_a_player_asked_again_is_reminded_only_of_a_roll_of_their_own(road, roller, told):
    road.set_out()
    visibility = "blind" if told else "hidden"
    getattr(road, roller).do("condition", character=road.asbel, visibility=visibility, dice=[6, 3])
    road.gm.do("begin-day")
    request = road.request
    form = road.alice.get("act", request.action, request=request.id, character=road.asbel.public_id)
    assert (WARNING in form.text, WARNING in road.page(road.alice, "table")) == (told, told)
    assert WARNING in road.page(road.gm, "table")
    assert WARNING not in road.page(road.bob, "table")


@pytest.mark.parametrize(("spent", "condition"), [(False, 8), (True, None)])
def test_after_arriving_a_new_day_keeps_a_dawn_roll_unless_told_otherwise(road, spent, condition):
    road.set_out(("plain", 30))
    road.day(camp=[8, 8])
    road.alice.do("condition", dice=[4, 3])
    assert "kept unless you tick below: Asbel." in road.gm.get("act", "new-day").text
    road.gm.do("new-day", ask=True, spent=spent)
    assert road.sheets[0].condition == condition
    assert (road.asbel in road.gm.board.among(road.gm.board.one(Request).asked)) == spent


def test_the_mornings_choice_stands_above_the_roll_that_waits_for_it(road):
    road.set_out(cartographer=road.asbel)
    road.gm.do("begin-day")
    road.roll(road.asbel, [8, 3])
    road.roll(road.kushana, [2, 3])
    table = road.page(road.alice, "table")
    assert table.index('id="morning-') < table.index('id="request-')
