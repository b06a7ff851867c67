import pytest
from django.http import Http404

from campaigns.refusals import Refusal
from tests.sessions.games.fukai.sheet.browsing import undo, words


def test_only_the_gm_grants_a_level_and_none_is_taken_without(alice, asbel):
    with pytest.raises(Http404):
        alice.do("grant-level", characters=[asbel])
    with pytest.raises(Refusal):
        alice.do("level-up", character=asbel, pv=3, attribute="VIG")


def test_an_even_level_gives_three_points_and_a_step_that_the_maxima_follow(gm, alice, hero):
    asbel = hero(alice, pv=10)
    gm.do("grant-level", characters=[asbel])
    assert "Asbel has earned a level." in alice.get("table").text
    choices = {"character": asbel.public_id, "pv": 2, "attribute": "VIG"}
    assert "20 → 26" in words(alice.post("act", "level-up", preview=1, **choices).text)
    with pytest.raises(Refusal):
        alice.do("level-up", character=asbel, pv=2)
    alice.do("level-up", **choices)
    sheet = alice.sheet(asbel)
    assert (sheet.level, sheet.attributes["VIG"], sheet.levels_due) == (2, 10, 0)
    assert (sheet.pv, sheet.max_pv, sheet.pe, sheet.max_pe) == (16, 26, 9, 9)
    assert alice.log[0].facts.highlight() == "Asbel reaches level 2."
    undo(gm)
    undo(gm)
    assert alice.sheet(asbel) == asbel.sheet


def test_an_odd_level_raises_no_attribute(alice, hero):
    asbel = hero(alice, level=2, levels_due=1)
    alice.do("level-up", character=asbel, pv=0, attribute="VIG")
    sheet = alice.sheet(asbel)
    assert (sheet.level, sheet.max_pv, sheet.max_pe, sheet.attributes["VIG"]) == (3, 20, 11, 8)


def test_there_is_no_level_past_ten(gm, alice, hero):
    with pytest.raises(Refusal, match="level left"):
        gm.do("grant-level", characters=[hero(alice, level=9, levels_due=1)])
