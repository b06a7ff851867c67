from dataclasses import replace
from fractions import Fraction
from itertools import combinations_with_replacement

import icepool
import pytest

from rules import RuleError, fukai
from rules.dice import Scripted
from rules.fukai import Attempt, Landscape, Sheet, Talent
from tests.rules.fukai.travellers import ROUNDING_UP, item


def rolled(faces, difficulty=9, bonus=0, dice=(8, 6)):
    return fukai.check(dice, difficulty=difficulty, bonus=bonus, roller=Scripted(faces))


@pytest.mark.parametrize(
    ("dice", "faces", "difficulty", "outcome"),
    [
        ((8, 6), [4, 5], 9, "success"),
        ((8, 6), [4, 4], 9, "narrow"),
        ((8, 6), [4, 3], 9, "failure"),
        ((8, 6), [8, 6], 99, "critical"),
        ((8, 6), [1, 1], 0, "fumble"),
        ((8, 8), [6, 6], 20, "failure"),
        ((8,), [8], 20, "failure"),
        ((8,), [1], 1, "success"),
        ((8, 6), [4, 4], None, None),
        ((8, 6), [1, 1], None, "fumble"),
    ],
)
def test_a_check_at_plus_one_has_the_outcome_of_the_table(dice, faces, difficulty, outcome):
    result = rolled(faces, difficulty, 1, dice)
    assert (result.outcome, result.total) == (outcome, sum(faces) + 1)


@pytest.mark.parametrize(
    "arguments",
    [((7, 6),), ((),), ((6, 6, 6),), ("66",), ((6.0, 6),), ((6, 6), "9"), ((6, 6), 9, True)],
)
def test_what_is_not_a_check_is_refused(arguments):
    with pytest.raises(RuleError):
        fukai.odds(*arguments)


@pytest.mark.parametrize("dice", list(combinations_with_replacement((4, 6, 8, 10, 12), 2)))
def test_the_odds_agree_with_icepool(dice):
    extreme = Fraction(1, dice[0] * dice[1])
    total = icepool.d(dice[0]) + icepool.d(dice[1]) + 1
    ordinary = [(t, total.probability(t)) for t in total.outcomes()[1:-1]]
    for difficulty in range(1, 28):
        assert fukai.odds(dice, difficulty=difficulty, bonus=1) == {
            "critical": extreme,
            "success": sum(p for t, p in ordinary if t > difficulty),
            "narrow": sum(p for t, p in ordinary if t == difficulty),
            "failure": sum(p for t, p in ordinary if t < difficulty),
            "fumble": extreme,
        }


def test_the_chance_of_success_counts_narrow_ones_and_criticals():
    assert fukai.success_chance(fukai.odds((6, 6), 7)) == Fraction(21, 36)


@pytest.mark.parametrize(
    ("margins", "key"),
    [
        ((-30, -6), "dire_failure"),
        ((-5, -3), "clear_failure"),
        ((-2, -1), "near_miss"),
        ((0,), "narrow_success"),
        ((1, 3), "success"),
        ((4, 6), "fine_success"),
        ((7, 30), "brilliant_success"),
    ],
)
def test_quality_follows_the_margin(margins, key):
    assert {fukai.quality(rolled([4, 5], bonus=margin)) for margin in margins} == {key}


def test_a_critical_or_a_fumble_has_no_quality():
    assert fukai.quality(rolled([8, 6])) is fukai.quality(rolled([1, 1])) is None


def test_under_a_secret_difficulty_a_narrow_success_looks_like_any_other():
    narrow, easy = (
        fukai.perform(Sheet(), Attempt(("AGI", "AGI"), secret), roller=Scripted([4, 5]))[1]
        for secret in (9, 2)
    )
    assert narrow.under_secret_difficulty() == easy.under_secret_difficulty()
    assert narrow.under_secret_difficulty().result.outcome == "success"


def test_fitting_talents_and_items_add_up_but_a_broken_item_gives_nothing():
    sheet = Sheet(
        talents={"eyes": Talent(2, ("notice",)), "feet": Talent(1, ("sneak",))},
        items={"glass": item("spyglass"), "shards": item("spyglass", resistance=0)},
    )
    attempt = replace(fukai.common_attempt(sheet, "notice"), circumstance=-1)
    assert (attempt.item_in_use, fukai.plan(sheet, attempt).bonus) == ("glass", 2)
    assert fukai.plan(sheet, replace(attempt, items=("shards", "glass", "glass"))).bonus == 2


