import pytest

from campaigns.refusals import Refusal
from rules.fukai import Status
from sessions.games.fukai.sheet.bag import bag_of
from tests.sessions.games.fukai.sheet.browsing import last_entry, undo

AILING = {"sick": Status(6), "poisoned": Status(), "weary": Status(4)}


@pytest.mark.parametrize(
    ("condition", "difficulty", "said", "suffered"),
    [
        (None, 1, "Asbel now suffers from Injured · difficulty 1", {"injured": Status(1)}),
        (5, 6, "Asbel now suffers from Injured · difficulty 6", {"injured": Status(6)}),
        (6, 6, "Asbel shrugs off Injured , thanks to a condition of 6 · difficulty 6", {}),
        (20, None, "from Injured , whatever the condition", {"injured": Status()}),
    ],
)
def test_a_status_takes_hold_unless_today_s_condition_would_cure_it(
    gm, alice, hero, condition, difficulty, said, suffered
):
    asbel = hero(alice, condition=condition)
    gm.do("inflict", character=asbel, status="injured", difficulty=difficulty)
    assert said in last_entry(alice)
    assert alice.sheet(asbel).statuses == suffered


def test_the_same_status_twice_keeps_the_higher_difficulty(gm, asbel):
    for difficulty in (5, 8, 6):
        gm.do("inflict", character=asbel, status="sick", difficulty=difficulty)
    assert gm.sheet(asbel).statuses == {"sick": Status(8)}
    assert "gets no worse" in last_entry(gm)


def test_a_status_is_ended_by_hand(alice, hero):
    asbel = hero(alice, statuses=AILING)
    alice.do("end-status", character=asbel, status="sick")
    assert "no longer Sick" in last_entry(alice)


def test_one_dose_ends_what_the_plant_treats_and_no_more(gm, alice, hero):
    asbel = hero(alice, statuses=AILING)
    alice.do("add-item", character=asbel, row="antidote_herb", quantity=2)
    before = gm.sheet(asbel)
    alice.do("use-plant", character=asbel, item="antidote_herb", patient=asbel)
    after = gm.sheet(asbel)
    assert (list(after.statuses), after.items["antidote_herb"].quantity) == (["weary"], 1)
    with pytest.raises(Refusal, match="Nobody suffers"):
        alice.do("use-plant", character=asbel, item="antidote_herb", patient=asbel)
    undo(gm)
    assert gm.sheet(asbel) == before


@pytest.mark.parametrize("from_bag", [False, True])
def test_a_plant_treats_someone_else(alice, bob, hero, kushana, from_bag):
    asbel, holder = hero(alice, statuses={"weary": Status(4)}), "bag" if from_bag else kushana
    bob.do("add-item", character=holder, row="chiko_nuts")
    bob.do("use-plant", character=holder, item="chiko_nuts", patient=asbel)
    assert bob.sheet(asbel).statuses == bob.sheet(kushana).items == bag_of(bob.board).items == {}


def test_a_plant_tells_a_player_nothing_of_a_non_player_character(gm, alice, asbel, ohmu):
    gm.do("show-character", character=ohmu)
    gm.do("inflict", character=ohmu, status="weary")
    alice.do("add-item", character=asbel, row="chiko_nuts")
    assert "fukai.status" not in [entry.kind for entry in alice.log]
    with pytest.raises(Refusal, match="Nobody suffers"):
        alice.do("use-plant", character=asbel, item="chiko_nuts", patient=ohmu)


def test_a_town_s_care_ends_every_status_for_its_price(alice, hero):
    asbel = hero(alice, statuses=AILING)
    with pytest.raises(Refusal):
        alice.do("town-care", character=asbel, price=101)
    alice.do("town-care", character=asbel, price=15)
    assert (alice.sheet(asbel).statuses, alice.sheet(asbel).coins) == ({}, 85)
