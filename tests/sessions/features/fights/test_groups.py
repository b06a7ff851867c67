import pytest

from campaigns.refusals import Refusal
from sessions.features.fights import group_attack
from tests.sessions.features.fights.tracking import entry, order, panel, play_turns, set_pv, turn


@pytest.fixture
def wolves(gm, npc, ann, enter):
    """Ann 20, three wolves 12."""
    pack = [npc(f"Wolf {number}") for number in (1, 2, 3)]
    enter(ann, 20)
    gm.do("ask-initiative", others=pack, together=True, dice=[6, 6])
    return pack


def test_like_creatures_share_one_roll_and_one_turn(gm, wolves, guard, npc):
    unseen = npc("Wolf 4", hidden=True)
    gm.do("ask-initiative", others=[guard, unseen], together=True, dice=[6, 6, 1, 2])
    assert play_turns(gm, 5) == ["1 Ann", "1 Wolf ×3", "1 Guard", "1 Wolf 4", "2 Ann"]


def test_a_group_acts_for_as_long_as_one_stands(gm, wolves):
    for wolf in wolves[:2]:
        set_pv(gm, wolf, 0)
    assert play_turns(gm, 2) == ["1 Ann", "1 Wolf ×3"]
    set_pv(gm, wolves[2], 0)
    assert play_turns(gm, 2) == ["2 Ann", "3 Ann"]


@pytest.mark.parametrize("action", ["hide-character", "remove-fighter", "delete-character"])
def test_it_keeps_its_turn_when_its_first_goes(gm, alice, wolves, action):
    play_turns(gm, 2)
    gm.do(action, character=wolves[0])
    assert turn(alice) == (1, "Wolf ×2", "Ann")
    assert wolves[0].public_id not in panel(alice)["token"]


def test_it_moves_as_one(gm, alice, wolves, ann):
    gm.do("move-fighter", character=wolves[1], before=ann)
    assert order(alice) == ["Wolf ×3", "Ann"]


def test_those_who_stand_attack_in_one_click_and_each_is_undone_alone(gm, wolves, ann):
    set_pv(gm, wolves[1], 0)
    gm.do("group-attack", character=wolves[0], target=ann, dice=[2, 3, 10, 11, 5])
    assert gm.sheet(ann).pv == 19
    gm.do("undo", event=entry(gm, "fukai.attack", "Wolf 1").id)
    assert gm.sheet(ann).pv == 19


@pytest.mark.parametrize(("pv", "misses", "left"), [(24, 2, 19), (4, 0, 0)])
def test_a_large_group_attacks_in_parts(gm, wolves, ann, monkeypatch, pv, misses, left):
    monkeypatch.setattr(group_attack, "AT_ONCE", 1)
    set_pv(gm, ann, pv)
    gm.do("group-attack", character=wolves[0], target=ann, dice=[2, 3] * misses + [10, 11, 5])
    assert gm.sheet(ann).pv == left


def test_they_stop_once_the_target_falls(gm, wolves, ann):
    set_pv(gm, ann, 4)
    gm.do("group-attack", character=wolves[0], target=ann, dice=[10, 11, 5])
    with pytest.raises(Refusal, match="Ann is already down"):
        gm.do("group-attack", character=wolves[0], target=ann)
