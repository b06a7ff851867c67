import pytest

from campaigns.refusals import Refusal
from rules import fukai
from rules.fukai import Status
from tests.sessions.games.fukai.sheet.browsing import undo


def test_a_choice_calls_its_player_on_every_live_page_until_it_is_made(gm, alice, bob, hero):
    asbel = hero(alice, condition=11, may_raise=True)
    for page in (alice.get("table"), alice.get("sheet", asbel.public_id)):
        assert "data-calls" in page.text
        assert "VIG d8 → d10" in page.text
    assert "raise-attribute" not in bob.get("table").text
    assert "raise-attribute" in gm.get("table").text
    assert "data-calls" not in gm.get("table").text
    alice.do("raise-attribute", character=asbel, attribute="VIG")
    assert "data-calls" not in alice.get("table").text


def test_one_attribute_rises_and_the_maxima_stay(gm, alice, hero):
    asbel = hero(alice, condition=11, may_raise=True)
    alice.do("raise-attribute", character=asbel, attribute="VIG")
    assert (fukai.die(gm.sheet(asbel), "VIG").sides, gm.sheet(asbel).max_pv) == (10, 20)
    with pytest.raises(Refusal, match="already been made"):
        gm.do("raise-attribute", character=asbel, attribute="AGI")
    undo(gm)
    assert gm.sheet(asbel) == asbel.sheet


def test_the_gm_can_choose_one_of_the_four_statuses_for_a_player(gm, alice, hero):
    asbel = hero(alice, condition=2, must_suffer=True)
    with pytest.raises(Refusal):
        gm.do("suffer-status", character=asbel, status="sick")
    gm.do("suffer-status", character=asbel, status="weary")
    assert (gm.sheet(asbel).statuses, gm.sheet(asbel).must_suffer) == ({"weary": Status(4)}, False)
