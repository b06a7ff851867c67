from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules import histoire_veritable as hv
from rules.dice import Scripted, Seeded
from tests.rules.histoire_veritable.cast import brute, journalist
from tests.rules.refusals import refusal


@pytest.mark.parametrize(
    ("weapon", "by_margin"),
    [
        ("fists", [0, 1, 1, 1, 1, 2, 2, 2, 2]),
        ("blade", [0, 1, 1, 2, 2, 3, 3, 4, 4]),
        ("handgun", [0, 1, 2, 3, 4, 5, 6, 7, 8]),
        ("heavy", [0, 1, 3, 4, 6, 7, 9, 10, 12]),
    ],
)
def test_damage_comes_from_the_margin(weapon, by_margin):
    assert [hv.damage(margin=margin, weapon=weapon, armour=0) for margin in range(9)] == by_margin


@pytest.mark.parametrize(
    ("armour", "left"), [("bulletproof_vest", 1), ("leather_jacket", 4), (9, 0)]
)
def test_armour_subtracts_but_never_below_zero(armour, left):
    assert hv.damage(5, "handgun", armour) == left


def test_the_journalists_knife_at_margin_four_takes_two_pv():
    blow = hv.attack(journalist(), brute(), "blade", 3, roller=Scripted([1]))
    assert (blow.attack.check.margin, blow.target.pv, blow.wound) == (4, 4, hv.Wound(2))
    assert blow.attacker == journalist()


def test_fists_use_the_unarmed_skill():
    rolled = hv.roll_attack(journalist(), "fists", 3, roller=Scripted([1]))
    assert (rolled.skill, rolled.check.margin, rolled.damage) == ("unarmed", 2, 1)


def test_margin_zero_is_a_graze_and_a_miss_is_nothing():
    graze, miss = (hv.attack(journalist(), brute(), "heavy", roller=Scripted([n])) for n in (2, 3))
    assert (graze.wound, miss.wound, miss.self_wound) == (hv.Wound(0), None, None)
    assert graze.target == miss.target == brute()


def test_a_critical_success_kills_whatever_the_armour():
    boxer = brute(skills={"unarmed": 6})
    blow = hv.attack(boxer, brute(armour="bulletproof_vest"), "fists", 3, roller=Scripted([1]))
    assert (blow.target.dead, blow.target.pv, blow.wound.killed) == (True, 0, True)


@pytest.mark.parametrize(("amount", "pv"), [(None, 5), (0, 6), (3, 3)])
def test_a_critical_failure_hurts_the_attacker_through_their_armour(amount, pv):
    novice = brute(armour="bulletproof_vest")
    blow = hv.attack(novice, journalist(), "heavy", -3, roller=Scripted([5]), self_damage=amount)
    assert (blow.attacker.pv, blow.target) == (pv, journalist())


@pytest.mark.parametrize(
    ("pv", "damage", "armour", "conscious"),
    [(6, 3, 0, True), (6, 4, 0, False), (6, 4, 1, True), (4, 3, 0, True)],
)
def test_more_than_half_the_maximum_after_armour_knocks_out(pv, damage, armour, conscious):
    hurt, wound = hv.wound(replace(brute(), pv=pv), damage, armour=armour)
    assert (hurt.conscious, wound.knocked_out, hurt.dead) == (conscious, not conscious, False)


def test_zero_pv_is_death_unless_the_gm_says_otherwise():
    corpse, wound = hv.wound(journalist(), 9)
    assert (corpse.pv, corpse.dead, wound.killed) == (0, True, True)
    with refusal("character_is_dead"):
        hv.heal(corpse, 1)
    spared = hv.spare(corpse)
    assert (spared.pv, spared.dead, spared.conscious) == (0, False, False)
    assert not hv.wound(spared, 0)[0].dead
    assert hv.wound(spared, 1)[0].dead
    assert hv.wake(hv.heal(spared, 99)) == journalist()


def test_correcting_pv_is_no_blow():
    assert hv.set_pv(journalist(), 1).able
    assert hv.set_pv(journalist(), 0).dead
    assert not hv.set_pv(hv.set_pv(journalist(), 0), 2).dead


def test_the_unconscious_do_not_attack():
    with refusal("cannot_act"):
        hv.roll_attack(hv.knock_out(journalist()), "fists", roller=Scripted([1]))


def test_a_roll_lands_on_the_armour_worn_by_then():
    rolled = hv.roll_attack(journalist(), "handgun", 3, roller=Scripted([1]))
    blow = hv.land_attack(rolled, journalist(), brute(armour="leather_jacket"))
    assert (blow.target.pv, blow.wound) == (3, hv.Wound(3, absorbed=1))


def test_damage_odds_count_a_miss_as_nothing():
    third = Fraction(1, 3)
    assert hv.damage_odds(journalist(), "blade", 3) == {0: third, 1: third, 2: third}


@settings(derandomize=True, database=None, deadline=None, max_examples=60)
@given(
    st.integers(),
    st.lists(st.tuples(st.sampled_from(list(hv.STOCK.weapons)), st.integers(-3, 3)), min_size=5),
)
def test_blows_never_give_pv_back_and_zero_pv_is_always_death(seed, blows):
    roller, target = Seeded(seed), brute(armour="leather_jacket")
    for weapon, modifier in blows:
        after = hv.attack(
            brute(skills={"weapons": 6}), target, weapon, modifier, roller=roller
        ).target
        assert 0 <= after.pv <= target.pv
        assert after.dead == (after.pv == 0)
        target = after
