"""The common checks at the top of the roll form and of the GM's request form."""

import pytest

from campaigns.refusals import Refusal
from rules import fukai
from sessions.frame.requests.state import Request
from tests.factories import make_character
from tests.sessions.features.requests.reading import ask, buttons, dial, fukai_chance, share
from tests.sessions.games.histoire_veritable.conftest import journalist
from tests.sessions.games.reves.cast import ANA

DIFFICULTIES = (4, 5, 7, 9, 12, 15, 18)


def test_each_check_comes_with_its_odds_at_every_difficulty(alice, asbel):
    form = alice.get("act", "check").text
    assert buttons(form)["sneak"] == [*(fukai_chance(8, 6, 0, one) for one in DIFFICULTIES), ""]
    assert len(dial(form)) == 8


def test_a_tap_rolls_its_check_whatever_the_drawer_has_picked(alice, asbel):
    alice.do("check", dice=[3, 4], quick="sneak", common="notice", level="hard")
    throw = alice.log[0].facts.throw
    assert (throw.check, throw.result.dice, throw.result.difficulty) == ("sneak", (8, 6), 9)


def test_a_tap_keeps_the_drawers_options_and_its_odds_count_them(alice, asbel):
    sent = {"common": "notice", "difficulty": 11, "circumstance": 2, "concentration": "energy"}
    form = alice.post("act", "check", preview="1", **sent).text
    assert buttons(form)["sneak"] == [fukai_chance(8, 6, 3, 11)]
    alice.do("check", dice=[3, 4], quick="sneak", visibility="private", **sent)
    (entry,) = (entry for entry in alice.log if entry.kind == "fukai.check")
    assert (entry.facts.throw.result.total, entry.audience) == (10, "owner")


def test_each_check_counts_the_talents_that_fit_it(alice, hero):
    hero(alice, talents={"quiet": fukai.Talent(name="Quiet", bonus=2, checks=("sneak",))})
    odds = buttons(alice.get("act", "check", common="sneak").text)
    assert odds["sneak"][2] == fukai_chance(8, 6, 2, 7)
    assert odds["notice"][2] == fukai_chance(6, 4, 0, 7)
    alice.do("check", dice=[3, 4], quick="sneak", common="notice", level="medium")
    assert alice.log[0].facts.throw.result.bonus == 2


def test_a_check_that_is_requested_shows_the_requests_odds(gm, alice, asbel):
    ask(gm, asbel, common="sneak", difficulty=11)
    assert buttons(alice.get("act", "check").text)["sneak"] == [fukai_chance(8, 6, 0, 11)]
    alice.do("check", dice=[3, 4], quick="sneak", level="easy")
    assert (alice.log[0].facts.throw.result.difficulty, gm.board.all(Request)) == (11, [])


def test_an_unknown_check_is_refused(alice, asbel):
    with pytest.raises(Refusal):
        alice.do("check", quick="flying", level="medium")


@pytest.mark.parametrize("game", ["histoire_veritable"])
def test_a_skill_succeeds_at_or_under_its_modified_score(alice):
    make_character(alice.seat, "Léo", journalist())
    odds = buttons(alice.get("act", "check").text)
    assert odds["law"] == [share(3 + modifier, 6) for modifier in range(3, -4, -1)]
    alice.do("check", dice=[2], quick="law", basis="PER", difficulty="hard")
    assert alice.log[0].facts.check.target == 2


@pytest.mark.parametrize("game", ["reves"])
def test_a_characteristic_succeeds_at_or_under_its_threshold(alice):
    make_character(alice.seat, "Ana", ANA)
    form = alice.get("act", "check").text
    # At the scene's difficulty, Excellent needs 9 or less on two dice.
    assert buttons(form)["agility"][dial(form).index("")] == share(30, 36)
    alice.do("check", dice=[4, 4], quick="power", characteristic="agility")
    assert alice.log[0].facts.verdict() == "failure"


@pytest.mark.parametrize(
    ("game", "sheet", "quick", "term"),
    [
        ("fukai", fukai.non_player(6), "sneak", "common"),
        ("histoire_veritable", journalist(), "law", "basis"),
        ("reves", ANA, "power", "characteristic"),
    ],
)
def test_the_gm_asks_for_a_common_check_at_one_tap(gm, alice, sheet, quick, term):
    character = make_character(alice.seat, "Ana", sheet)
    assert quick in buttons(gm.get("act", "ask").text)
    ask(gm, character, quick=quick)
    assert gm.board.one(Request).terms[term] == quick
