from fractions import Fraction

import pytest

from campaigns.refusals import Refusal
from tests.factories import make_character
from tests.sessions.games.reves.cast import answer, odds, rival


@pytest.mark.parametrize(
    ("dice", "ana_health", "rex_health"),
    [
        ([2, 2, 4, 4], "good", None),
        ([2, 2, 3, 4], "good", "weak"),
        ([5, 5, 6, 6], "good", "average"),
        ([5, 5, 3, 4], "weak", "average"),
        ([4, 5, 1, 1], "average", "average"),
    ],
    ids=["full", "softened", "winner failed", "struck back", "struck back, softened"],
)
def test_only_the_winner_of_close_combat_hits(gm, alice, ana, rex, dice, ana_health, rex_health):
    alice.do("strike", opponent=rex)
    answer(gm, rex, dice)
    assert (gm.sheet(ana).health, gm.sheet(rex).health) == (ana_health, rex_health)


def test_a_perfect_tie_hurts_nobody(gm, ben, rex):
    gm.do("strike", character=ben, opponent=rex, dice=[1, 1, 1, 1])
    assert "Perfect tie: nobody is hurt." in gm.get("table").text
    assert gm.log[0].changes == ()


@pytest.mark.parametrize(("bare_hands", "health"), [(False, "average"), (True, "good")])
def test_protection_takes_a_level_off(alice, bob, ana, ben, bare_hands, health):
    alice.do("strike", opponent=ben, bare_hands=bare_hands)
    answer(bob, ben, [1, 1, 6, 6])
    assert bob.sheet(ben).health == health
    assert "protection stops 1" in bob.get("table").text


@pytest.mark.parametrize("action", ["strike", "shoot"])
@pytest.mark.parametrize(
    ("dice", "effect", "health"),
    [
        ([4, 4, 1, 1], "escaped", "average"),
        ([5, 5, 6, 6], "missed", "average"),
        ([1, 1, 3, 4], "softened", "weak"),
        ([1, 1, 4, 4], "hit", None),
    ],
)
def test_a_dodge_reads_as_an_evasion(gm, alice, ana, rex, action, dice, effect, health):
    alice.do(action, opponent=rex)
    answer(gm, rex, dice, reply="dodge")
    assert (gm.log[0].facts.effect, gm.sheet(rex).health) == (effect, health)
    assert gm.sheet(ana).health == "good"


def test_dodging_is_the_targets_own_choice(gm, alice, ana, rex):
    gm.do("strike", character=rex, opponent=ana, reply="dodge", dice=[])
    assert "data-calls" in alice.get("table").text
    answer(alice, ana, [6, 6, 1, 1])
    assert gm.sheet(rex).out_of_action


def test_real_dice_go_to_their_own_side_in_a_dodge(alice, bob, ana, ben, real_dice):
    alice.do("shoot", opponent=ben, faces="1 1")
    answer(bob, ben, [], reply="dodge", faces="6 6")
    assert bob.sheet(ben).health == "average"


@pytest.mark.parametrize(
    ("target", "light", "scene", "threshold"),
    [
        ("ordinary", 0, "", 8),
        ("large", 0, "", 10),
        ("small", 0, "", 6),
        ("moving", 0, "", 6),
        ("distant", 0, "", 6),
        ("ordinary", 2, "", 4),
        ("small", -1, "", 8),
        ("large", 0, "hard", 6),
        ("small", 0, "easy", 6),
    ],
)
def test_a_shots_difficulty(gm, ana, rex, target, light, scene, threshold):
    gm.do("scene", difficulty=scene)
    gm.do("shoot", character=ana, opponent=rex, target=target, light=light, dice=[1, 1])
    assert [(t.trait, t.threshold) for t in gm.log[0].facts.throws] == [("perception", threshold)]


def test_point_blank_hits_with_no_roll_and_no_dodge(alice, ana, ben):
    alice.do("shoot", opponent=ben, target="point_blank", dice=[])
    assert alice.sheet(ben).health == "average"
    assert "Health Good → Average" in alice.get("table").text


def test_a_shot_takes_a_ranged_weapon(bob, ana, ben):
    assert "no ranged weapon" in bob.post("act", "shoot", opponent=ana.public_id).text


def test_someone_out_of_action_cannot_attack(gm, alice, ana, ben):
    gm.do("harm", characters=[ana], levels=3)
    with pytest.raises(Refusal, match="out of action"):
        alice.do("strike", opponent=ben)


def test_a_shot_shows_its_odds(alice, ana, ben):
    assert odds(alice, "shoot", target="small") == [Fraction(15, 36), Fraction(21, 36)]


def test_a_hidden_attack_lands_at_its_reveal(gm, ana):
    beast = make_character(gm.seat, "Beast", rival("good", "contact_weapon"), npc=True, hidden=True)
    gm.do("strike", character=beast, opponent=ana, dice=[1, 1, 6, 6])
    assert gm.sheet(ana).health == "good"
    gm.do("reveal", event=gm.log[0].id, how="apply")
    assert gm.sheet(ana).health == "weak"


def test_undoing_a_blow_restores_health_and_asks_again(gm, alice, bob, ana, ben):
    alice.do("strike", opponent=ben)
    answer(bob, ben, [1, 1, 6, 6])
    gm.do("undo", event=gm.log[0].id)
    assert bob.sheet(ben).health == "good"
    assert "data-calls" in bob.get("table").text


def test_a_blow_that_fells_is_in_the_recap(gm, ana, rex):
    gm.do("strike", character=ana, opponent=rex, dice=[1, 1, 6, 6])
    assert gm.log[0].facts.highlight() == "Ana puts Rex out of action."
