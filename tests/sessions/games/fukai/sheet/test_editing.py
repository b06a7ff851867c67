import pytest

from campaigns.refusals import Refusal
from rules.fukai import Status
from tests.sessions.games.fukai.sheet.browsing import OpenForm, last_entry, undo, words


def editor(person, character):
    return OpenForm(person, "edit-sheet", character=character.public_id)


def test_a_form_sent_untouched_changes_nothing(alice, asbel):
    assert editor(alice, asbel).send().status_code == 303
    assert (alice.sheet(asbel), len(alice.log)) == (asbel.sheet, 1)


def test_two_editors_of_different_fields_both_keep_their_work(gm, alice, asbel):
    mine, theirs = editor(alice, asbel), editor(gm, asbel)
    theirs.send(pv=5, INT=10)
    mine.send(pe=2, AGI=12, type="magic")
    sheet = alice.sheet(asbel)
    assert (sheet.pv, sheet.pe, sheet.type) == (5, 2, "magic")
    assert (sheet.attributes["INT"], sheet.attributes["AGI"]) == (10, 12)


def test_two_editors_of_one_field_are_shown_both_values(gm, alice, asbel):
    mine, theirs = editor(alice, asbel), editor(gm, asbel)
    theirs.send(pv=5)
    assert "Someone else changed this meanwhile, to: “5”" in words(mine.send(pv=7).text)
    assert (alice.sheet(asbel).pv, mine.fields["pv"]) == (5, ["7"])
    mine.send()
    assert alice.sheet(asbel).pv == 7


def test_pv_rise_with_their_maximum_and_never_pass_it(alice, hero):
    hurt = hero(alice, pv=10)
    editor(alice, hurt).send(max_pv=23)
    assert alice.sheet(hurt).pv == 13
    assert "above its maximum" in editor(alice, hurt).send(pv=24).text
    editor(alice, hurt).send(max_pv=6)
    assert alice.sheet(hurt).pv == 6


def test_damage_is_not_undone_under_a_maximum_lowered_since(gm, asbel):
    gm.do("adjust", character=asbel, what="lose_pv", amount=15)
    damage = gm.log[0].id
    editor(gm, asbel).send(max_pv=12)
    with pytest.raises(Refusal, match="later entry"):
        gm.do("undo", event=damage)


def test_a_condition_set_by_hand_counts_as_the_morning_s(alice, hero):
    sick = hero(alice, statuses={"sick": Status(6)})
    editor(alice, sick).send(condition=11)
    assert (alice.sheet(sick).statuses, alice.sheet(sick).may_raise) == ({}, True)
    editor(alice, sick).send(condition="")
    assert (alice.sheet(sick).condition, alice.sheet(sick).may_raise) == (None, False)


def test_quick_changes_add_up_and_stay_in_range(gm, alice, asbel):
    alice.do("adjust", character=asbel, what="lose_pv", tapped=3)
    gm.do("adjust", character=asbel, what="lose_pv", amount=4)
    assert "PV 17 → 13" in last_entry(alice)
    alice.do("adjust", character=asbel, what="gain_pv", amount=50)
    alice.do("adjust", character=asbel, what="lose_pe", amount=50)
    assert (alice.sheet(asbel).pv, alice.sheet(asbel).pe) == (20, 0)
    undo(gm)
    assert alice.sheet(asbel).pe == 8


@pytest.mark.parametrize("amount", ["", 0, -1, "x", 10**30])
def test_a_senseless_amount_is_refused(alice, asbel, amount):
    with pytest.raises(Refusal):
        alice.do("adjust", character=asbel, what="lose_pv", amount=amount)


def test_a_player_edits_no_other_sheet(bob, asbel, ohmu):
    for character in (asbel, ohmu):
        with pytest.raises(Refusal, match="not available"):
            bob.do("edit-sheet", character=character, pv=1)
