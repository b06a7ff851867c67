"""The campaign's spells: learning them, and when their effects end."""

import pytest

from campaigns.tables import dump_tables, load_tables
from rules import fukai
from tests.characters.creation.guide import answer, confirm, suggest
from tests.sessions.games.fukai.sheet.browsing import OpenForm, undo
from tests.sessions.games.fukai.travel.conftest import Road


@pytest.fixture
def cast(alice, hero):
    seer = hero(alice, "Obaba", pe=30, max_pe=30)

    def casting(spell, target=seer, **fields):
        alice.do("learn-spell", character=seer, row=spell)
        alice.do("cast", character=seer, spell=spell, target=target, **fields)

    casting.by = seer
    return casting


def fight(gm, alice, seer):
    gm.do("ask-initiative", characters=[seer])
    alice.do("initiative", character=seer, dice=[3, 4])
    gm.do("next-turn")


def test_a_spell_of_rounds_ends_after_its_own_number(gm, alice, cast):
    fight(gm, alice, cast.by)
    cast("tailwind")
    lasting = []
    for _ in range(3):
        gm.do("next-turn")
        lasting.append(list(gm.sheet(cast.by).effects))
    assert lasting == [["tailwind"], ["tailwind"], []]
    gm.do("undo-turn")
    assert list(gm.sheet(cast.by).effects) == ["tailwind"]


def test_a_fight_s_end_takes_its_spells_and_leaves_the_day_s(gm, alice, cast, ohmu):
    cast("tailwind")
    cast("forest_ear")
    fight(gm, alice, cast.by)
    cast("ohmu_hide")
    gm.do("show-character", character=ohmu)
    gm.do("cast", character=cast.by, spell="ohmu_hide", target=ohmu)
    gm.do("end-fight")
    assert (list(gm.sheet(cast.by).effects), gm.sheet(ohmu).effects) == (["forest_ear"], {})
    ended = [entry.facts.who.name for entry in alice.log if entry.kind == "fight-effect-ended"]
    assert ended == ["Obaba", "Obaba"]
    undo(gm)
    assert (len(gm.sheet(cast.by).effects), len(gm.sheet(ohmu).effects)) == (3, 1)


def test_a_hidden_fight_ends_nothing_on_a_player_s_sheet(gm, cast, ohmu):
    cast("ohmu_hide")
    gm.do("ask-initiative", others=[ohmu])
    gm.do("end-fight")
    assert list(gm.sheet(cast.by).effects) == ["ohmu_hide"]


@pytest.mark.parametrize("days_before", [0, 1])
def test_morning_ends_all_but_what_lasts_until_ended(gm, alice, cast, ohmu, days_before):
    for _ in range(days_before):
        gm.do("new-day")
    seer = cast.by
    alice.do("add-spell", character=seer, label="Curse", cost=1, attribute="ESP", steps=-1)
    (curse,) = gm.sheet(seer).spells
    alice.do("cast", character=seer, spell=curse)
    cast("tailwind")
    cast("forest_ear")
    gm.do("show-character", character=ohmu)
    gm.do("cast", character=seer, spell="forest_ear", target=ohmu)
    gm.do("new-day")
    assert (list(gm.sheet(seer).effects), gm.sheet(ohmu).effects) == ([curse], {})
    undo(gm)
    assert (len(gm.sheet(seer).effects), len(gm.sheet(ohmu).effects)) == (3, 1)


def test_on_the_road_a_day_s_spell_ends_with_the_night(gm, alice, bob, asbel, kushana):
    road = Road(gm, alice, bob, asbel, kushana)
    road.set_out()
    alice.do("learn-spell", character=asbel, row="forest_ear")
    alice.do("cast", character=asbel, spell="forest_ear")
    road.day(camp=None)
    assert fukai.die(road.sheets[0], "INS").sides == 8
    road.roll(kushana, [4, 5])
    assert fukai.die(road.sheets[0], "INS").sides == 6


def test_creation_offers_three_spells_to_the_magic_type_alone(alice):
    suggest(alice, "magic")
    four = ["firefly", "lullaby", "tailwind", "still_air"]
    assert "Too many spells" in answer(alice, "talents", spells=four).text
    answer(alice, "talents", spells=four[:3])
    answer(alice, "name", name="Obaba")
    assert sorted(confirm(alice).sheet.spells) == four[:3]
    suggest(alice, "magic")
    answer(alice, "type", type="attack")
    answer(alice, "name", name="Mito")
    assert confirm(alice).sheet.spells == {}


def test_tables_from_before_spells_get_the_stock_but_an_emptied_table_stays_empty(gm):
    tables = dump_tables(gm.campaign)
    load_tables(gm.campaign, tables | {"spells": []})
    assert dump_tables(gm.campaign)["spells"] == []
    load_tables(gm.campaign, {name: rows for name, rows in tables.items() if name != "spells"})
    assert dump_tables(gm.campaign) == tables
    assert len(tables["spells"]) == 12


def test_a_released_sheet_s_next_change_edits_none_of_its_spells(gm, alice, asbel):
    step = {"name": "Wind", "attribute": "AGI", "steps": 1}
    asbel.data |= {"spells": {"a": {**step, "cost": 2, "healing": None}}, "effects": {"a": step}}
    asbel.save()
    alice.do("purse", character=asbel, what="spend", coins=1)
    assert [change.path for change in alice.log[0].changes] == ["sheet/coins"]
    OpenForm(alice, "edit-spell", character=asbel.public_id, spell="a").send(until="morning")
    assert gm.sheet(asbel).spells["a"].until == "morning"
    undo(gm)
    assert gm.sheet(asbel).spells["a"].until == "ended"
