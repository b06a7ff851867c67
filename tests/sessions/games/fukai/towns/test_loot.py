import pytest

from campaigns.refusals import Refusal
from sessions.games.fukai.sheet.bag import bag_of
from tests.sessions.games.fukai.sheet.browsing import last_entry, undo


@pytest.mark.parametrize(
    ("line", "coins", "items"),
    [
        ("30 coins, 2 tents, Silver locket.", 30, {("Tent", 2, 4), ("Silver locket", 1, 0)}),
        ("1,200 coins; 1 coin", 1201, set()),
        ("- 1\u202f000 pièces d’or\n- [[Tent|a shelter]] ×3\n- tent x 1", 1000, {("Tent", 4, 4)}),
        ("2x Bedroll,100 coins", 100, {("Bedroll", 2, 1)}),
        ("30 coins and a tent", 30, {("Tent", 1, 4)}),
        ("2 knives, 3 compasses, and one coin", 1, {("Knife", 2, 0), ("Compass", 3, 0)}),
        ("Rope and grapnel, a torn map", 0, {("Rope and grapnel", 1, 0), ("a torn map", 1, 0)}),
    ],
)
def test_loot_is_read_as_people_write_it_and_goes_to_the_bag(gm, line, coins, items):
    gm.do("loot", loot=line)
    bag = bag_of(gm.board)
    assert {(one.name, one.quantity, one.sleepers) for one in bag.items.values()} == items
    assert bag.coins == coins
    undo(gm)
    assert (bag_of(gm.board).items, bag_of(gm.board).coins) == ({}, 0)


@pytest.mark.parametrize(
    "line", [", ;", "Tent, 2d0 coins", "0 Tent", "9" * 900 + " coins", "a" * 101]
)
def test_loot_that_cannot_be_read_is_refused_whole(gm, line):
    with pytest.raises(Refusal, match="loot"):
        gm.do("loot", loot=line)
    assert not gm.log


def test_dice_in_loot_are_rolled_as_it_is_given_and_told(gm, alice):
    line = "2d6x10 coins, 1d4-1 knives, tent ×d4"
    assert "2d6*10 coins" in gm.get("act", "loot", loot=line).text
    gm.do("loot", [3, 4, 1, 2], loot=line)
    bag = bag_of(gm.board)
    assert (bag.coins, [(one.name, one.quantity) for one in bag.items.values()]) == (
        70,
        [("Tent", 2)],
    )
    assert "(2d6*10 = 70)" in last_entry(alice)


def test_coins_are_split_among_those_present_and_the_rest_stays(
    gm, alice, bob, asbel, kushana, hero
):
    away = hero(bob, "Mito")
    gm.do("presence", present=[asbel, kushana])
    gm.do("loot", loot="31 coins")
    alice.do("split-coins")
    assert [gm.sheet(one).coins for one in (asbel, kushana, away)] == [115, 115, 100]
    assert "15 coins each. Left in the bag: 1 coin." in last_entry(bob)
    with pytest.raises(Refusal, match="too few coins"):
        alice.do("split-coins")
    undo(gm)
    assert (bag_of(gm.board).coins, gm.sheet(asbel).coins) == (31, 100)
