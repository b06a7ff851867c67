from dataclasses import replace

import msgspec
import pytest

from rules import RuleError, fukai
from rules.dice import Scripted
from rules.fukai import Bag, Creation, Sheet, Spell
from tests.rules.fukai.travellers import item

DICE = {"AGI": 6, "DEX": 6, "ESP": 4, "INS": 6, "INT": 6, "VIG": 8}


@pytest.mark.parametrize(
    ("kind", "pv", "pe"), [("attack", 20, 8), ("technique", 16, 8), ("magic", 16, 12)]
)
def test_a_new_character_has_pools_from_vig_esp_and_type(kind, pv, pe):
    sheet = fukai.create(DICE, kind)
    assert (sheet.pv, sheet.max_pv, sheet.pe, sheet.max_pe, sheet.coins) == (pv, pv, pe, pe, 100)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"VIG": 6}, "points_unspent"),
        ({"ESP": 6}, "points_overspent"),
        ({"VIG": 10, "AGI": 4}, "out_of_range"),
        ({"VIG": 7, "AGI": 7}, "bad_die"),
        ({"FOR": 4}, "bad_value"),
    ],
)
def test_creation_spends_exactly_36_points_on_4_6_or_8(change, reason):
    with pytest.raises(RuleError, match=reason):
        fukai.create(DICE | change, "magic")


def test_a_third_talent_is_refused():
    with pytest.raises(RuleError, match="too_many_talents"):
        fukai.create(DICE, "magic", dict.fromkeys("abc", fukai.Talent()))


@pytest.mark.parametrize("kind", fukai.CharacterType)
@pytest.mark.parametrize(("points", "top"), [(24, 8), (36, 8), (48, 8), (50, 12), (72, 12)])
def test_a_suggested_build_is_legal_whatever_the_values(kind, points, top):
    tables = replace(fukai.STOCK, creation=Creation(points, max_die=top, talents=3, items=2))
    sheet = fukai.create_from(fukai.suggested_build(kind, tables), tables)
    assert (sum(sheet.attributes.values()), len(sheet.talents), len(sheet.items)) == (points, 3, 2)


def test_a_sheet_comes_back_from_json_unchanged():
    sheet = fukai.create_from(fukai.suggested_build("attack"))
    assert msgspec.json.decode(msgspec.json.encode(sheet), type=Sheet) == sheet


def test_an_even_level_raises_an_attribute_and_the_pools_follow():
    sheet = fukai.level_up(fukai.grant_level(Sheet(pv=5)), 2, 1, "VIG")
    assert (sheet.level, sheet.attributes["VIG"], sheet.levels_due) == (2, 8, 0)
    assert (sheet.pv, sheet.max_pv, sheet.pe, sheet.max_pe) == (11, 18, 13, 13)


@pytest.mark.parametrize(
    ("sheet", "choices", "reason"),
    [
        (Sheet(), (2, 1, "VIG"), "no_level_due"),
        (Sheet(levels_due=1), (2, 2, "VIG"), "bad_level_split"),
        (Sheet(levels_due=1), (2, 1), "must_raise_attribute"),
        (Sheet(DICE | {"VIG": 12}, levels_due=1), (2, 1, "VIG"), "cannot_raise_attribute"),
        (Sheet(level=2, levels_due=1), (2, 1, "VIG"), "cannot_raise_attribute"),
        (Sheet(level=10, levels_due=1), (2, 1), "top_level"),
    ],
)
def test_a_level_up_outside_the_rules_is_refused(sheet, choices, reason):
    with pytest.raises(RuleError, match=reason):
        fukai.level_up(sheet, *choices)


def test_pools_stay_within_bounds_and_warn_at_zero():
    down = fukai.harm(Sheet(), pv=99, pe=11)
    assert (down.pv, down.pe, fukai.warnings(down)) == (0, 1, ("no_pv",))
    assert fukai.heal(down, 99, 99) == Sheet()


def test_part_of_a_stack_goes_to_the_bag_and_joins_its_like():
    sheet, bag = Sheet(items={"nuts": item("chiko_nuts", 3)}), Bag({"nuts": item("chiko_nuts")})
    sheet, bag = fukai.give_item(sheet, bag, "nuts", 2)
    assert (sheet.items["nuts"].quantity, bag.items["nuts"].quantity) == (1, 3)
    with pytest.raises(RuleError, match="not_enough_items"):
        fukai.give_item(sheet, bag, "nuts", 2)


def test_a_gift_never_overwrites_a_different_item_of_the_same_id():
    giver, receiver = Sheet(items={"i": item("tent")}), Sheet(items={"i": item("knife")})
    giver, receiver = fukai.give_item(giver, receiver, "i")
    assert (giver.items, receiver.items) == ({}, {"i": item("knife"), "i-2": item("tent")})


def test_nobody_gives_more_coins_than_they_have():
    assert [h.coins for h in fukai.give_coins(Sheet(coins=9), Bag(), 4)] == [5, 4]
    with pytest.raises(RuleError, match="not_enough_coins"):
        fukai.give_coins(Sheet(coins=3), Bag(), 4)


def test_repair_stops_at_the_items_full_resistance():
    broken = fukai.wear(Sheet(items={"i": item("compass")}), "i", 9)
    assert [fukai.repair(broken, "i", n).items["i"].resistance for n in (1, 9, None)] == [1, 3, 3]


def test_initiative_runs_from_the_highest_and_technique_adds_one():
    order = fukai.initiative_order({"c": 7, "b": 9, "a": 7})
    assert [(turn.who, turn.rank) for turn in order] == [("b", 1), ("a", 2), ("c", 2)]
    sheet = Sheet(type="technique")
    assert fukai.plan(sheet, fukai.common_attempt(sheet, "initiative")).bonus == 1


def test_an_attack_uses_the_weapons_attributes():
    sheet = Sheet(items={"gun": item("long_rifle")})
    assert fukai.attack_attempt(sheet, "gun", 8).attributes == ("DEX", "INS")
    assert fukai.attack_attempt(sheet, None, 8).attributes == ("VIG", "AGI")


@pytest.mark.parametrize(
    ("weapon", "outcome", "faces", "armour", "total"),
    [
        ("gun", "narrow", [4], 1, 6),
        ("gun", "critical", [4, 2], 1, 11),
        ("wreck", "success", [4], 0, 5),
        (None, "success", [8], 20, 0),
    ],
)
def test_damage_is_die_plus_bonuses_twice_on_a_critical_less_armour(
    weapon, outcome, faces, armour, total
):
    items = {"gun": item("long_rifle"), "wreck": item("long_rifle", resistance=0)}
    sheet = Sheet(DICE, "attack", items=items)
    assert fukai.damage(sheet, weapon, outcome, armour, roller=Scripted(faces)).total == total


def test_broken_armour_stops_nothing():
    items = {"a": item("padded_coat"), "b": item("ohmu_shell_armour", resistance=0)}
    assert fukai.armour_of(Sheet(items=items, natural_armour=3)) == 4


def test_a_spell_costs_pe_heals_and_steps_a_die_until_it_ends():
    caster = Sheet(pe=5, spells={"s": Spell("Breath", 4, "AGI", 1, 6)})
    caster, casting = fukai.cast(caster, "s", roller=Scripted([5]))
    target = fukai.receive_spell(Sheet(pv=2), casting, "e")
    assert (caster.pe, target.pv, fukai.die(target, "AGI").sides) == (1, 7, 8)
    assert fukai.die(fukai.end_effect(target, "e"), "AGI").sides == 6
    with pytest.raises(RuleError, match="not_enough_pe"):
        fukai.cast(caster, "s", roller=Scripted([5]))
