from fractions import Fraction

import msgspec
import pytest

from rules import histoire_veritable as hv
from rules.dice import Scripted
from tests.rules.histoire_veritable.cast import brute, journalist
from tests.rules.refusals import refusal


def test_a_new_skill_appears_on_an_existing_sheet():
    tables = hv.Tables(skills=hv.STOCK.skills | {"hacking": hv.Skill(("INT", "RAP"), -5)})
    assert hv.score(journalist(), "hacking", tables) == 3


def test_a_gm_can_set_the_offset_of_twelve_that_the_original_lists():
    tables = hv.Tables(skills={"science": hv.Skill(("INT", "VOL", "PER"), -12)})
    assert hv.sheet_skills(journalist(), tables) == {"science": 0}


def test_a_sheet_survives_the_deletion_of_all_that_it_names():
    sheet = hv.equip(journalist(), ["blade"], "bulletproof_vest")
    bare = hv.Tables({"arts": hv.STOCK.skills["arts"]}, {}, {}, {})
    assert hv.sheet_skills(sheet, bare) == {"arts": 1}
    assert (hv.usable_weapons(sheet, bare), hv.protection(sheet, bare)) == ((), 0)


def test_a_gms_weapon_and_armour_are_used():
    taser = hv.Weapon(Fraction(2, 3), "down", skill="driving")
    tables = hv.Tables(weapons={"taser": taser}, armour={"coat": hv.Armour(2)})
    assert hv.damage(7, "taser", "coat", tables) == 2
    assert hv.attack_score(hv.quick_sheet("formidable"), "taser", tables) == 4


@pytest.mark.parametrize(
    ("row", "values", "reason"),
    [
        (hv.Skill, [()], "skill_without_characteristic"),
        (hv.Skill, [("INT", "INT")], "repeated_characteristic"),
        (hv.Skill, ["INT"], "bad_value"),
        (hv.Weapon, [0], "bad_multiplier"),
        (hv.Weapon, [1, "sideways"], "bad_value"),
        (hv.Armour, [-1], "out_of_range"),
        (hv.Profession, [{"law": 7}], "out_of_range"),
        (hv.Tables, [{"law": 3}], "bad_value"),
    ],
)
def test_a_senseless_row_is_refused(row, values, reason):
    with refusal(reason):
        row(*values)


def test_values_come_back_from_json_as_they_went():
    blow = hv.attack(journalist(), brute(), "blade", 3, roller=Scripted([1]))
    lead, finding = hv.search(hv.Lead({"a": hv.Detail(0, "Un nom")}), 6, roller=Scripted([1]))
    for value in (blow, lead, finding):
        assert msgspec.json.decode(msgspec.json.encode(value), type=type(value)) == value
