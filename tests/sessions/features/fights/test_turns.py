import pytest

from campaigns.refusals import Refusal
from sessions.features.fights import joining
from tests.sessions.features.fights.tracking import order, panel, play_turns, set_pv, turn

pytestmark = pytest.mark.usefixtures("fight")


def test_every_screen_has_the_round_the_turn_and_who_is_next(gm, alice, bob):
    assert turn(alice) == (0, None, "Ann")
    gm.do("next-turn")
    assert turn(gm) == turn(alice) == turn(bob) == (1, "Ann", "Guard")
    pages = [person.get("table").text for person in (alice, bob, gm)]
    assert ["End my turn" in page for page in pages] == [True, False, False]


def test_the_fallen_are_skipped_also_when_they_stand_first(gm, ann):
    set_pv(gm, ann, 0)
    assert play_turns(gm, 3) == ["1 Guard", "1 Bo", "2 Guard"]


def test_one_who_is_healed_after_their_place_waits_for_the_next_round(gm, ann):
    set_pv(gm, ann, 0)
    gm.do("next-turn")
    set_pv(gm, ann, 5)
    assert play_turns(gm, 2) == ["1 Bo", "2 Ann"]


def test_with_everyone_down_there_is_no_turn_to_give(gm, ann, guard, bo):
    for character in (ann, guard, bo):
        set_pv(gm, character, 0)
    with pytest.raises(Refusal, match="No fighter is standing"):
        gm.do("next-turn")


def test_ties_skip_nobody(gm, npc, enter):
    enter(npc("Twin"), 15)
    assert play_turns(gm, 5) == ["1 Ann", "1 Guard", "1 Twin", "1 Bo", "2 Ann"]


def test_a_latecomer_acts_this_round_only_if_their_place_is_still_to_come(gm, npc, enter):
    play_turns(gm, 2)
    enter(npc("Quick"), 22)
    enter(npc("Slow"), 4)
    assert play_turns(gm, 3) == ["1 Bo", "1 Slow", "2 Quick"]


def test_taking_out_the_acting_fighter_passes_the_turn(gm, guard):
    play_turns(gm, 2)
    gm.do("remove-fighter", character=guard)
    assert (order(gm), turn(gm)) == (["Ann", "Bo"], (1, "Bo", "Ann"))


@pytest.mark.parametrize("action", ["retire", "delete-character"])
def test_the_round_goes_on_when_the_acting_fighter_leaves_the_story(gm, alice, guard, action):
    play_turns(gm, 2)
    gm.do(action, character=guard)
    assert turn(gm) == turn(alice) == (1, None, "Bo")
    assert play_turns(gm, 3) == ["1 Bo", "2 Ann", "2 Bo"]


def test_moves_cost_nobody_a_turn_and_give_nobody_two(gm, ann, guard, bo):
    play_turns(gm, 2)
    gm.do("move-fighter", character=bo, before=ann)
    gm.do("move-fighter", character=ann)
    assert [(place.name, place.total) for place in panel(gm)["places"]] == [
        ("Bo", 10),
        ("Guard", 15),
        ("Ann", 20),
    ]
    assert play_turns(gm, 4) == ["1 Bo", "2 Bo", "2 Guard", "2 Ann"]


def test_a_player_ends_only_their_own_turn(gm, alice, bob):
    gm.do("next-turn")
    with pytest.raises(Refusal, match="not your turn"):
        bob.do("end-turn")
    alice.do("end-turn")
    assert turn(gm) == (1, "Guard", "Bo")


@pytest.mark.parametrize("action", ["end-turn", "delay-turn", "next-turn", "undo-turn"])
def test_a_stale_button_skips_nobody(gm, alice, guard, action):
    gm.do("hand-over", character=guard, seat=alice.seat)
    gm.do("next-turn")
    drawn_for = panel(alice)["token"]
    alice.do("end-turn", turn=drawn_for)
    with pytest.raises(Refusal, match="already moved on"):
        (alice if action in {"end-turn", "delay-turn"} else gm).do(action, turn=drawn_for)
    assert turn(gm) == (1, "Guard", "Bo")


def test_a_delay_lasts_for_the_round_and_comes_once(gm, alice):
    gm.do("next-turn")
    first = panel(alice)["token"]
    alice.do("delay-turn")
    assert play_turns(gm, 2) == ["1 Bo", "1 Ann"]
    with pytest.raises(Refusal, match="already moved on"):
        alice.do("end-turn", turn=first)
    with pytest.raises(Refusal, match="cannot be delayed"):
        alice.do("delay-turn")
    assert play_turns(gm, 2) == ["2 Ann", "2 Guard"]


def test_stepping_back_crosses_rounds_and_delays(gm, alice):
    play_turns(gm, 4)
    alice.do("delay-turn")
    met = []
    for _ in range(5):
        gm.do("undo-turn")
        met.append(turn(alice)[:2])
    assert met == [(2, "Ann"), (1, "Bo"), (1, "Guard"), (1, "Ann"), (0, None)]
    with pytest.raises(Refusal, match="nothing to undo"):
        gm.do("undo-turn")


def test_stepping_back_leaves_what_was_done_meanwhile(gm, alice, guard):
    gm.do("next-turn")
    gm.do("next-turn")
    alice.do("attack", target=guard, dice=[9, 9, 5])
    gm.do("undo-turn")
    assert (turn(gm)[1], gm.sheet(guard).pv) == ("Ann", 19)


def test_a_fight_has_a_limit(gm, npc, monkeypatch):
    monkeypatch.setattr(joining, "MOST_FIGHTERS", 3)
    with pytest.raises(Refusal, match="at most 3 fighters"):
        gm.do("ask-initiative", others=[npc("Fourth")])
