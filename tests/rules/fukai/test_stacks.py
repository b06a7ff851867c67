from dataclasses import replace

from rules import fukai
from rules.fukai.gear import restack

WHISTLE = fukai.Item(name="Whistle", bonus=1, checks=("notice",), quantity=3)


def carrying(item):
    return fukai.Sheet(items={"it": item})


def pieces(sheet):
    return sorted((item.resistance, item.quantity) for item in sheet.items.values())


def fumble(sheet):
    attempt = fukai.common_attempt(sheet, "notice")
    sheets, costs = fukai.pay_fumble({"me": sheet}, "me", attempt.item_in_use)
    return sheets["me"], costs


def test_a_fumble_breaks_one_whistle_of_three():
    sheet, costs = fumble(carrying(replace(WHISTLE, resistance=1, max_resistance=1)))
    assert pieces(sheet) == [(0, 1), (1, 2)]
    assert costs.broke
    assert sheet.items[costs.item].broken


def test_the_worn_piece_stays_in_use_until_it_breaks_and_then_a_spare_takes_over():
    sheet, story = carrying(WHISTLE), []
    for _ in range(4):
        sheet, _costs = fumble(sheet)
        story.append(pieces(sheet))
    assert story == [
        [(2, 1), (3, 2)],
        [(1, 1), (3, 2)],
        [(0, 1), (3, 2)],
        [(0, 1), (2, 1), (3, 1)],
    ]


def test_a_worn_piece_and_its_spares_give_one_bonus_even_if_both_are_claimed():
    sheet = fukai.wear(carrying(WHISTLE), "it")
    attempt = replace(fukai.common_attempt(sheet, "notice"), items=tuple(sheet.items))
    assert fukai.plan(sheet, attempt).bonus == 1


def test_a_worn_coat_and_its_spare_give_one_armour():
    assert fukai.armour_of(fukai.wear(carrying(replace(WHISTLE, armour=1)), "it")) == 1


def test_a_repaired_piece_goes_back_to_its_stack():
    sheet = fukai.wear(carrying(WHISTLE), "it")
    assert restack(fukai.repair(sheet, "it-2"), "it-2") == carrying(WHISTLE)
