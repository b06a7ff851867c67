"""A chase while its crews, its vehicles and its scene change under it."""

import re

import pytest
from django.utils.html import strip_tags

from campaigns.refusals import Refusal
from sessions.games.reves.chase.state import Pursuit
from tests.factories import make_character
from tests.sessions.games.reves.cast import (
    ANA_WINS,
    REX_WINS,
    called,
    chase_of,
    lead,
    order,
    rival,
    solidity,
    vehicle_of,
)

SWIFT = "individual_vehicle"


def change_crew(gm, **posts):
    gm.do("chase-crew", chase=gm.board.one(Pursuit).id, **posts)


@pytest.mark.parametrize("change", ["pilot", "scene", "rating", "deletion"])
def test_a_throw_keeps_its_terms(gm, alice, ana, ben, start, change):
    start()
    alice.do("chase-roll", role="quarry", dice=[4, 4])
    if change == "pilot":
        change_crew(gm, quarry_pilot=ben)
    elif change == "scene":
        gm.do("scene", difficulty="hard")
    elif change == "rating":
        gm.do("ratings", character=ana, **{**ana.sheet.ratings, "agility": "weak"})
    else:
        gm.do("delete-character", character=ana)
    gm.do("chase-roll", role="pursuer", dice=[3, 4])
    kept = gm.log[0].facts.throws[1]
    assert (kept.who.name, kept.threshold, kept.success) == ("Ana", 9, True)
    assert chase_of(gm).leader == "quarry"


def test_a_shot_that_hit_still_hits_when_the_storm_breaks(gm, alice, rex, start):
    start()
    lead(gm, ANA_WINS)
    order(gm, "fire", "fire")
    alice.do("chase-roll", role="quarry", dice=[4, 4])
    gm.do("scene", difficulty="very_hard")
    gm.do("chase-roll", role="pursuer", dice=[2, 2])
    assert [throw.threshold for throw in gm.log[0].facts.throws] == [8, 3]
    assert solidity(gm, rex) == ["weak"]


def test_a_vehicle_that_held_in_a_collision_is_not_judged_again(gm, alice, ana, start):
    start("near")
    lead(gm, REX_WINS, "closer")
    alice.do("chase-roll", role="quarry", dice=[3, 3])
    gm.do("damage-vehicle", character=ana, vehicle=SWIFT, levels=1)
    gm.do("chase-roll", role="pursuer", dice=[1, 1])
    assert solidity(gm, ana) == ["weak"]


def test_a_throw_stored_as_bare_faces_still_counts(gm, alice, start):
    start()
    piece = gm.campaign.pieces.get(kind=Pursuit.kind)
    del piece.data["throws"]
    piece.data |= {"thrown": {"quarry": [1, 1]}, "typed": ["quarry"]}
    piece.save()
    assert called(alice) == []
    gm.do("chase-roll", role="pursuer", dice=[6, 6])
    kept = gm.log[0].facts.throws[1]
    assert (kept.faces, kept.typed, chase_of(gm).leader) == ((1, 1), True, "quarry")


def test_a_pilot_hidden_after_throwing_does_not_hide_the_duel(gm, alice, rex, start):
    start()
    gm.do("chase-roll", role="pursuer", dice=[1, 1])
    gm.do("hide-character", character=rex)
    alice.do("chase-roll", role="quarry", dice=[6, 6])
    assert alice.log[0].facts.lines() == ["Hornet wins the duel."]
    assert "Rex" not in repr(alice.log[0].data)


@pytest.mark.parametrize(
    ("fate", "cause"),
    [
        ("harm", "Ana cannot act (out of action)."),
        ("retire", "Ana has retired."),
        ("delete-character", "The pilot’s sheet was deleted."),
    ],
)
def test_a_lost_pilot_is_named_and_replaced(gm, alice, bob, ana, ben, start, fate, cause):
    start()
    gm.do("chase-roll", role="pursuer")
    gm.do(fate, character=ana, characters=[ana], levels=9)
    assert (called(alice), called(gm)) == ([], ["quarry"])
    assert cause in gm.get("table").text
    for person in (gm, alice):
        with pytest.raises(Refusal, match=re.escape(cause)):
            person.do("chase-roll", role="quarry")
    change_crew(gm, quarry_pilot=ben)
    assert called(bob) == ["quarry"]


def test_a_pilot_who_waits_in_reserve_has_not_retired(gm, rex, start):
    start()
    gm.do("send-to-reserve", character=rex)
    assert "Rex is not on stage." in gm.get("table").text


def test_players_do_not_learn_why_a_non_player_pilot_keeps_them_waiting(gm, alice, rex, start):
    start()
    gm.do("harm", characters=[rex], levels=9)
    assert "Rex cannot act" in gm.get("table").text
    assert "out of action" not in alice.get("table").text
    with pytest.raises(Refusal, match="someone else"):
        alice.do("chase-roll", role="pursuer")


