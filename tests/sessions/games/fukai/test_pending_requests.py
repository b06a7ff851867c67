"""A request meets a roll from the sheet, or outlives what it was about."""

import re

import pytest

from campaigns.refusals import Refusal
from rules import fukai
from sessions.frame.requests.state import Request
from tests.factories import make_character
from tests.sessions.games.fukai.pending import answer


@pytest.fixture
def guard(gm):
    return make_character(gm.board.seat, "Guard", fukai.non_player(6), npc=True)


class TestARollFromTheSheet:
    def test_answers_the_request_for_the_same_check(self, gm, alice, asbel):
        gm.do("ask", characters=[asbel], common="sneak", difficulty=12)
        form = alice.get("act", "check", character=asbel.public_id, common="sneak").text
        assert "This roll answers a request" in form
        # d8 + d6 reach 12 with 6+6, 7+5, 7+6, 8+4, 8+5 and 8+6: 6 of 48.
        assert "12.5%" in form
        alice.do("check", dice=[4, 4], common="sneak", level="medium")
        result = gm.log[0].facts.throw.result
        assert (result.difficulty, result.succeeded) == (12, False)
        assert gm.board.all(Request) == []

    def test_keeps_a_secret_difficulty_secret(self, gm, alice, asbel):
        gm.do("ask", characters=[asbel], common="sneak", difficulty=12, secret=True)
        form = alice.get("act", "check", common="sneak").text
        button = form.partition('name="quick" value="sneak"')[2].partition("</button>")[0]
        assert "Requested" in button
        assert "%" not in button
        assert "12.5%" not in form.partition("full-form")[2]
        alice.do("check", dice=[4, 4], common="sneak", level="medium")
        assert alice.log[0].facts.throw.result.difficulty is None

    @pytest.mark.parametrize(
        "roll", [{"common": "notice"}, {"common": "sneak", "visibility": "private"}]
    )
    def test_leaves_it_alone_if_it_is_another_check_or_a_private_one(self, gm, alice, asbel, roll):
        gm.do("ask", characters=[asbel], common="sneak", difficulty=12)
        alice.do("check", dice=[4, 4], level="medium", **roll)
        assert gm.log[0].facts.throw.result.difficulty == 7
        assert len(gm.board.all(Request)) == 1

    def test_answers_with_the_attribute_that_the_gm_left_open(self, gm, alice, asbel):
        gm.do("ask", characters=[asbel], first="VIG", second="free", difficulty=12)
        alice.do("check", dice=[4, 4], first="VIG", second="ESP")
        result = gm.log[0].facts.throw.result
        assert (result.dice, result.difficulty) == ((8, 4), 12)

    def test_answers_a_problem_that_calls_for_it(self, gm, alice, asbel):
        gm.do("problem", problem="rockfall", characters=[asbel])
        alice.do("check", dice=[4, 3], common="dodge", level="medium")
        assert gm.log[1].facts.throw.result.difficulty == 9
        assert (gm.log[0].facts.name, gm.board.all(Request)) == ("Rockfall", [])

    def test_answers_ones_own_side_of_an_opposed_check(self, gm, alice, bob, asbel, kushana):
        gm.do("oppose", character=asbel, opponent=kushana, common="sneak", against="notice")
        bob.do("check", dice=[4, 4], common="sneak", level="medium")
        assert "This roll answers a request" in alice.get("act", "check", common="sneak").text
        alice.do("check", dice=[4, 4], common="sneak", level="medium")
        assert list(gm.board.one(Request).answered) == [asbel.public_id]

    def test_answers_the_request_for_an_attack_on_the_same_target(self, gm, alice, asbel, guard):
        gm.do("ask-attack", characters=[asbel], target=guard, difficulty=12)
        alice.do("attack", dice=[4, 4], target=guard)
        assert gm.log[0].facts.throw.result.difficulty == 12
        assert gm.board.all(Request) == []


@pytest.mark.parametrize("leaving", ["hide-character", "retire", "delete-character"])
def test_an_attack_waits_while_its_target_is_gone(gm, alice, asbel, guard, leaving):
    gm.do("ask-attack", characters=[asbel], target=guard, difficulty=12)
    gm.do(leaving, character=guard)
    assert "data-calls" not in alice.get("table").text
    assert "The target is no longer in the scene." in gm.get("table").text
    with pytest.raises(Refusal, match="target is no longer"):
        answer(alice, asbel)
    gm.do("undo", event=gm.log[0].id)
    assert "data-calls" in alice.get("table").text


def test_an_opposed_check_names_the_opponent_who_left(gm, alice, asbel, kushana):
    gm.do("oppose", character=asbel, opponent=kushana, common="sneak")
    gm.do("retire", character=kushana)
    with pytest.raises(Refusal, match="opponent has left"):
        answer(alice, asbel)


def test_a_target_retired_under_an_open_form_does_not_become_someone_else(
    gm, asbel, kushana, guard
):
    gm.do("retire", character=guard)
    sent = {"character": asbel.public_id, "target": guard.public_id, "difficulty": 5}
    form = gm.post("act", "attack", preview=1, **sent).text
    assert re.search(f'value="{guard.public_id}" selected>No longer available', form)
    assert "This character is not available." in gm.post("act", "attack", **sent).text


def test_the_fallen_are_neither_ticked_nor_the_first_target(gm, alice, asbel, kushana, guard):
    other = make_character(gm.board.seat, "Other", fukai.non_player(6), npc=True)
    gm.do("affect", characters=[kushana, guard], what="harm", pv=99)
    ticked = re.findall(r'name="characters" value="(\w+)"[^>]*checked', gm.get("act", "ask").text)
    assert ticked == [asbel.public_id]
    form = gm.get("act", "attack", character=asbel.public_id).text
    assert f'value="{other.public_id}" selected' in form
    assert f'value="{guard.public_id}" selected' not in alice.get("act", "attack").text
