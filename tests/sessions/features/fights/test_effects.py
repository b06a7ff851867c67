import pytest

from campaigns.refusals import Refusal
from tests.sessions.features.fights.tracking import (
    entry,
    lines,
    play_turns,
    set_pv,
    watching,
)

pytestmark = pytest.mark.usefixtures("fight")


def effects(person):
    return [effect.name for line in lines(person) for effect in line["effects"].values()]


def turns_until_none(gm):
    played = []
    while effects(gm):
        played += play_turns(gm, 1)
    return played[-1]


@pytest.fixture
def haste(alice, ann):
    alice.do("add-spell", character=ann, label="Slowness", cost=1, attribute="AGI", steps=-1)
    (key,) = alice.sheet(ann).spells
    return {"character": ann, "spell": key}


def test_an_effect_ends_when_its_turn_comes_round_again(gm, alice, bo):
    play_turns(gm, 2)
    gm.do("add-timed-effect", character=bo, label="Dazzled", rounds=2)
    assert effects(alice) == ["Dazzled"]
    assert turns_until_none(gm) == "3 Guard"
    assert (alice.log[0].kind, alice.log[0].facts.name) == ("fight-effect-ended", "Dazzled")
    gm.do("undo-turn")
    assert effects(alice) == ["Dazzled"]


def test_it_ends_though_that_fighter_has_fallen(gm, bo, guard):
    play_turns(gm, 2)
    gm.do("add-timed-effect", character=bo, label="Dazzled", rounds=1)
    set_pv(gm, guard, 0)
    assert turns_until_none(gm) == "2 Bo"


def test_one_put_before_the_first_turn_lasts_whole_rounds(gm, bo):
    gm.do("add-timed-effect", character=bo, label="Surprised", rounds=1)
    assert turns_until_none(gm) == "2 Ann"


def test_none_ends_in_a_hidden_turn(gm, alice, bo, lurker, enter):
    enter(lurker, 23)
    gm.do("add-timed-effect", character=bo, label="Surprised", rounds=1)
    assert turns_until_none(gm) == "2 Ann"


def test_the_same_effect_again_is_renewed(gm, bo):
    for rounds in (1, 3):
        gm.do("add-timed-effect", character=bo, label="Dazzled", rounds=rounds)
    assert effects(gm) == ["Dazzled"]
    assert turns_until_none(gm) == "4 Ann"


def test_a_secret_one_comes_and_goes_unseen(gm, alice, bo):
    screen = watching(alice)
    gm.do("add-timed-effect", character=bo, label="Marked", rounds=2, secret=True)
    (key,) = lines(gm)[-1]["effects"]
    gm.do("end-timed-effect", effect=key)
    assert (screen.receive(), effects(gm)) == ("", [])


def test_it_needs_a_name(gm, bo):
    with pytest.raises(Refusal, match="Name the effect"):
        gm.do("add-timed-effect", character=bo, rounds=2)


def test_a_spell_leaves_the_sheet_and_an_undo_brings_it_back(gm, alice, bo, haste):
    gm.do("next-turn")
    alice.do("cast", target=bo, rounds=1, **haste)
    assert turns_until_none(gm) == "2 Ann"
    assert gm.sheet(bo).effects == {}
    gm.do("undo", event=entry(gm, "fight-effect-ended").id)
    assert (len(gm.sheet(bo).effects), effects(alice)) == (1, ["Slowness"])


def test_a_spell_cast_again_with_no_length_stays(gm, alice, bo, haste):
    alice.do("cast", target=bo, rounds=1, **haste)
    alice.do("cast", target=bo, **haste)
    play_turns(gm, 5)
    assert len(gm.sheet(bo).effects) == 1


def test_a_spell_ended_by_hand_does_not_end_twice(gm, alice, bo, haste):
    alice.do("cast", target=bo, rounds=1, **haste)
    gm.do("end-effect", character=bo, effect=haste["spell"])
    assert effects(gm) == []
    play_turns(gm, 5)
    assert "fight-effect-ended" not in {one.kind for one in gm.log}


def test_a_timed_status_ends_with_the_fight(gm, bo):
    status = next(iter(gm.board.tables.statuses))
    gm.do("inflict", character=bo, status=status)
    gm.do("add-timed-effect", character=bo, on_sheet=f"statuses/{status}", rounds=9)
    gm.do("end-fight")
    assert gm.sheet(bo).statuses == {}
    gm.do("undo", event=gm.log[0].id)
    assert (list(gm.sheet(bo).statuses), len(effects(gm))) == ([status], 1)