def test_nobody_orders_a_fallen_gunner_to_fire(gm, alice, ben, start):
    start(quarry_gunner=ben)
    lead(gm, ANA_WINS)
    gm.do("harm", characters=[ben], levels=9)
    page = alice.get("table").text
    assert "Ben cannot act (out of action)." in page
    assert 'name="order" value="fire"' not in page
    with pytest.raises(Refusal, match="Ben cannot act"):
        alice.do("chase-order", role="quarry", order="fire")
    alice.do("chase-order", role="quarry", order="evade")


def test_a_gunner_who_falls_after_the_order_is_relieved(gm, alice, bob, ben, start):
    start(quarry_gunner=ben)
    lead(gm, ANA_WINS)
    order(gm, "hold", "fire")
    gm.do("harm", characters=[ben], levels=9)
    assert (called(bob), called(gm)) == ([], ["quarry"])
    change_crew(gm, quarry_gunner="")
    assert called(alice) == ["quarry"]


def test_a_fallen_crew_is_refused_by_name_beside_its_post(gm, ana, ben, rex):
    gm.do("harm", characters=[ben], levels=9)
    fields = {"pursuer": vehicle_of(rex), "quarry": vehicle_of(ana), "quarry_gunner": ben.public_id}
    errors = gm.post("act", "chase", **fields).context["form"].errors
    assert errors == {"quarry_gunner": ["Ben cannot act (out of action)."]}


def test_one_crew_is_changed_while_the_others_gunner_is_down(gm, ana, ben, rex, start):
    start(pursuer_gunner=ben)
    gm.do("harm", characters=[ben], levels=9)
    cleo = make_character(gm.seat, "Cleo", rival(), npc=True)
    change_crew(gm, pursuer_gunner=ben, quarry_gunner=cleo)
    assert gm.log[0].facts.lines() == ["Swift · Ana · Cleo at the guns"]


def test_a_chase_does_not_start_by_default_with_the_fallen(gm, ana, ben, rex):
    gm.do("harm", characters=[ana], levels=9)
    form = gm.get("act", "chase").context["form"]
    assert (form.value("pursuer"), form.value("quarry")) == (vehicle_of(rex), vehicle_of(ben))


def test_a_vehicle_wrecked_while_the_form_was_open_does_not_become_another(gm, ana, ben, rex):
    gm.do("damage-vehicle", character=ana, vehicle=SWIFT, levels=3)
    response = gm.post("act", "chase", pursuer=vehicle_of(rex), quarry=vehicle_of(ana))
    assert f'value="{vehicle_of(ana)}" selected' in response.text
    assert response.context["form"].errors == {"quarry": ["A wreck cannot take part in a chase."]}


@pytest.mark.parametrize("then", ["repair-vehicle", "drop-advantage"])
def test_a_wreck_ends_the_chase_for_good(gm, alice, rex, start, then):
    start()
    gm.do("damage-vehicle", character=rex, vehicle="1", levels=3)
    assert "Hornet is wrecked." in strip_tags(alice.get("table").text)
    assert alice.log[0].facts.highlight() == "Only Swift is left running."
    gm.do(then, character=rex, vehicle="1", advantage="1", levels=3)
    assert (chase_of(gm).over, called(alice)) == (True, [])


def test_undoing_the_damage_that_ended_a_chase_resumes_it(gm, alice, ana, start):
    start()
    alice.do("chase-roll", role="quarry", dice=[1, 1])
    alice.do("damage-vehicle", character=ana, vehicle=SWIFT, levels=3)
    gm.do("undo", event=gm.log[1].id)
    assert (solidity(gm, ana), called(gm), called(alice)) == (["good"], ["pursuer"], [])


def test_a_vehicle_is_not_given_up_in_mid_chase(alice, ana, start):
    start()
    with pytest.raises(Refusal, match="in a chase"):
        alice.do("drop-advantage", character=ana, advantage=SWIFT)


def test_only_the_gm_writes_off_a_wreck(gm, alice, ana):
    gm.do("damage-vehicle", character=ana, vehicle=SWIFT, levels=3)
    with pytest.raises(Refusal, match="Only the GM"):
        alice.do("drop-advantage", character=ana, advantage=SWIFT)
    gm.do("drop-advantage", character=ana, advantage=SWIFT)
    assert gm.sheet(ana).vehicles == {}


def test_an_ended_chase_is_not_brought_back_under_the_next(gm, start):
    start()
    gm.do("chase-end", chase=gm.board.one(Pursuit).id)
    ending = gm.log[0]
    assert "The chase is called off." in gm.get("entry", ending.id).text
    start()
    with pytest.raises(Refusal):
        gm.do("undo", event=ending.id)


def test_a_chases_start_is_told_once(gm, start):
    start()
    assert strip_tags(gm.get("table").text).count("Hornet gives chase to Swift") == 1


def test_a_pursuer_who_drops_back_gives_up_the_chase(gm, alice, start):
    start("very_far")
    gm.do("chase-roll", dice=REX_WINS)
    assert "Drop back → Give up the chase" in gm.get("table").text
    gm.do("chase-move", role="pursuer", move="farther")
    page = alice.get("table").text
    assert page.count("Hornet gives up the chase.") == 2, "in the panel and in the log"
    assert "escapes" not in page
