import re
from dataclasses import replace

import pytest

from campaigns.refusals import Refusal
from rules import fukai
from tests.factories import make_character


@pytest.fixture
def soldier(gm):
    sheet = replace(fukai.non_player(6), pv=5)
    return make_character(gm.board.seat, "Soldier", sheet, npc=True)


def hit(gm, attacker, target, damage):
    gm.do("attack", dice=[3, 3, damage], character=attacker, target=target, difficulty=4)
    return gm.log[0].id


def proof(gm, event):
    """What the undo form sends back, once it has listed what depends on the entry."""
    return re.search(r'name="also" value="(\w+)"', gm.get("act", "undo", event=event).text)[1]


def test_a_blow_on_the_fallen_still_depends_on_the_one_that_felled_them(gm, asbel, soldier):
    first, second = hit(gm, asbel, soldier, 6), hit(gm, asbel, soldier, 6)
    with pytest.raises(Refusal, match="later entry changed or used the same value: Attack"):
        gm.do("undo", event=first)
    assert gm.sheet(soldier).pv == 0
    assert gm.url("entry", second) in gm.get("act", "undo", event=first).text

    gm.do("undo", event=first, also=proof(gm, first))
    assert gm.sheet(soldier).pv == 5
    assert [entry.undone for entry in gm.log[:3]] == [False, True, True]


def test_what_depends_on_a_dependent_goes_too_and_the_rest_stays(gm, alice, asbel, kushana):
    gm.do("affect", characters=[asbel], what="harm", pv=4)
    first = gm.log[0].id
    gm.do("affect", characters=[asbel, kushana], what="harm", pv=1)
    alice.do("purse", character=asbel, what="spend", coins=10)
    gm.do("affect", characters=[kushana], what="harm", pv=2)
    gm.do("undo", event=first, also=proof(gm, first))
    assert (gm.sheet(asbel).pv, gm.sheet(kushana).pv, gm.sheet(asbel).coins) == (20, 8, 90)


def test_an_entry_made_since_the_list_was_shown_is_never_undone_unseen(gm, asbel):
    gm.do("affect", characters=[asbel], what="harm", pv=4)
    first = gm.log[0].id
    gm.do("affect", characters=[asbel], what="harm", pv=1)
    seen = proof(gm, first)
    gm.do("affect", characters=[asbel], what="harm", pv=2)
    answer = gm.post("act", "undo", event=first, also=seen)
    assert answer.status_code == 422
    assert "Undo it, and 2 later entries" in answer.text
    assert gm.sheet(asbel).pv == 13


def test_a_fumble_on_a_broken_item_depends_on_what_broke_it(gm, alice, hero):
    ann = hero(alice, items={"rope": fukai.Item(name="Rope", resistance=1, max_resistance=1)})
    alice.do("wear-item", character=ann, item="rope")
    broke = gm.log[0].id
    alice.do("check", dice=[1, 1], common="notice", item_in_use="rope")
    with pytest.raises(Refusal, match="later entry"):
        gm.do("undo", event=broke)


def test_undoing_a_secret_with_a_public_dependent_names_only_the_public_one(
    gm, alice, asbel, soldier
):
    gm.do("affect", characters=[soldier], what="harm", pv=1, label="Hidden trap")
    trap = gm.log[0].id
    blow = hit(gm, asbel, soldier, 1)
    gm.do("undo", event=trap, also=proof(gm, trap))
    assert alice.log[0].facts.event == blow
    assert "Hidden trap" not in alice.get("table").text
