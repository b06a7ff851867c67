"""Fukai's forms and days, with more non-player characters than any list shows."""

from dataclasses import replace

import pytest

from campaigns.codec import encode
from characters.models import Character
from rules import fukai
from sessions.frame.journal.rows import AT_HAND
from sessions.frame.journal.storage import playing
from sessions.games.fukai import days
from sessions.games.fukai.fights.order import initiatives
from tests.factories import make_character
from tests.sessions.games.fukai.pending import answer, request_id


@pytest.fixture
def elder(gm):
    return make_character(gm.board.seat, "Elder", fukai.non_player(6), npc=True)


def crowd(gm, count=AT_HAND + 1, **columns):
    columns |= {"campaign": gm.campaign, "data": encode(fukai.non_player(6))}
    columns["entered"] = gm.board.campaign.revision + 1
    return Character.objects.bulk_create(
        Character(name=f"Extra {number}", **columns) for number in range(count)
    )


def offered(person, action, field, **query):
    choices = person.get("act", action, **query).context["form"].fields[field].choices
    return [key for key, _label in choices]


def test_an_old_fighter_can_still_be_picked_to_attack_or_be_attacked(gm, alice, asbel, elder):
    gm.do("ask-initiative", others=[elder], dice=[3, 4])
    crowd(gm)
    assert elder.public_id not in offered(gm, "check", "character")
    assert elder.public_id in offered(gm, "attack", "character")
    assert elder.public_id in offered(gm, "ask-attack", "target")
    assert alice.get("act", "attack").context["form"].initial["target"] == elder.public_id


def test_more_fighters_than_a_list_holds_join_a_list_at_a_time(gm):
    extras = crowd(gm, AT_HAND + 6)
    for _ in range(2):
        listed = offered(gm, "ask-initiative", "others")
        gm.do("ask-initiative", others=listed)
    assert set(initiatives(gm.board)) == {extra.public_id for extra in extras}
    assert gm.get("table").text.count('id="fighter-') == len(extras)


def test_a_hidden_crowd_does_not_push_the_only_target_and_helper_out(gm, alice, asbel, elder):
    crowd(gm, hidden=True)
    assert elder.public_id in offered(gm, "ask-attack", "target")
    gm.do("ask", characters=[asbel], common="climb", difficulty=9)
    assert "Lend a hand" in gm.get("table").text
    call = {"call": request_id(gm), "helped": asbel.public_id}
    assert offered(gm, "help", "character", **call) == [elder.public_id]
    gm.do("help", dice=[4, 4], **call)
    assert "Lend a hand" not in gm.get("table").text
    answer(alice, asbel, dice=[4, 4])
    assert gm.log[0].facts.throw.result.total == 9


def test_a_plant_finds_the_one_old_patient(gm, alice, hero, elder):
    asbel = hero(alice, items={"herb": fukai.Item(name="Herb", cures=("poisoned",))})
    gm.do("inflict", character=elder, status="poisoned", difficulty=8)
    crowd(gm)
    plant = {"character": asbel.public_id, "item": "herb"}
    assert offered(gm, "use-plant", "patient", **plant) == [elder.public_id]


def test_a_non_players_morning_choice_waits_on_its_sheet(gm, alice, elder):
    crowd(gm)
    gm.do("condition", character=elder, dice=[6, 5])
    assert "raise one attribute" in gm.get("sheet", elder.public_id).text
    assert "raise one attribute" not in str(
        alice.screen("sheet", elder.public_id).update()["panels"]
    )


@pytest.mark.parametrize(
    "mark", [{"condition": 0}, {"raised": "VIG"}, {"may_raise": True}, {"next_condition": -1}]
)
def test_a_days_end_loads_only_those_with_something_to_end(gm, mark):
    gm.do("new-day")
    elder = make_character(gm.board.seat, "Elder", replace(fukai.non_player(6), **mark), npc=True)
    crowd(gm)
    with playing(gm.board.seat) as play:
        assert days.marked_by_the_day(play) == [elder]
    gm.do("new-day")
    assert gm.sheet(elder) == fukai.non_player(6)


def test_the_daily_fields_are_all_that_the_rules_end():
    marked = fukai.Sheet(**{name: object() for name in vars(fukai.Sheet())})
    ended = vars(fukai.end_day(marked))
    assert {name for name in ended if ended[name] is not vars(marked)[name]} == set(days.DAILY)
