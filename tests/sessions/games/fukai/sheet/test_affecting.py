import pytest

from campaigns.refusals import Refusal
from rules.fukai import Status
from tests.sessions.games.fukai.sheet.browsing import OpenForm, last_entry, undo


def test_damage_to_several_is_one_step_and_hides_the_non_players(gm, alice, asbel, kushana, ohmu):
    all_three = [asbel, kushana, ohmu]
    gm.do("affect", characters=all_three, what="harm", pv=9, label="Rockfall")
    assert [gm.sheet(one).pv for one in all_three] == [11, 0, 7]
    said = "Gaby deals damage to Asbel and Kushana · Rockfall Asbel · 9 PV Kushana · 8 PV"
    assert said in last_entry(alice)
    assert "Ohmu" not in alice.get("table").text
    undo(gm)
    assert [gm.sheet(one).pv for one in all_three] == [20, 8, 16]


def test_everyone_present_leaves_out_those_who_are_away(gm, alice, hero):
    here, away = hero(alice, pv=5, pe=7), hero(alice, "Away", pv=5)
    gm.do("presence", present=[here])
    gm.do("affect", characters=["present"], what="heal", pv=4, pe=4)
    assert (gm.sheet(here).pv, gm.sheet(here).pe, gm.sheet(away).pv) == (9, 8, 5)


def test_each_character_resists_a_status_with_their_own_condition(gm, alice, hero):
    fit, tired = hero(alice, condition=9), hero(alice, "Tired", condition=4)
    gm.do("affect", characters=[fit, tired], what="status", status="poisoned", difficulty=8)
    assert (gm.sheet(fit).statuses, gm.sheet(tired).statuses) == ({}, {"poisoned": Status(8)})


def test_switching_to_a_status_offers_a_difficulty(gm, asbel):
    switched = OpenForm(gm, "affect").send(what="status", preview=1)
    assert switched.context["form"]["difficulty"].value() == 6


def test_damage_of_nothing_is_refused(gm, asbel):
    with pytest.raises(Refusal, match="how many"):
        gm.do("affect", characters=[asbel], what="harm")


def test_healing_at_full_health_says_that_it_did_nothing(gm, asbel):
    gm.do("affect", characters=[asbel], what="heal", pv=9)
    assert "Gaby heals Asbel Asbel · no effect" in last_entry(gm)
