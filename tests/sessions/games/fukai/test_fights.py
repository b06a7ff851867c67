from dataclasses import replace

import pytest

from campaigns.refusals import Refusal
from rules import fukai
from sessions.frame.requests.state import Request
from tests.factories import make_character
from tests.sessions.features.fights.tracking import panel
from tests.sessions.games.fukai.pending import answer, request_id

RIFLE = fukai.Item(name="Rifle", weapon=fukai.Weapon("DEX", "INS", "DEX", 2))
COAT = fukai.Item(name="Coat", armour=1)


@pytest.fixture
def guard(gm):
    """In sight: d6 everywhere, 30 PV, armour 2."""
    sheet = replace(fukai.non_player(6), pv=30, max_pv=30, natural_armour=2)
    return make_character(gm.board.seat, "Guard", sheet, npc=True)


def order(person):
    return [(place.name, place.total) for place in panel(person)["places"]]


def turn(person):
    shown = panel(person)
    return shown["round"], *(place.name for place in [shown["current"]] if place)


class TestInitiative:
    @pytest.fixture(autouse=True)
    def fight(self, gm, alice, bob, asbel, kushana, ohmu, guard):
        fighters = {"characters": [asbel, kushana], "others": [ohmu, guard]}
        gm.do("ask-initiative", dice=[4, 4, 2, 3], **fighters)
        answer(alice, asbel, dice=[5, 5])
        bob.do("initiative", dice=[2, 2])

    def test_the_highest_goes_first_and_technique_adds_one(self, gm):
        assert order(gm) == [("Asbel", 10), ("Ohmu", 8), ("Kushana", 5), ("Guard", 5)]
        assert gm.board.all(Request) == []

    def test_a_hidden_fighter_leaves_no_gap_for_players(self, alice, ohmu):
        assert order(alice) == [("Asbel", 10), ("Kushana", 5), ("Guard", 5)]
        assert ohmu.public_id not in alice.get("table").text

    def test_turns_go_round(self, gm):
        turns = []
        for _ in range(5):
            gm.do("next-turn")
            turns.append(turn(gm))
        assert turns == [(1, "Asbel"), (1, "Ohmu"), (1, "Kushana"), (1, "Guard"), (2, "Asbel")]

    def test_a_hidden_fighters_turn_sends_players_nothing(self, gm, alice):
        gm.do("next-turn")
        screen = alice.screen()
        screen.receive()
        gm.do("next-turn")
        assert screen.receive() == ""
        assert turn(alice) == (1, "Asbel")

    def test_the_round_goes_on_when_the_acting_fighter_leaves(self, gm, ohmu):
        gm.do("next-turn")
        gm.do("next-turn")
        gm.campaign.characters.filter(pk=ohmu.pk).update(retired=True)
        gm.do("next-turn")
        assert turn(gm) == (1, "Kushana")

    def test_a_player_rolls_once_a_fight(self, gm, alice, guard):
        with pytest.raises(Refusal, match="already has a place"):
            alice.do("initiative")
        gm.do("end-fight")
        assert panel(gm) is None
        gm.do("ask-initiative", others=[guard], dice=[1, 2])
        alice.do("initiative", dice=[2, 4])
        assert order(alice) == [("Asbel", 6), ("Guard", 3)]

    def test_nobody_concentrates_on_it(self, gm, asbel):
        with pytest.raises(Refusal):
            gm.do("initiative", character=asbel, concentration="energy")

    def test_an_attack_must_reach_the_targets_initiative(self, gm, alice, guard):
        alice.do("attack", target=guard, difficulty=2, dice=[2, 2])
        assert gm.sheet(guard).pv == 30
        alice.do("attack", target=guard, dice=[2, 3, 6])
        assert gm.sheet(guard).pv == 30 - (6 + 1 - 2)

    def test_the_gm_may_set_another_difficulty(self, gm, asbel, guard):
        gm.do("attack", character=guard, target=asbel, difficulty=4, dice=[2, 2, 3])
        assert gm.sheet(asbel).pv == 17


