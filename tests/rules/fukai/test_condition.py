from dataclasses import replace

import pytest

from rules import RuleError, fukai
from rules.fukai import Effect, Sheet, Status
from tests.rules.fukai.travellers import item


def test_a_die_steps_along_its_ladder_and_stops_at_the_ends():
    assert [fukai.step(*move) for move in ((12, -1), (12, 1), (4, -1), (4, 3))] == [10, 12, 4, 10]


def test_steps_are_summed_then_clamped_once():
    sheet = replace(fukai.non_player(12), raised="VIG", statuses={"poisoned": Status(4)})
    die = fukai.die(sheet, "VIG")
    assert die.sides == 12
    assert [(s.source, s.value) for s in die.steps] == [("condition", 1), ("status", -1)]


@pytest.mark.parametrize(
    ("statuses", "dice"),
    [
        ("injured", [6, 6, 8, 8, 8, 8]),
        ("poisoned", [8, 8, 8, 8, 8, 6]),
        ("sick", [6, 6, 8, 8, 8, 6]),
        ("weary", [8, 8, 6, 8, 8, 8]),
        ("overexcited", [8, 8, 8, 6, 6, 8]),
        ("shocked", [8, 8, 6, 6, 6, 8]),
        ("sick injured", [4, 4, 8, 8, 8, 6]),
    ],
)
def test_statuses_lower_their_attributes_and_add_up(statuses, dice):
    sheet = replace(fukai.non_player(8), statuses=dict.fromkeys(statuses.split(), Status(4)))
    assert [die.sides for die in fukai.current_dice(sheet)] == dice


def test_the_morning_check_loses_yesterdays_raise_but_keeps_statuses_and_spells():
    sheet = Sheet(
        raised="VIG", statuses={"weary": Status(4)}, effects={"e": Effect("VIG")}, next_condition=-1
    )
    planned = fukai.plan(sheet, fukai.common_attempt(sheet, "condition"))
    assert (planned.sides, planned.bonus) == ((8, 4), -1)
    after, _ = fukai.set_condition(sheet, 7)
    assert (after.condition, after.raised, after.next_condition) == (7, None, 0)


@pytest.mark.parametrize(
    ("total", "may_raise", "must_suffer"),
    [(11, True, False), (10, False, False), (3, False, False), (2, False, True), (1, False, True)],
)
def test_a_high_or_low_condition_brings_a_choice(total, may_raise, must_suffer):
    sheet, _ = fukai.set_condition(Sheet(), total)
    assert (sheet.may_raise, sheet.must_suffer) == (may_raise, must_suffer)


def test_a_raise_is_chosen_once_and_leaves_the_maxima_alone():
    sheet = fukai.choose_raise(fukai.set_condition(Sheet(), 11)[0], "VIG")
    assert (fukai.die(sheet, "VIG").sides, sheet.max_pv) == (8, 12)
    with pytest.raises(RuleError, match="no_choice_pending"):
        fukai.choose_raise(fukai.lift_condition(sheet)[0], "AGI")


def test_the_worn_out_pick_one_of_four_statuses_at_four():
    sheet, _ = fukai.set_condition(Sheet(), 2)
    assert fukai.choosing({"a": sheet, "b": Sheet()}) == ("a",)
    assert fukai.choose_status(sheet, "weary")[0].statuses == {"weary": Status(4)}
    with pytest.raises(RuleError, match="bad_value"):
        fukai.choose_status(sheet, "sick")


@pytest.mark.parametrize(("exceed", "ended"), [(False, ("sick", "weary")), (True, ("weary",))])
def test_reaching_the_difficulty_cures_unless_the_campaign_asks_for_more(exceed, ended):
    suffered = {"weary": Status(5), "sick": Status(6), "injured": Status(7), "shocked": Status()}
    tables = replace(fukai.STOCK, exceed_to_cure=exceed)
    sheet, morning = fukai.set_condition(Sheet(statuses=suffered), 6, tables)
    assert (morning.ended, set(sheet.statuses)) == (ended, set(suffered) - set(ended))


@pytest.mark.parametrize(
    ("condition", "difficulty", "holds"),
    [(6, 6, False), (5, 6, True), (None, 1, True), (20, None, True)],
)
def test_todays_condition_shrugs_off_what_it_would_cure(condition, difficulty, holds):
    sheet, report = fukai.inflict(Sheet(condition=condition), "sick", difficulty)
    assert ("sick" in sheet.statuses, report.hold == "shrugged_off") == (holds, not holds)


@pytest.mark.parametrize(
    ("old", "new", "kept"), [(4, 8, 8), (8, 4, 8), (8, None, None), (None, 8, None)]
)
def test_the_same_status_twice_keeps_the_higher_difficulty(old, new, kept):
    sheet, _ = fukai.inflict(Sheet(statuses={"sick": Status(old)}), "sick", new)
    assert sheet.statuses == {"sick": Status(kept)}


def test_a_plant_ends_what_it_treats_and_a_town_the_rest():
    suffered = {"poisoned": Status(), "weary": Status(9)}
    sheet = Sheet(statuses=suffered, items={"herb": item("antidote_herb", 2)}, coins=5)
    sheet, ended = fukai.use_plant(sheet, "herb")
    assert (ended, set(sheet.statuses), sheet.items["herb"].quantity) == (
        ("poisoned",),
        {"weary"},
        1,
    )
    with pytest.raises(RuleError, match="nothing_to_cure"):
        fukai.use_plant(sheet, "herb")
    cared, _ = fukai.town_care(sheet, 3)
    assert (cared.statuses, cared.coins) == ({}, 2)
