import re
from dataclasses import fields, replace
from html import unescape

import pytest

from characters.fukai.changes import describe
from characters.fukai.sheet import SHEET
from characters.sheets import Delta
from rules import RuleError, fukai
from rules.fukai import Attribute, Effect, Item, Sheet, Spell, Status, Talent
from tests.sessions.games.fukai.sheet.browsing import words

LADEN = {
    "statuses": {"sick": Status(6), "gone": Status()},
    "raised": Attribute.AGI,
    "effects": {"wind": Effect(Attribute.INS, 2, "Second sight")},
    "talents": {"own": Talent(1, ("pilot", "gone"), "Wind rider")},
    "spells": {"balm": Spell("Balm", 2, healing=6)},
    "items": {
        "herb": Item(name="Herb", cures=("sick", "gone"), resistance=2, quantity=2),
        "sword": Item(name="Sword", weapon=fukai.Weapon(bonus=1)),
    },
    "levels_due": 1,
}


def page(person, character):
    return words(person.get("sheet", character.public_id).text)


def test_each_die_shows_as_it_stands_and_why(alice, hero):
    shown = page(alice, hero(alice, **LADEN))
    assert "d6 VIG Vigour" in shown
    assert "VIG d8 → d6 −1 Sick" in shown
    assert "AGI d8 → d8 +1 Top form , −1 Sick" in shown
    assert "INS d6 → d10 +2 Second sight" in shown
    assert "DEX d4 + INS d10" in shown


def test_a_status_says_what_ends_it_even_once_its_row_is_gone(alice, hero):
    shown = page(alice, hero(alice, **LADEN))
    assert "Sick (6) lowers VIG, AGI, DEX · ends at condition 6" in shown
    assert "Former status ignores condition" in shown


def test_an_empty_pool_brings_a_warning(alice, hero):
    assert "No PV left" not in page(alice, hero(alice, pv=1))
    assert "At 0 PV, the GM decides" in page(alice, hero(alice, pv=0))
    assert "No PE left" in page(alice, hero(alice, pe=0))


def test_every_link_of_a_sheet_opens_its_form(alice, hero, kushana):
    html = alice.get("sheet", hero(alice, **LADEN).public_id).text
    links = set(map(unescape, re.findall(r'hx-get="([^"]+)"', html)))
    assert any("common=notice" in link for link in links)
    assert [link for link in links if alice.client.get(link).status_code != 200] == []


def test_another_player_reads_the_sheet_without_its_buttons(alice, bob, hero):
    html = bob.get("sheet", hero(alice, **LADEN).public_id).text
    assert "Wind rider" in html
    assert "/do/" not in html


@pytest.mark.parametrize(
    ("path", "before", "after", "said"),
    [
        ("pv", 12, 9, "PV 12 → 9"),
        ("attributes/VIG", 6, 8, "VIG d6 → d8"),
        ("type", None, "magic", "type – → Magic"),
        ("condition", None, 7, "condition 7"),
        ("raised", "DEX", None, "DEX is no longer raised"),
        ("next_condition", 0, -1, "−1 to the next condition check"),
        ("statuses/k", None, {"difficulty": 4}, "X (4)"),
        ("statuses/k/difficulty", 4, 6, "X 4 → 6"),
        ("statuses/k", {"difficulty": 4}, None, "no longer X"),
        ("items/k", None, {"quantity": 3}, "gains X ×3"),
        ("items/k/resistance", 3, 2, "X: resistance 3 → 2"),
        ("items/k/resistance", 1, 0, "X breaks"),
        ("items/k/weapon/bonus", 1, 2, "X edited"),
        ("effects/k", None, {"attribute": "VIG", "steps": 1}, "X (VIG +1)"),
        ("spells/k", {"cost": 1}, None, "loses X"),
    ],
)
def test_a_change_is_put_in_words(path, before, after, said):
    assert describe(Delta(tuple(path.split("/")), before, after, "X")) == said


def test_no_part_of_a_sheet_changes_unsaid():
    lists = {"statuses", "talents", "items", "spells", "effects"}
    for name in {field.name for field in fields(Sheet)} - {"non_player"}:
        delta = Delta((name, "k"), {"a": 1}, None) if name in lists else Delta((name,), 1, 2)
        assert describe(delta), name


@pytest.mark.parametrize(
    "wrong",
    [
        {"pv": 13},
        {"attributes": {"AGI": 6}},
        {"condition": 10**12},
        {"effects": {"e": Effect(Attribute.AGI, 10**9)}},
        {"talents": {"t": Talent(name="x" * 101)}},
        {"items": {"i": Item(armour=-1)}},
        {"items": {"i": Item(max_resistance=4)}},
        {"statuses": {"sick": Status(0)}},
    ],
)
def test_a_sheet_that_no_play_could_produce_is_refused(wrong):
    sound = replace(Sheet(), **LADEN)
    SHEET.check(sound, fukai.STOCK)
    with pytest.raises(RuleError):
        SHEET.check(replace(sound, **wrong), fukai.STOCK)


def test_a_value_leads_to_the_entries_that_changed_it(alice, asbel):
    alice.do("purse", character=asbel, what="spend", coins=7)
    alice.do("adjust", character=asbel, what="lose_pv", amount=3)
    [link] = re.findall(r'href="([^"]+value=coins)"', alice.get("sheet", asbel.public_id).text)
    story = alice.client.get(link).text
    assert ("coins 100 → 93" in story, "PV 20 → 17" in story) == (True, False)