class TestAttacks:
    def test_a_weapon_names_the_dice_and_adds_its_bonus(self, gm, alice, hero, guard):
        hero(alice, items={"rifle": RIFLE})
        alice.do("attack", weapon="rifle", target=guard, difficulty=7, dice=[4, 4, 5])
        assert alice.log[0].facts.throw.result.dice == (6, 6)
        assert gm.sheet(guard).pv == 30 - (5 + 2 + 1 - 2)

    def test_a_critical_rolls_damage_twice_and_armour_counts_once(self, gm, alice, hero, guard):
        hero(alice, items={"rifle": RIFLE})
        alice.do("attack", weapon="rifle", target=guard, difficulty=20, dice=[6, 6, 5, 1])
        assert gm.sheet(guard).pv == 30 - ((5 + 3) + (1 + 3) - 2)

    def test_armour_never_heals(self, gm, alice, hero, guard):
        asbel = hero(alice, pv=10, items={"coat": COAT, "plate": replace(COAT, armour=3)})
        gm.do("attack", character=guard, target=asbel, difficulty=4, dice=[3, 3, 2])
        assert gm.sheet(asbel).pv == 10

    def test_a_fumble_wears_the_weapon(self, alice, hero, guard):
        asbel = hero(alice, items={"rifle": RIFLE})
        alice.do("attack", weapon="rifle", target=guard, difficulty=2, dice=[1, 1])
        assert alice.sheet(asbel).items["rifle"].resistance == 2

    def test_players_do_not_learn_a_non_players_armour_or_life(self, alice, asbel, guard):
        alice.do("attack", target=guard, difficulty=4, dice=[3, 3, 6])
        entry = alice.log[0]
        assert (entry.facts.damage.armour, entry.facts.damage.total, entry.changes) == (0, 7, ())
        assert "before armour" in alice.get("table").text

    def test_players_do_not_learn_a_non_players_gear(self, gm, alice, asbel):
        knack = fukai.Talent(name="Sniper", checks=("attack",))
        sheet = replace(fukai.non_player(6), items={"rifle": RIFLE}, talents={"sniper": knack})
        foe = make_character(gm.board.seat, "Foe", sheet, npc=True)
        gm.do("attack", character=foe, weapon="rifle", target=asbel, difficulty=7, dice=[3, 3, 2])
        assert gm.sheet(asbel).pv == 16
        seen = str(alice.log[0].data).lower()
        assert "rifle" not in seen
        assert "sniper" not in seen

    def test_a_hidden_attackers_blow_lands_when_the_gm_applies_it(self, gm, alice, asbel, ohmu):
        gm.do("attack", character=ohmu, target=asbel, difficulty=4, dice=[3, 3, 5])
        assert gm.sheet(asbel).pv == 20
        gm.do("reveal", event=gm.log[0].id, how="apply")
        assert gm.sheet(asbel).pv == 15
        assert "Ohmu" not in alice.get("table").text

    def test_a_target_without_initiative_needs_a_difficulty(self, alice, asbel, guard):
        response = alice.post("act", "attack", target=guard.public_id)
        assert list(response.context["form"].errors) == ["difficulty"]

    def test_a_player_cannot_aim_at_a_hidden_character(self, alice, asbel, ohmu):
        assert "Ohmu" not in alice.get("act", "attack").text
        with pytest.raises(Refusal):
            alice.do("attack", target=ohmu, difficulty=4)

    def test_real_dice_give_the_damage_too(self, campaign, gm, alice, asbel, guard):
        campaign.typed_dice = True
        campaign.save(update_fields=["typed_dice"])
        with pytest.raises(Refusal, match="d8"):
            alice.do("attack", target=guard, difficulty=4, faces="3 3")
        alice.do("attack", target=guard, difficulty=4, faces="3 3 8")
        assert gm.sheet(guard).pv == 23

    def test_the_form_takes_up_a_new_attackers_weapon(self, gm, alice, hero, guard):
        asbel = hero(alice, items={"rifle": RIFLE})
        drawn = gm.get("act", "attack", character=guard.public_id).context["form"]
        sent = {name: drawn[name].value() for name in ("fitted", "weapon", "target")}
        form = gm.post("act", "attack", preview=1, character=asbel.public_id, **sent).context[
            "form"
        ]
        assert (form.value("weapon"), form.value("target")) == ("rifle", guard.public_id)

    def test_undone_it_gives_the_life_back(self, gm, alice, asbel, guard):
        alice.do("attack", target=guard, difficulty=4, dice=[3, 3, 6])
        gm.do("undo", event=gm.log[0].id)
        assert gm.sheet(guard).pv == 30

    def test_a_hidden_blow_deals_what_its_entry_says(self, gm, guard, ohmu):
        gm.do("attack", character=ohmu, target=guard, difficulty=4, dice=[3, 3, 5])
        blow = gm.log[0]
        gm.do("add-item", character=guard, row="padded_coat")
        gm.do("reveal", event=blow.id)
        assert fukai.armour_of(gm.sheet(guard)) == 3
        assert (blow.facts.damage.total, gm.sheet(guard).pv) == (3, 27)


