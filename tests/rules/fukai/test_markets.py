from dataclasses import replace

import pytest

from rules import RuleError, fukai
from rules.fukai import STOCK, Bag, Good, Market, Sheet

ROWS = STOCK.equipment


@pytest.mark.parametrize(
    ("key", "price"),
    [
        ("spyglass", 7),
        ("miasma_mask", 14),
        ("tent", 28),
        ("ceramic_sword", 36),
        ("ohmu_shell_armour", 78),
        ("antidote_herb", 10),
    ],
)
def test_a_usual_price_follows_the_rules_page(key, price):
    assert fukai.usual_price(ROWS[key]) == price


def test_a_larger_place_sells_more():
    village, town, city = (fukai.usual_market(size) for size in fukai.Settlement)
    assert set() < village.goods.keys() < town.goods.keys() < city.goods.keys() == ROWS.keys()
    assert [(one.inn, one.goods["knife"].stock) for one in (village, town, city)] == [
        (5, 2),
        (10, 3),
        (20, None),
    ]


def test_nobody_buys_more_than_is_left():
    market = Market({"tent": Good(28, stock=3)})
    assert fukai.purchase_price(market, "tent", 2, sold=1) == 56
    for quantity, sold, reason in ((3, 1, "short_stock"), (1, 3, "sold_out"), (1, 4, "sold_out")):
        with pytest.raises(RuleError) as refused:
            fukai.purchase_price(market, "tent", quantity, sold=sold)
        assert refused.value.reason == reason


@pytest.mark.parametrize(("resistance", "here", "elsewhere"), [(3, 20, 14), (2, 13, 9), (0, 0, 0)])
def test_resale_is_a_share_of_the_local_price_by_the_resistance_left(resistance, here, elsewhere):
    tent = replace(fukai.new_item(ROWS["tent"]), resistance=resistance)
    assert fukai.resale_price(Market({"tent": Good(40)}, resale=50), "tent", tent) == here
    assert fukai.resale_price(Market(resale=50), "tent", tent) == elsewhere


def test_a_repair_is_paid_for_each_point_of_each_piece():
    tents = replace(fukai.new_item(ROWS["tent"], 2), resistance=1)
    assert fukai.repair_price(Market(repair=3), tents) == 12


def test_a_split_makes_and_loses_no_coin():
    party = {who: Sheet(coins=1) for who in "abc"}
    for coins in range(3, 12):
        bag, richer, share = fukai.split_coins(Bag(coins=coins), party)
        assert {sheet.coins for sheet in richer.values()} == {1 + share}
        assert (bag.coins + 3 * share, bag.coins < 3) == (coins, True)
    for bag, among in ((Bag(coins=2), party), (Bag(coins=9), {})):
        with pytest.raises(RuleError):
            fukai.split_coins(bag, among)
