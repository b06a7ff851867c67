"""The forecast of a fight, against exact values worked out from the rules' text alone."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import product
from math import sqrt

import pytest

from rules import RuleError, fukai, reves
from rules import histoire_veritable as hv
from rules.dice import Seeded
from rules.dice.remembering import Remembered
from rules.fukai.skirmish import FukaiCombat
from rules.histoire_veritable.skirmish import HistoireVeritableCombat
from rules.reves.skirmish import RevesCombat
from rules.skirmish import prospects

RUNS = 6000


def near(chance):
    """Within four standard errors."""
    return pytest.approx(float(chance), abs=4 * sqrt(chance * (1 - chance) / RUNS) + 1e-9)


def throws(sides):
    return list(product(range(1, sides + 1), repeat=2))


def fukai_blow(sides, initiative, armour):
    """The chance of each damage, bare-handed, with one die for every attribute."""
    chances, die = Counter(), range(1, sides + 1)
    for faces in throws(sides):
        hit = faces != (1, 1) and sum(faces) >= initiative
        rolls = [*map(sum, throws(sides))] if faces == (sides, sides) else die if hit else [0]
        for rolled in rolls:
            chances[max(0, rolled - armour)] += 1 / len(rolls) / sides**2
    return chances


def duel(ours, theirs, our_pv, their_pv, we_begin):
    """The exact chance that we win, given each side's chances of damage."""

    @cache
    def on_our_turn(us, them):
        both_miss = ours[0] * theirs[0]
        hits = sum(p * on_their_turn(us, them - d) for d, p in ours.items() if d)
        return (hits + ours[0] * after_their_hit(us, them)) / (1 - both_miss)

    def after_their_hit(us, them):
        return sum(p * on_our_turn(us - d, them) for d, p in theirs.items() if 0 < d < us)

    def on_their_turn(us, them):
        return 1 if them <= 0 else after_their_hit(us, them) + theirs[0] * on_our_turn(us, them)

    return (on_our_turn if we_begin else on_their_turn)(our_pv, their_pv)


def test_a_fukai_duel_is_won_as_often_as_the_exact_count_says():
    exact = 0
    for (ours, us), (theirs, them) in product(
        *(Counter(map(sum, throws(n))).items() for n in (6, 4))
    ):
        won = duel(fukai_blow(6, theirs, 2), fukai_blow(4, ours, 0), 3, 9, ours >= theirs)
        exact += won * us * them / 36 / 16
    hero, foe = replace(fukai.Sheet(), pv=3), fukai.non_player(4, pv=9, armour=2)
    found = prospects(FukaiCombat(), {"hero": hero}, [[foe]], runs=RUNS)
    assert 0.2 < exact < 0.8
    assert float(found.won) == pytest.approx(
        exact, abs=4 * sqrt(0.25 / RUNS) + float(found.undecided)
    )
    assert found.falls == {"hero": found.lost}


def gunman(skill, **more):
    """With 1 PV, so that any margin of 1 or more fells."""
    frail = {"END": 1, "VOL": 1}
    return hv.quick_sheet(
        "weak", characteristics=frail, skills={"weapons": skill}, weapons=["handgun"], **more
    )


def test_a_shoot_out_gives_the_exact_chances_and_length():
    ours, theirs = Fraction(3, 6), Fraction(2, 6)
    goes_on = (1 - ours) * (1 - theirs)
    found = prospects(HistoireVeritableCombat(), {"hero": gunman(4)}, [[gunman(3)]], runs=RUNS)
    assert float(found.won) == near(ours / (1 - goes_on))
    assert float(dict(found.rounds)[2]) == near(goes_on * (1 - goes_on))
    assert (found.length(Fraction(1, 2)), found.length(Fraction(8, 10))) == (1, 2)


def test_an_enemy_picks_its_target_at_random():
    """Only the marksman can hurt it. Each hits five times in six, and he shoots first."""
    hit = Fraction(5, 6)
    party = {"marksman": gunman(6), "clerk": gunman(0)}
    found = prospects(HistoireVeritableCombat(), party, [[gunman(6)]], runs=RUNS)
    one_falls = (1 - hit) * hit / (1 - (1 - hit) ** 2)
    assert float(found.nobody_falls) == near(1 - one_falls)
    assert float(found.falls["marksman"]) == near(one_falls / 2 * (1 + one_falls))
    assert float(found.falls["clerk"]) == near(one_falls)


def test_a_reves_brawl_counts_the_blows_given_in_return():
    """Good against Average: 8 and 7. With a blade, even a softened blow fells the Weak."""
    we_hit = they_hit = 0
    for ours, theirs in product(map(sum, throws(6)), repeat=2):
        we_lead = 8 - ours >= 7 - theirs
        we_hit += we_lead and ours <= 8
        they_hit += not we_lead and theirs <= 7
    hero, foe = (
        reves.quick_sheet("weak", ratings={"agility": agility}, advantages=["contact_weapon"])
        for agility in ("good", "average")
    )
    found = prospects(RevesCombat(), {"hero": hero}, [[foe]], runs=RUNS)
    assert float(found.won) == near(Fraction(we_hit, we_hit + they_hit))


def test_a_fight_that_nobody_can_win_is_undecided_and_played_less_often():
    wall = fukai.non_player(4, armour=20)
    found = prospects(FukaiCombat(), dict.fromkeys("abcd", wall), [[wall] * 20])
    assert (found.undecided, found.length(Fraction(1, 2))) == (1, None)
    assert 20 <= found.runs < 100


def test_a_side_with_nobody_standing_is_refused():
    with pytest.raises(RuleError):
        prospects(FukaiCombat(), {"hero": replace(fukai.Sheet(), pv=0)}, [[fukai.Sheet()]])


def test_the_weapon_that_gets_through_the_armour_is_chosen():
    sheet = fukai.Sheet()
    for key in ("knife", "long_rifle"):
        sheet = fukai.add_item(sheet, key, fukai.new_item(fukai.STOCK.equipment[key]))
    assert FukaiCombat().best_weapon(sheet, 6) == "long_rifle"


def test_a_remembered_throw_gives_what_the_throw_itself_would():
    def throw(roller):
        first = roller.face(4)
        return first, roller.face(6) if first == 4 else None

    remembered, ours, theirs = Remembered(throw), Seeded(3), Seeded(3)
    assert [remembered(ours) for _ in range(300)] == [throw(theirs) for _ in range(300)]