class TestAskingForAnAttack:
    def test_one_tap_answers_with_the_weapon(self, gm, alice, hero, guard):
        asbel = hero(alice, items={"rifle": RIFLE})
        gm.do("ask-attack", characters=[asbel], target=guard, difficulty=8)
        assert "Attack on Guard · difficulty 8" in alice.get("table").text
        answer(alice, asbel, dice=[4, 4, 5])
        assert gm.sheet(guard).pv == 30 - (5 + 2 + 1 - 2)

    def test_the_player_may_choose_bare_hands_but_not_the_terms(self, gm, alice, hero, guard):
        asbel = hero(alice, items={"rifle": RIFLE})
        gm.do("ask-attack", characters=[asbel], target=guard, difficulty=8)
        answer(alice, asbel, weapon="", difficulty=1, target="", dice=[3, 4])
        facts = alice.log[0].facts
        assert (facts.throw.result.dice, facts.damage, facts.target.name) == ((8, 8), None, "Guard")

    def test_the_initiative_asked_for_outlasts_the_fight(self, gm, alice, asbel, guard):
        gm.do("ask-initiative", others=[guard], dice=[5, 6])
        gm.do("ask-attack", characters=[asbel], target=guard)
        gm.do("end-fight")
        answer(alice, asbel, dice=[5, 5])
        assert alice.log[0].facts.throw.result.difficulty == 11

    def test_a_secret_difficulty_stays_so(self, gm, alice, asbel, guard):
        gm.do("ask-attack", characters=[asbel], target=guard, difficulty=13, secret=True)
        form = alice.get("act", "attack", request=request_id(gm), character=asbel.public_id)
        assert 'class="odds"' not in form.text
        assert "difficulty 13" not in form.text + alice.get("table").text
        answer(alice, asbel, dice=[2, 3])
        assert alice.log[0].facts.throw.result.difficulty is None

    def test_it_needs_a_difficulty_and_another_target_in_sight(self, gm, asbel, guard, ohmu):
        for fault in ({"target": guard}, *({"target": c, "difficulty": 5} for c in (asbel, ohmu))):
            with pytest.raises(Refusal):
                gm.do("ask-attack", characters=[asbel], **fault)


def test_a_players_turn_calls_them_and_nobody_else(gm, alice, bob, asbel, kushana):
    gm.do("ask-initiative", characters=[asbel, kushana])
    alice.do("initiative", dice=[8, 5])
    bob.do("initiative", dice=[2, 3])
    gm.do("next-turn")
    assert ["data-front" in one.get("table").text for one in (alice, bob)] == [True, False]


@pytest.mark.parametrize(("pv", "lost"), [(0, 0), (2, 2)])
def test_a_blow_says_when_there_was_nothing_left_to_take(gm, alice, hero, pv, lost):
    asbel, foe = hero(alice, pv=pv), hero(alice, "Foe")
    gm.do("attack", character=foe, target=asbel, difficulty=2, dice=[4, 5, 6])
    assert alice.log[0].facts.lost == lost
    assert ("no effect" in alice.get("table").text) == (lost == 0)


def test_a_turn_offers_the_spells_of_whoever_has_it(gm, guard):
    spells = {"balm": fukai.Spell("Balm", 0, healing=6), "gust": fukai.Spell("Gust", 0)}
    sheet = replace(fukai.non_player(6), spells=spells)
    witch = make_character(gm.board.seat, "Witch", sheet, npc=True)
    gm.do("ask-initiative", dice=[5, 5, 2, 3], others=[guard, witch])
    gm.do("next-turn")
    assert "Cast a spell" not in gm.get("table").text
    gm.do("next-turn")
    assert f'{gm.url("act", "cast")}?character={witch.public_id}"' in gm.get("table").text
    form = gm.get("act", "cast", character=witch.public_id).context["form"]
    assert (form.thing.name, [one.name for one in form.other_spells]) == ("Balm", ["Gust"])
