from itertools import product

import pytest

from rules import histoire_veritable as hv
from rules.dice import Seeded
from tests.rules.histoire_veritable.cast import HOBBIES, JOURNALIST, journalist
from tests.rules.refusals import refusal

SKILLS = [
    "law",
    "economics",
    "politics",
    "history",
    "arts",
    "eloquence",
    "weapons",
    "unarmed",
    "resourcefulness",
    "driving",
    "athletics",
    "science",
]


def test_the_journalist_of_the_worked_example_has_his_twelve_scores():
    expected = dict(zip(SKILLS, [2, 2, 3, 4, 2, 3, 0, 0, 1, 2, 0, 2], strict=True))
    assert hv.skills(JOURNALIST, profession="journalist") == expected
    expected |= {"weapons": 2, "law": 3, "politics": 4, "athletics": 1}
    assert hv.skills(JOURNALIST, profession="journalist", hobbies=HOBBIES) == expected
    assert hv.sheet_skills(journalist()) == expected
    assert journalist().pv == 4


def test_each_base_sums_its_own_characteristics():
    values = {"FOR": 6, "RAP": 3, "END": 2, "INT": 5, "VOL": 1, "PER": 4}
    assert hv.skills(values) == dict(zip(SKILLS, [2, 2, 3, 4, 2, 2, 1, 3, 3, 3, 2, 1], strict=True))


@pytest.mark.parametrize(
    ("profession", "bonuses"),
    [
        ("detective", "000002202000"),
        ("lawyer", "301002000002"),
        ("police", "200000200010"),
        ("journalist", "111112000000"),
        ("historian", "011210000002"),
    ],
)
def test_a_negative_base_counts_as_zero_before_the_profession_adds(profession, bonuses):
    scores = hv.skills(dict.fromkeys(JOURNALIST, 1), profession)
    assert "".join(str(scores[key]) for key in SKILLS) == bonuses


def test_a_skill_stops_at_six_and_its_sum_says_so():
    total = hv.skill_sums(JOURNALIST | {"INT": 6}, "historian")["history"]
    assert (total.terms, total.offset, total.profession) == ((("INT", 6),), -1, 2)
    assert (total.base, total.score, total.capped, total.room) == (5, 6, True, 0)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"FOR": 1}, "characteristic_points_left"),
        ({"FOR": 3}, "too_many_characteristic_points"),
        ({"FOR": 0, "END": 5}, "out_of_range"),
        ({"INT": 7, "VOL": 1}, "out_of_range"),
        ({"FOR": "2"}, "bad_value"),
        ({"FOR": True}, "bad_value"),
        ({"LUCK": 1}, "bad_value"),
    ],
)
def test_characteristics_are_twenty_points_from_one_to_six(change, reason):
    with refusal(reason):
        hv.create(JOURNALIST | change, "journalist", beauty=1)


def test_points_left_count_a_partial_spread():
    assert hv.points_left({"FOR": 6, "INT": 5}) == 9
    assert hv.hobby_points_left({"law": 2}) == 3
    with refusal("missing_characteristic", characteristic="RAP"):
        hv.check_characteristics({"FOR": 6})


@pytest.mark.parametrize(
    ("hobbies", "reason"),
    [
        (HOBBIES | {"arts": 1}, "too_many_hobby_points"),
        ({"history": 3}, "skill_past_six"),
        ({"law": -1}, "out_of_range"),
        ({"magic": 1}, "unknown_skill"),
        (["law"], "bad_value"),
    ],
)
def test_hobbies_are_five_points_that_take_no_skill_past_six(hobbies, reason):
    with refusal(reason):
        hv.skills(JOURNALIST, "journalist", hobbies)


def test_a_hobby_may_reach_six_and_an_earlier_step_rechecks_it():
    assert hv.skills(JOURNALIST, "journalist", {"history": 2})["history"] == 6
    with refusal("skill_past_six", skill="history", room=1):
        hv.create(JOURNALIST, "historian", {"history": 2}, beauty=1)


def test_a_profession_comes_from_the_tables():
    with refusal("unknown_profession"):
        hv.create(JOURNALIST, "wizard", beauty=1)


@pytest.mark.parametrize(("end", "vol", "pv"), [(1, 1, 1), (1, 2, 2), (3, 4, 4), (6, 6, 6)])
def test_pv_are_half_of_endurance_and_will_rounded_up(end, vol, pv):
    assert hv.max_pv(JOURNALIST | {"END": end, "VOL": vol}) == pv


def test_beauty_is_one_six_sided_die():
    assert {hv.roll_beauty(Seeded(seed)) for seed in range(60)} == {1, 2, 3, 4, 5, 6}


@pytest.mark.parametrize(
    ("pv", "end", "left"), [(4, 1, 3), (4, 6, 5), (2, 6, 3), (2, 1, 1), (1, 1, 1), (0, 6, 0)]
)
def test_pv_move_with_their_maximum_and_an_edit_neither_kills_nor_revives(pv, end, left):
    assert hv.with_characteristics(hv.set_pv(journalist(), pv), {"END": end}).pv == left


@pytest.mark.parametrize("pv", range(5))
def test_putting_the_scores_back_puts_the_pv_back(pv):
    sheet = start = hv.set_pv(journalist(), pv)
    for end, vol in product(range(1, 7), repeat=2):
        sheet = hv.with_characteristics(sheet, {"END": end, "VOL": vol})
        assert sheet.pv <= sheet.max_pv
        assert hv.with_characteristics(sheet, start.characteristics) == start


@pytest.mark.parametrize(("amount", "pv"), [(1, 3), (9, 4)])
def test_healing_counts_while_the_maximum_is_lowered(amount, pv):
    feeble = hv.with_characteristics(hv.set_pv(journalist(), 2), {"END": 1, "VOL": 1})
    assert hv.with_characteristics(hv.heal(feeble, amount), {"END": 3, "VOL": 4}).pv == pv


@pytest.mark.parametrize("profession", [*hv.STOCK.professions, "boxer", "idler"])
def test_every_profession_has_a_legal_suggestion_that_spends_everything(profession):
    own = {"boxer": hv.Profession({"unarmed": 2, "gone": 1}), "idler": hv.Profession()}
    tables = hv.Tables(professions=hv.STOCK.professions | own)
    build = hv.suggested_build(profession, tables)
    sheet = hv.create(build.characteristics, profession, build.hobbies, beauty=1, tables=tables)
    assert sum(sheet.hobbies.values()) == 5
    assert sheet.pv >= 3


def test_a_quick_sheet_is_free_of_budgets():
    thug = hv.quick_sheet(
        "formidable", skills={"weapons": 6, "law": 6}, weapons=["blade"], armour="leather_jacket"
    )
    assert (thug.pv, hv.score(thug, "weapons"), hv.score(thug, "law")) == (5, 6, 6)
    assert (hv.usable_weapons(thug), hv.protection(thug)) == (("fists", "blade"), 1)