@pytest.mark.parametrize(("key", "bonus"), [("sneak", -2), ("march", 0)])
def test_a_landscape_modifies_ordinary_checks_only(key, bonus):
    tables = replace(fukai.STOCK, landscapes={"bog": Landscape(8, modifier=-2)})
    attempt = replace(fukai.common_attempt(Sheet(), key), landscape="bog")
    assert fukai.plan(Sheet(), attempt, tables).bonus == bonus


def test_a_fumble_wears_the_item_and_teaches_every_player_character_present():
    present = {"a": Sheet(items={"i": item("spyglass")}), "b": Sheet(), "n": fukai.non_player()}
    after, costs = fukai.pay_fumble(present, "a", "i")
    assert [after[who].fumble_points for who in "abn"] == [1, 1, 0]
    assert (after["a"].items["i"].resistance, costs.broke) == (0, True)
    assert fukai.pay_fumble(present, "n")[0] == present


def test_a_tie_is_rolled_again_without_modifiers():
    result = fukai.opposed(
        (8, 6), (6, 6), bonuses=(1, 0), roller=Scripted([1, 1, 1, 2, 2, 2, 2, 3])
    )
    assert [(a.total, b.total) for a, b in result.rounds] == [(3, 3), (4, 5)]
    assert (result.winner, result.fumbles) == (1, (1, 0))


def test_only_totals_decide_an_opposed_check():
    assert fukai.opposed((4, 4), (8, 8), roller=Scripted([4, 4, 4, 5])).winner == 1


def test_opposed_odds_agree_with_icepool():
    gap = icepool.d8 + icepool.d6 - 2 @ icepool.d6
    settled = (gap + 1).map({0: gap.reroll([0], depth="inf")})
    assert fukai.opposed_odds((8, 6), (6, 6), (1, 0))[0] == settled.probability(">", 0)


def test_each_successful_help_against_five_gives_one():
    main = Attempt(("VIG", "AGI"), 12, circumstance=2)
    helps = [
        fukai.perform(Sheet(), fukai.help_attempt(Sheet(), main), roller=Scripted(faces))[1].result
        for faces in ([2, 3], [2, 2], [6, 6])
    ]
    assert fukai.plan(Sheet(), replace(main, helped=fukai.help_bonus(helps))).bonus == 4


@pytest.mark.parametrize(("helper", "reason"), [("a", "helps_own_check"), ("b", "already_helped")])
def test_nobody_helps_their_own_check_or_helps_twice(helper, reason):
    with pytest.raises(RuleError, match=reason):
        fukai.require_helper(helper, helped="a", helpers=["b"])


@pytest.mark.parametrize(
    ("pe", "energy", "point", "technical", "expected"),
    [
        (7, True, False, True, (1, 3)),
        (1, True, False, False, (1, 1)),
        (0, False, True, True, (1, 0)),
        (7, True, True, False, (2, 3)),
        (8, True, True, True, (3, 4)),
    ],
)
def test_concentration_has_its_bonus_and_cost(pe, energy, point, technical, expected):
    cost = fukai.concentrate(pe=pe, energy=energy, fumble_point=point, technical=technical)
    assert (cost.bonus, cost.pe_cost) == expected


def test_concentration_is_paid_with_the_roll_and_may_round_up():
    sheet = Sheet(type="technique", pe=7, fumble_points=1)
    attempt = Attempt(("DEX", "INT"), 9, energy=True, fumble_point=True)
    after, made = fukai.perform(sheet, attempt, ROUNDING_UP, roller=Scripted([2, 3]))
    assert (after.pe, after.fumble_points, made.result.total) == (3, 0, 8)


@pytest.mark.parametrize(
    ("sheet", "declared", "reason"),
    [
        (Sheet(pe=0), {"energy": True}, "no_energy"),
        (Sheet(), {"fumble_point": True}, "no_fumble_point"),
        (Sheet(), {"energy": True, "check": "condition"}, "cannot_concentrate"),
        (Sheet(), {"energy": True, "check": "initiative"}, "cannot_concentrate"),
        (Sheet(), {"energy": True, "check": "damage"}, "cannot_concentrate"),
    ],
)
def test_concentration_is_refused_when_unpaid_or_forbidden(sheet, declared, reason):
    with pytest.raises(RuleError, match=reason):
        fukai.plan(sheet, Attempt(("VIG", "ESP"), **declared))


def test_only_the_ways_to_concentrate_that_can_be_paid_are_offered():
    options = fukai.concentration_options(Sheet(), Attempt(("VIG", "ESP"), 7))
    assert {way: p.bonus for way, p in options.items()} == {(False, False): 0, (True, False): 1}
