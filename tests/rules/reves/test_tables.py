import msgspec
import pytest

from rules import reves
from tests.rules.refusals import refusal
from tests.rules.reves.cast import GRID, someone, totals


def test_a_gms_values_replace_every_house_default():
    tables = reves.Tables(
        thresholds=reves.STOCK.thresholds | {"good": reves.Thresholds(11, 9, 7, 5)},
        damage=reves.STOCK.damage | {"ranged_weapon": 5},
        protection={"protection": 3, "heavy_protection": 4},
        health=dict.fromkeys(GRID, "excellent"),
        solidity={"individual_vehicle": "weak", "collective_vehicle": "good"},
    )
    sheet = reves.quick_sheet(
        advantages=["individual_vehicle", "ranged_weapon", "protection"], tables=tables
    )
    assert (sheet.health, sheet.vehicle("1").solidity) == ("excellent", "weak")
    assert reves.check("good", "hard", roller=totals(7), tables=tables).success
    shot = reves.roll_attack(reves.ranged(sheet, sheet, tables=tables), roller=totals(2))
    assert reves.land_attack(shot, sheet, sheet, tables).defender.health == "average"


@pytest.mark.parametrize(
    ("table", "rows", "reason"),
    [
        ("thresholds", {}, "missing_row"),
        ("damage", {"laser": 1}, "bad_value"),
        ("protection", {"protection": -1, "heavy_protection": 2}, "out_of_range"),
        ("solidity", {"individual_vehicle": "fine", "collective_vehicle": "good"}, "bad_value"),
    ],
)
def test_an_incomplete_or_senseless_table_is_refused(table, rows, reason):
    with refusal(reason):
        reves.Tables(**{table: rows})


def test_a_grid_out_of_order_is_refused():
    with refusal("out_of_range"):
        reves.Thresholds(13, 9, 7, 5)
    with refusal("threshold_rises_with_difficulty", difficulty="hard"):
        reves.Thresholds(9, 7, 8, 3)
    with refusal("threshold_falls_with_rating", rating="good", difficulty="medium"):
        reves.Tables(reves.STOCK.thresholds | {"good": reves.Thresholds(10, 6, 6, 4)}).check_grid()


def test_values_come_back_from_json_as_they_went():
    sheet = someone("individual_vehicle", "contact_weapon")
    blow = reves.land_attack(
        reves.roll_attack(reves.contact(sheet, sheet), roller=totals(2, 9)), sheet, sheet
    )
    for value in (blow, reves.STOCK, reves.evade("good", "good", "far", 2, roller=totals(7, 5))):
        assert msgspec.json.decode(msgspec.json.encode(value), type=type(value)) == value
