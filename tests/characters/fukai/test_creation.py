import pytest

from rules.fukai import Item, Talent
from tests.characters.creation.guide import answer, confirm, figures, suggest

DICE = {"AGI": 6, "DEX": 6, "ESP": 8, "INS": 6, "INT": 6, "VIG": 4}


@pytest.mark.parametrize(
    ("kind", "pv", "pe"), [("attack", "12", "16"), ("technique", "8", "16"), ("magic", "8", "20")]
)
def test_pv_and_pe_follow_the_dice_and_the_type(alice, kind, pv, pe):
    answer(alice, "type", type=kind)
    shown = figures(answer(alice, "attributes", preview=1, **DICE))
    assert shown == {"Points left": "0", "PV": pv, "PE": pe}


@pytest.mark.parametrize("wrong", [{"AGI": 4}, {"AGI": 8}, {"AGI": 10, "DEX": 4, "INS": 4}])
def test_attributes_take_exactly_36_points_in_dice_from_4_to_8(alice, wrong):
    answer(alice, "type", type="magic")
    assert answer(alice, "attributes", **DICE | wrong).status_code == 422


def test_an_invented_talent_counts_against_the_two(alice):
    suggest(alice, "magic")
    refused = answer(alice, "talents", talents=["mechanic", "herbalist"], talents_0="Singer")
    assert (refused.status_code, figures(refused)) == (422, {"Talents": "3 / 2", "Spells": "0 / 3"})


def test_a_character_is_built_step_by_step_from_lists_and_from_nothing(alice):
    answer(alice, "type", type="magic")
    answer(alice, "attributes", **DICE)
    answer(alice, "talents", talents=["mechanic"], talents_1="Singer", talents_1_check="negotiate")
    answer(alice, "equipment", equipment=["tent"], equipment_0="Doll", equipment_0_resistance=1)
    answer(alice, "name", name="Lastelle")
    sheet = confirm(alice).sheet
    assert (sheet.attributes, sheet.type, sheet.coins, sheet.level) == (DICE, "magic", 100, 1)
    assert sheet.talents.keys() == {"mechanic", "talents_1"}
    assert sheet.talents["talents_1"] == Talent(1, ("negotiate",), "Singer")
    assert sheet.items["equipment_0"] == Item(resistance=1, max_resistance=1, name="Doll")
    assert sheet.items["tent"].sleepers == 4


@pytest.mark.parametrize("kind", ["attack", "technique", "magic"])
def test_each_suggested_build_is_a_whole_character(alice, kind):
    suggest(alice, kind)
    answer(alice, "name", name="Mito")
    sheet = confirm(alice).sheet
    assert (sheet.type, sum(sheet.attributes.values()), len(sheet.talents)) == (kind, 36, 2)
