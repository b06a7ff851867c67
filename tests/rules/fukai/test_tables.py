from dataclasses import replace

import pytest

from rules import RuleError, fukai
from rules.dice import Scripted, exact_odds
from rules.fukai import STOCK, Problem, Quality, Sheet, Status
from tests.rules.fukai.travellers import item


def test_the_stock_tables_are_sound_and_complete():
    fukai.validate_tables(STOCK)
    sizes = map(len, (STOCK.checks, STOCK.talents, STOCK.equipment, STOCK.problems))
    assert list(sizes) == [16, 12, 20, 20]
    for gear in (*STOCK.talents.values(), *STOCK.equipment.values()):
        assert set(gear.checks) <= set(STOCK.checks)
    assert {gear.resistance for gear in STOCK.equipment.values()} == {1, 3, 5}
    assert [row.value for row in STOCK.difficulties.values()] == [4, 5, 7, 9, 12, 15, 18]
    assert [row.pace for row in STOCK.transports.values()] == [30, 50, 40, 150, 300]


@pytest.mark.parametrize(
    ("bands", "reason"),
    [
        ([], "quality_empty"),
        ([(None, 0), (0, None)], "quality_overlap"),
        ([(None, None), (1, 2)], "quality_overlap"),
        ([(None, 0), (2, None)], "quality_gap"),
        ([(None, 0), (3, 1)], "quality_reversed"),
        ([(0, None)], "quality_no_bottom"),
        ([(None, 0)], "quality_no_top"),
    ],
)
def test_a_quality_table_covers_every_margin_once(bands, reason):
    with pytest.raises(RuleError, match=reason):
        fukai.validate_qualities({str(band): Quality(*band) for band in bands})


@pytest.mark.parametrize("points", [22, 37, 50])
def test_points_that_six_dice_cannot_make_are_refused(points):
    with pytest.raises(RuleError, match="unreachable_points"):
        fukai.validate_creation(fukai.Creation(points))


def test_problems_are_drawn_by_weight_among_those_that_fit():
    problems = {
        "anywhere": Problem(),
        "mud": Problem(("marsh",), 3),
        "sand": Problem(("desert",), 9),
        "never": Problem(weight=0),
    }
    tables = replace(STOCK, problems=problems)
    drawn = exact_odds(lambda roller: fukai.draw_problem("marsh", tables, roller=roller))
    assert drawn == {"anywhere": 0.25, "mud": 0.75}
    with pytest.raises(RuleError, match="no_problem_fits"):
        fukai.draw_problem("marsh", replace(STOCK, problems={}), roller=Scripted([]))


def test_a_problem_lands_its_costs_and_wears_the_item_of_its_check():
    sheet = Sheet(pv=2, items={"boots": item("walking_boots"), "mask": item("miasma_mask")})
    problem = replace(STOCK.problems["torn_mask"], pv=3, pe=1)
    assert fukai.plan(sheet, fukai.problem_attempt(sheet, problem)).bonus == 1
    after, costs = fukai.suffer_problem(sheet, problem)
    assert (after.pv, after.pe, after.statuses) == (0, 11, {"poisoned": Status(8)})
    assert (after.items["mask"].resistance, costs.pv, costs.item) == (2, 2, "mask")
    assert fukai.problem_attempt(sheet, Problem()) is None
