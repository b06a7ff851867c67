from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connections

from campaigns.refusals import Refusal
from sessions.frame.actions.performing import form_data, perform
from sessions.frame.actions.undoing import Undo
from sessions.games.fukai.days import today
from sessions.games.fukai.towns.services import Care, Repair, Sell
from tests.sessions.games.fukai.sheet.browsing import OpenForm, last_entry, undo
from tests.sessions.games.fukai.travel.conftest import Road


def quotes(person, action):
    return {(one.title, one.price): key for key, one in action(person.board).quotes.items()}


def test_a_purchase_is_paid_from_either_purse(gm, alice, asbel, town):
    gm.do("loot", loot="40 coins")
    alice.do("buy", character=asbel, good="tent")
    alice.do("buy", character=asbel, good="knife", quantity=2, purse="party")
    sheet = alice.sheet(asbel)
    assert (sheet.coins, town.bag.coins, sheet.items["knife"].quantity) == (72, 8, 2)
    assert "Asbel buys: Knife ×2 · 32 coins · party’s purse" in last_entry(alice)


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"good": "tent", "quantity": 4}, "3 left"),
        ({"good": "ceramic_sword", "quantity": 3}, "Not enough coins"),
        ({"good": "tent", "purse": "party"}, "Not enough coins"),
        ({"good": "ohmu_shell_armour"}, "no longer for sale"),
        ({"good": "tent", "quantity": 0}, "quantity"),
    ],
)
def test_a_refused_purchase_changes_nothing(alice, asbel, town, fields, reason):
    with pytest.raises(Refusal, match=reason):
        alice.do("buy", character=asbel, **fields)
    assert (alice.sheet(asbel), set(town.left.values())) == (asbel.sheet, {3})


def test_nobody_spends_another_player_s_coins(alice, kushana, town):
    with pytest.raises(Refusal, match="not available"):
        alice.do("buy", character=kushana, good="tent")


def test_a_price_that_changed_is_told_before_it_is_charged(alice, asbel, town):
    form = OpenForm(alice, "buy", good="tent")
    town.adjust(price_tent=60)
    assert "from 28 to 60 coins" in form.send().text
    assert alice.sheet(asbel).coins == 100
    form.send()
    assert alice.sheet(asbel).coins == 40


@pytest.mark.django_db(transaction=True)
def test_two_buyers_at_once_never_get_the_same_last_item(gm, alice, bob, asbel, kushana, town):
    town.adjust(stock_tent=1)
    start = Barrier(2)

    def buy(seat, character):
        start.wait()
        try:
            return perform(seat, "buy", form_data(character=character.public_id, good="tent"))
        except Refusal as refusal:
            return str(refusal.message)
        finally:
            connections.close_all()

    with ThreadPoolExecutor(2) as pool:
        answers = sorted(pool.map(buy, [alice.board.seat, bob.board.seat], [asbel, kushana]))
    assert answers == ["", "Too late: the last one has been sold."]
    sheets = sorted((gm.sheet(c).coins, len(gm.sheet(c).items)) for c in (asbel, kushana))
    assert sheets == [(72, 1), (100, 0)]


def test_a_purchase_is_undone_apart_from_another_s_and_gives_its_stock_back(
    gm, alice, bob, asbel, kushana, town
):
    alice.do("buy", character=asbel, good="tent")
    first = gm.log[0].id
    bob.do("buy", character=kushana, good="tent", quantity=2)
    town.adjust(price_tent=50)
    gm.do("close-market")
    gm.do("undo", event=first)
    assert (gm.sheet(asbel), gm.sheet(kushana).coins, town.left["Tent"]) == (asbel.sheet, 44, 1)


def test_undoing_a_restocking_takes_along_what_it_let_be_bought(
    gm, alice, bob, asbel, kushana, town
):
    alice.do("buy", character=asbel, good="tent", quantity=3)
    town.open(restock=True)
    event = gm.log[0].id
    bob.do("buy", character=kushana, good="tent")
    gm.do("undo", event=event, also=Undo(gm.board, query={"event": event}).fingerprint())
    assert (gm.sheet(kushana).items, town.left["Tent"]) == ({}, 0)


def test_a_sale_pays_half_and_is_refused_if_the_offer_has_moved(gm, alice, asbel, town):
    alice.do("add-item", character=asbel, row="tent", quantity=3)
    offer = quotes(alice, Sell)["Tent", 14]
    alice.do("sell", quote=offer, quantity=2, purse="party")
    assert (town.bag.coins, alice.sheet(asbel).items["tent"].quantity) == (28, 1)
    town.adjust(resale=25)
    with pytest.raises(Refusal, match="has changed"):
        alice.do("sell", quote=offer)


def test_the_bag_sells_for_the_bag_and_nobody_sells_another_s(gm, alice, kushana, town):
    gm.do("add-item", character=kushana, row="tent")
    gm.do("loot", loot="Knife")
    (offer,) = quotes(alice, Sell).values()
    alice.do("sell", quote=offer)
    assert (town.bag.items, town.bag.coins) == ({}, 8)


def test_a_repaired_piece_rejoins_its_stack(gm, alice, asbel, town):
    alice.do("add-item", character=asbel, row="knife", quantity=2)
    new = alice.sheet(asbel).items
    alice.do("wear-item", character=asbel, item="knife")
    alice.do("market-repair", quote=quotes(alice, Repair)["Knife", 2])
    assert (alice.sheet(asbel).items, alice.sheet(asbel).coins) == (new, 98)


def test_care_ends_every_status_where_there_is_a_healer(gm, alice, asbel, town):
    gm.do("inflict", character=asbel, status="sick")
    offer = quotes(alice, Care)["Asbel", 15]
    alice.do("market-care", quote=offer)
    assert (alice.sheet(asbel).statuses, alice.sheet(asbel).coins) == ({}, 85)
    undo(gm)
    town.adjust(care="")
    with pytest.raises(Refusal, match="does not offer"):
        alice.do("market-care", quote=offer)


def test_a_night_at_the_inn_rests_those_present_and_ends_the_day(gm, asbel, kushana, town):
    gm.do("affect", characters=[asbel, kushana], what="harm", pv=5, pe=5)
    gm.do("presence", present=[kushana])
    town.adjust(inn=7)
    OpenForm(gm, "market-night").send()
    pools = [(one.pv, one.pe, one.coins) for one in map(gm.sheet, (asbel, kushana))]
    assert (pools, today(gm.board).number) == ([(15, 3, 100), (6, 12, 93)], 1)


def test_a_journey_s_inn_takes_the_open_market_s_price(gm, alice, bob, asbel, kushana, town):
    road = Road(gm, alice, bob, asbel, kushana)
    road.set_out(("plain", 30, "Pejite", "on"), ("plain", 30))
    road.day(camp=None)
    town.open()
    town.adjust(inn=7)
    assert "Sleep at the inn (14 coins)" in road.page(gm)
    with pytest.raises(Refusal, match="On a journey"):
        gm.do("market-night", price=7)
    gm.do("inn")
    assert [sheet.coins for sheet in road.sheets] == [93, 93]


def test_a_market_closes_when_the_party_moves_on(gm, alice, bob, asbel, kushana, town):
    road = Road(gm, alice, bob, asbel, kushana)
    road.set_out(("plain", 90))
    road.morning()
    alice.do("buy", good="knife", character=asbel)
    road.roll(kushana, (4, 5))
    with pytest.raises(Refusal, match="The market is closed"):
        alice.do("buy", good="knife", character=asbel)
    undo(gm)
    alice.do("buy", good="knife", character=asbel)
