import pytest

from campaigns.refusals import Refusal
from rules import fukai
from rules.fukai import Attribute, Spell
from tests.sessions.games.fukai.sheet.browsing import OpenForm, last_entry, undo

SPELLS = {"balm": Spell("Balm", 3, healing=6), "wind": Spell("Wind", 2, Attribute.AGI, 1)}


@pytest.fixture
def seer(alice, hero):
    return hero(alice, "Obaba", spells=SPELLS, pv=10)


def test_a_spell_is_written_edited_and_removed(alice, asbel):
    alice.do("add-spell", character=asbel, label="Calm", cost=1, attribute="ESP", steps=-1)
    [key] = alice.sheet(asbel).spells
    OpenForm(alice, "edit-spell", character=asbel.public_id, spell=key).send(healing=4)
    assert alice.sheet(asbel).spells == {key: Spell("Calm", 1, "ESP", -1, 4)}
    alice.do("remove-spell", character=asbel, spell=key)
    assert alice.sheet(asbel).spells == {}


def test_healing_costs_pe_and_gives_its_die_until_undone(gm, alice, seer):
    alice.do("cast", character=seer, spell="balm", dice=[4])
    assert "PE 8 → 5, PV 10 → 14" in last_entry(alice)
    undo(gm)
    assert gm.sheet(seer) == seer.sheet


def test_a_caster_reaches_every_spell_from_the_table_s_menu(alice, bob, seer, kushana):
    link = f'href="{alice.url("act", "cast")}"'
    assert (link in alice.get("table").text, link in bob.get("table").text) == (True, False)
    assert "spell=wind" in alice.get("act", "cast").text
    OpenForm(alice, "cast").send()
    assert alice.sheet(seer).pe == 5


def test_a_spell_beyond_the_caster_s_pe_is_refused(alice, hero):
    with pytest.raises(Refusal):
        alice.do("cast", character=hero(alice, spells=SPELLS, pe=2), spell="balm")


def test_a_step_lasts_until_it_is_ended_and_casting_again_renews_it(alice, bob, seer, kushana):
    for _ in range(2):
        alice.do("cast", character=seer, spell="wind", target=kushana)
    assert (fukai.die(bob.sheet(kushana), "AGI").sides, bob.sheet(seer).pe) == (6, 4)
    bob.do("end-effect", character=kushana, effect="wind")
    assert fukai.die(bob.sheet(kushana), "AGI").sides == 4
    assert "Wind ends" in last_entry(alice)


def test_a_blind_spell_is_paid_at_once_and_lands_at_its_reveal(gm, alice, seer):
    alice.do("cast", character=seer, spell="balm", visibility="blind", dice=[6])
    assert (gm.sheet(seer).pe, gm.sheet(seer).pv) == (5, 10)
    gm.do("reveal", event=gm.log[0].id)
    assert gm.sheet(seer).pv == 16


def test_players_learn_nothing_of_a_non_player_caster_s_energy(gm, alice, asbel, ohmu):
    gm.do("show-character", character=ohmu)
    gm.do("add-spell", character=ohmu, label="Golden touch", cost=7, healing=8)
    [key] = gm.sheet(ohmu).spells
    gm.do("cast", character=ohmu, spell=key, target=asbel, dice=[2])
    assert gm.sheet(ohmu).pe == 9
    assert (alice.log[0].facts.casting.spell.cost, alice.log[0].changes) == (0, ())


def test_a_spell_on_a_hidden_character_shows_only_its_cost(gm, alice, seer, ohmu):
    gm.do("cast", character=seer, spell="wind", target=ohmu)
    assert "Obaba PE 8 → 6 Details" in last_entry(alice)
    assert "Ohmu" not in alice.get("table").text
