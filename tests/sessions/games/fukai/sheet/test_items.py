import pytest

from campaigns.refusals import Refusal
from rules import fukai
from rules.fukai import Item, Weapon
from sessions.games.fukai.sheet.bag import bag_of
from tests.sessions.games.fukai.sheet.browsing import OpenForm, last_entry, undo, words


def test_items_from_the_list_stack_and_are_used_up(gm, alice, asbel):
    alice.do("add-item", character=asbel, row="chiko_nuts", quantity=2)
    alice.do("add-item", character=asbel, row="chiko_nuts")
    assert "Chiko nuts ×2 → ×3" in last_entry(alice)
    with pytest.raises(Refusal):
        alice.do("remove-item", character=asbel, item="chiko_nuts", quantity=4)
    alice.do("remove-item", character=asbel, item="chiko_nuts", quantity=3)
    assert alice.sheet(asbel).items == {}
    undo(gm)
    assert alice.sheet(asbel).items["chiko_nuts"].quantity == 3


def test_a_stack_has_a_limit(alice, asbel):
    alice.do("add-item", character=asbel, row="knife", quantity=9999)
    with pytest.raises(Refusal, match="9999"):
        alice.do("add-item", character=asbel, row="knife")


def test_an_invented_weapon_has_all_that_was_written(alice, asbel):
    written = {"first": "DEX", "second": "INS", "damage": "DEX", "damage_bonus": 2}
    OpenForm(alice, "write-item", character=asbel.public_id).send(
        label="Harpoon", max_resistance=5, bonus=1, checks=["forage"], **written
    )
    [harpoon] = alice.sheet(asbel).items.values()
    weapon = Weapon("DEX", "INS", "DEX", 2)
    assert harpoon == Item(1, ("forage",), 5, weapon, name="Harpoon", max_resistance=5)


def test_editing_an_item_keeps_what_happened_to_it_meanwhile(gm, alice, asbel):
    alice.do("add-item", character=asbel, row="compass")
    mine, theirs = (
        OpenForm(person, "edit-item", character=asbel.public_id, item="compass")
        for person in (alice, gm)
    )
    gm.do("wear-item", character=asbel, item="compass")
    theirs.send(checks=["pilot"])
    mine.send(label="Old compass")
    item = alice.sheet(asbel).items["compass"]
    assert (item.name, item.resistance, item.checks) == ("Old compass", 2, ("pilot",))


def test_an_item_breaks_at_zero_and_is_repaired_up_to_new(alice, asbel):
    alice.do("add-item", character=asbel, row="padded_coat")
    for _ in range(3):
        alice.do("wear-item", character=asbel, item="padded_coat")
    assert "Padded coat breaks" in last_entry(alice)
    assert fukai.armour_of(alice.sheet(asbel)) == 0
    alice.do("repair-item", character=asbel, item="padded_coat", points=1)
    assert fukai.armour_of(alice.sheet(asbel)) == 1
    alice.do("repair-item", character=asbel, item="padded_coat", points=5)
    assert alice.sheet(asbel).items["padded_coat"].resistance == 3


def test_an_item_that_is_gone_says_so(alice, asbel):
    with pytest.raises(Refusal, match="no longer there"):
        alice.do("wear-item", character=asbel, item="compass")


def test_a_purse_never_goes_below_zero(alice, asbel):
    alice.do("purse", character=asbel, what="earn", coins=5)
    with pytest.raises(Refusal):
        alice.do("purse", character=asbel, what="spend", coins=106)
    alice.do("purse", character=asbel, what="spend", coins=105)
    assert alice.sheet(asbel).coins == 0


def test_part_of_a_stack_is_handed_over_and_handed_back_by_an_undo(gm, alice, asbel, kushana):
    alice.do("add-item", character=asbel, row="knife", quantity=3)
    alice.do("give-item", character=asbel, item="knife", to=kushana, quantity=2)
    assert "Asbel gives Kushana : Knife ×2" in last_entry(alice)
    assert [gm.sheet(c).items["knife"].quantity for c in (asbel, kushana)] == [1, 2]
    undo(gm)
    assert (gm.sheet(asbel).items["knife"].quantity, gm.sheet(kushana).items) == (3, {})


def test_nobody_takes_from_another_or_gives_to_themselves_or_to_the_unseen(
    alice, asbel, kushana, ohmu
):
    for giver, receiver in ((kushana, asbel), (asbel, asbel), (asbel, ohmu), ("bag", "bag")):
        with pytest.raises(Refusal):
            alice.do("give-coins", character=giver, to=receiver, coins=1)


def test_what_one_puts_in_the_bag_another_takes_out_once(gm, alice, bob, asbel, kushana):
    alice.do("give-coins", character=asbel, to="bag", coins=30)
    assert "30 coins" in words(bob.get("table").text)
    bob.do("give-coins", character="bag", to=kushana, coins=20)
    with pytest.raises(Refusal):
        alice.do("give-coins", character="bag", to=asbel, coins=20)
    assert (gm.sheet(asbel).coins, gm.sheet(kushana).coins, bag_of(gm.board).coins) == (70, 120, 10)
    undo(gm)
    undo(gm)
    assert (gm.sheet(asbel).coins, gm.sheet(kushana).coins, bag_of(gm.board).coins) == (100, 100, 0)


def test_a_change_to_the_bag_is_logged(gm, alice, asbel):
    alice.do("add-item", character="bag", row="tent")
    assert "Alice changes the party bag: gains Tent" in last_entry(gm)
    alice.do("wear-item", character="bag", item="tent")
    assert "Tent: resistance 3 → 2" in last_entry(gm)


def test_a_member_with_no_character_leaves_the_bag_alone(bob):
    with pytest.raises(Refusal):
        bob.do("add-item", character="bag", row="tent")


def test_a_gift_from_a_hidden_character_does_not_name_it(gm, alice, asbel, ohmu):
    gm.do("add-item", character=ohmu, row="ohmu_shell_armour")
    gm.do("give-item", character=ohmu, item="ohmu_shell_armour", to=asbel)
    assert "Asbel gains Ohmu shell armour" in last_entry(alice)
    assert (len(alice.log), ohmu.public_id in alice.get("table").text) == (2, False)
    undo(gm)
    assert (len(gm.sheet(ohmu).items), gm.sheet(asbel).items) == (1, {})
