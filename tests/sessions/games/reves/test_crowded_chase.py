"""Chases of more than two. Rex's Hornet and Mole's Wasp, Moyen in all, hunt Ana's Swift."""

import json
import random
import re
from pathlib import Path

import pytest
from django.utils.html import strip_tags

from campaigns.refusals import Refusal
from rules import reves
from rules.dice import Seeded
from sessions.features.archive.importing import import_campaign
from sessions.frame.actions.performing import form_data, perform
from sessions.frame.journal.board import Board
from sessions.frame.journal.viewer import the_public
from sessions.games.reves.chase.state import Pursuit
from tests.cast import Person
from tests.factories import UserFactory, make_character
from tests.sessions.features.archive.files import exported, pack
from tests.sessions.features.story.reading import told
from tests.sessions.games.reves.cast import called, hunt_of, solidity, vehicle_of
from tests.sessions.games.reves.test_any_evening import buttons

ANA_LEADS, ANA_TRAILS = [6, 6, 1, 1, 6, 6], [1, 1, 6, 6, 1, 1]
"""The dice of Rex, Ana and Mole."""


@pytest.fixture
def mole(gm):
    sheet = reves.quick_sheet("average", advantages=[reves.Advantage("individual_vehicle", "Wasp")])
    return make_character(gm.seat, "Mole", sheet, npc=True, hidden=True)


@pytest.fixture
def pack_of_two(start, mole):
    start(more_pursuers=[vehicle_of(mole)])


def on_chase(gm, action, **fields):
    gm.do(action, chase=gm.board.one(Pursuit).id, **fields)


def gaps(gm):
    return {pair.keys: pair.chase.distance for pair in hunt_of(gm).running}


def page(person):
    return " ".join(strip_tags(person.get("table").text).split())


def to_orders(gm, dice):
    gm.do("chase-roll", dice=dice)
    for key in hunt_of(gm).awaited:
        gm.do("chase-move", role=key, move="keep")


def command(gm, **orders):
    for key, order in orders.items():
        order, _, target = order.partition(" ")
        gm.do("chase-order", role=key, order=order, target=target)


def test_one_throw_counts_against_each_rival_and_each_winner_sets_a_distance(
    gm, alice, pack_of_two
):
    assert "Hornet and Wasp give chase to Swift." in page(alice)
    assert (called(gm), called(alice)) == (["pursuer", "pursuer2"], ["quarry"])
    gm.do("chase-roll", npcs=1, dice=[1, 1, 6, 6])
    assert "Hornet and Wasp roll, and wait for the others." in page(alice)
    alice.do("chase-roll", role="quarry", dice=[4, 4])
    assert alice.log[0].facts.lines() == [
        "Hornet wins the duel against Swift.",
        "Swift wins the duel against Wasp.",
    ]
    with pytest.raises(Refusal):
        alice.do("chase-move", role="quarry", move="farther", rival="pursuer")
    alice.do("chase-move", role="quarry", move="farther")
    gm.do("chase-move", role="pursuer", move="closer")
    assert gaps(gm) == {("pursuer", "quarry"): "near", ("pursuer2", "quarry"): "far"}


def test_a_quarry_shakes_off_one_pursuer_and_the_other_goes_on(gm, alice, start, mole):
    start("very_far", more_pursuers=[vehicle_of(mole)])
    gm.do("chase-roll", dice=ANA_LEADS)
    alice.do("chase-move", role="quarry", move="farther", rival="pursuer")
    conclusion = "Swift shakes off Hornet. Hornet has nobody left to chase."
    assert alice.log[0].facts.conclusion == conclusion
    with pytest.raises(Refusal):
        alice.do("chase-move", role="quarry", move="farther", rival="pursuer")
    alice.do("chase-move", role="quarry", move="keep")
    assert (called(gm), gaps(gm)) == (["pursuer2"], {("pursuer2", "quarry"): "very_far"})


def test_a_shot_needs_a_target_and_wrecks_that_one_alone(gm, alice, rex, mole, pack_of_two):
    gm.do("damage-vehicle", character=mole, vehicle="1", levels=1)
    to_orders(gm, ANA_LEADS)
    with pytest.raises(Refusal, match="which vehicle"):
        alice.do("chase-order", role="quarry", order="fire")
    command(gm, quarry="fire pursuer2", pursuer="fire", pursuer2="fire")
    assert (called(gm), called(alice)) == (["pursuer"], ["quarry"])
    alice.do("chase-roll", role="quarry", dice=[1, 1])
    assert called(gm) == ["pursuer"]
    gm.do("chase-roll", dice=[6, 6])
    assert alice.log[0].facts.lines() == [
        "Hornet misses Swift.",
        "Swift hits Wasp.",
        "Wasp cannot fire back.",
    ]
    assert (solidity(gm, rex, mole), hunt_of(gm).turn) == (["good", None], 2)


def test_two_hits_add_up_and_end_the_chase(gm, alice, ana, pack_of_two):
    to_orders(gm, ANA_TRAILS)
    command(gm, quarry="fire pursuer", pursuer="fire", pursuer2="fire")
    gm.do("chase-roll", npcs=1, dice=[1, 1, 1, 1])
    assert (solidity(gm, ana), hunt_of(gm).over) == ([None], True)
    assert "Swift cannot fire back." in page(alice)


def test_a_late_tap_does_not_roll_the_next_collision(gm, alice, ana, start, mole):
    start("near", more_pursuers=[vehicle_of(mole)])
    gm.do("chase-roll", dice=ANA_LEADS)
    alice.do("chase-move", role="quarry", move="closer")
    moment = re.search(r'name="moment" value="([^"]+)"', alice.get("table").text)[1]
    gm.do("chase-roll", dice=[1, 1, 1, 1])
    with pytest.raises(Refusal, match="moved on"):
        alice.do("chase-roll", role="quarry", moment=moment)
    gm.do("chase-roll", dice=[1, 1, 1, 1])
    assert (solidity(gm, ana, mole), hunt_of(gm).phase) == (["weak", "average"], "orders")


@pytest.mark.parametrize("action", ["chase-leave", "damage-vehicle"])
def test_dice_do_not_wait_for_a_vehicle_that_left(gm, alice, mole, pack_of_two, action):
    gm.do("chase-roll", role="pursuer", dice=[6, 6])
    alice.do("chase-roll", role="quarry", dice=[1, 1])
    before = gm.board.one(Pursuit)
    on_chase(gm, action, role="pursuer2", character=mole, vehicle="1", levels=3)
    assert (hunt_of(gm).phase, called(alice)) == ("move", ["quarry"])
    gm.do("undo", event=gm.log[0].id)
    assert gm.board.one(Pursuit) == before


def test_a_latecomer_has_its_own_distance_and_keeps_the_dice_on_the_table(gm, alice, ben, start):
    start()
    alice.do("chase-roll", role="quarry", dice=[1, 1])
    on_chase(gm, "chase-join", vehicle=vehicle_of(ben), role="quarry", distance="far")
    assert "Albatross joins the chase, fleeing from Hornet. Distance: Far." in page(alice)
    assert (called(alice), gaps(gm)["pursuer", "quarry2"]) == ([], "far")


def test_a_caught_quarry_frees_its_pursuer_to_go_after_another(gm, alice, ben, mole, pack_of_two):
    on_chase(gm, "chase-join", vehicle=vehicle_of(ben), role="quarry", rivals=["pursuer"])
    on_chase(gm, "chase-leave", role="quarry", fate="caught")
    assert alice.log[0].facts.conclusion == "Swift is caught. Wasp has nobody left to chase."
    assert "Go after another" in page(gm)
    on_chase(gm, "chase-join", vehicle=vehicle_of(mole), distance="near")
    assert gaps(gm) == {("pursuer", "quarry2"): "medium", ("pursuer2", "quarry2"): "near"}


def test_the_evenings_story_tells_one_chase_with_each_fate(gm, alice, ben, mole, pack_of_two):
    on_chase(gm, "chase-join", vehicle=vehicle_of(ben), role="quarry")
    gm.do("damage-vehicle", character=mole, vehicle="1", levels=3)
    on_chase(gm, "chase-leave", role="quarry", fate="caught")
    assert told(alice).endswith("Swift is caught. The outcome still hangs in the balance.")
    on_chase(gm, "chase-leave", role="quarry2")
    on_chase(gm, "chase-end")
    assert told(alice).endswith(
        "A chase pits Hornet and Wasp against Swift. Albatross joins in. Wasp is wrecked. "
        "Swift is caught. Hornet has nobody left to chase. Albatross gets away."
    )


def test_a_bad_latecomer_is_refused_beside_the_field_at_fault(gm, ana, ben, rex, start):
    start()

    def errors(**fields):
        response = gm.post("act", "chase-join", chase=gm.board.one(Pursuit).id, **fields)
        return list(response.context["form"].errors)

    assert errors(vehicle=vehicle_of(ben), rivals=["pursuer"]) == ["rivals"]
    assert errors(vehicle=vehicle_of(rex), role="quarry") == ["role"]
    assert errors(vehicle="nobody:1") == ["vehicle"]
    assert errors(vehicle=vehicle_of(ben), vehicle_gunner=ana.public_id) == ["__all__"]


def test_a_crew_form_from_before_a_latecomer_leaves_its_crew_alone(gm, ben, mole, start):
    start()
    on_chase(gm, "chase-join", vehicle=vehicle_of(mole), vehicle_gunner=ben)
    on_chase(gm, "chase-crew", pursuer_pilot="", quarry_pilot="")
    assert gm.board.one(Pursuit).crews["pursuer2"].gunner == ben.public_id


def test_a_gang_is_made_at_once_and_its_vehicles_are_told_apart(gm, alice, ana):
    gm.do("npc", label="Biker", count=3, vehicle="individual_vehicle", vehicle_name="Bike")
    first, *others = map(vehicle_of, gm.board.cast)
    assert 'name="count"' in gm.get("act", "npc").text
    gm.do("chase", pursuer=first, more_pursuers=others, quarry=vehicle_of(ana))
    assert "Bike, Bike 2 and Bike 3 give chase to Swift." in page(alice)


def test_a_chase_names_its_limit(gm, ana):
    gm.do("npc", label="Biker", count=10, vehicle="individual_vehicle")
    first, *others = map(vehicle_of, gm.board.cast)
    with pytest.raises(Refusal, match="at most 10 vehicles"):
        gm.do("chase", pursuer=first, more_pursuers=others, quarry=vehicle_of(ana))


def test_players_learn_nothing_of_a_hidden_latecomers_sheet(gm, alice, mole, start):
    start()
    on_chase(gm, "chase-join", vehicle=vehicle_of(mole))
    gm.do("chase-roll", role="pursuer2", dice=[3, 4])

    def seen():
        return [board.one(Pursuit) for board in (alice.board, Board(the_public(gm.campaign)))]

    before = seen()
    gm.do("ratings", character=mole, **dict.fromkeys(mole.sheet.ratings, "excellent"))
    gm.do("damage-vehicle", character=mole, vehicle="1", levels=1)
    assert seen() == before
    known = repr(before) + alice.get("table").text + repr([entry.data for entry in alice.log])
    assert ("Wasp" in known, "Mole" in known, mole.public_id in known) == (True, False, False)


def test_it_goes_on_after_an_export_and_an_import(gm, pack_of_two):
    gm.do("chase-roll", npcs=1, dice=[6, 6, 6, 6])
    copy = Person(import_campaign(user=UserFactory(), file=pack(exported(gm.seat))))
    copy.do("chase-roll", dice=[1, 1])
    assert list(hunt_of(copy).choices("quarry")) == ["pursuer", "pursuer2"]


def test_an_archive_whose_vehicle_has_no_crew_is_refused(gm, pack_of_two):
    files = exported(gm.seat)
    (piece,) = map(json.loads, files["pieces.jsonl"].splitlines())
    del piece["state"]["crews"]["pursuer2"]
    files["pieces.jsonl"] = json.dumps(piece).encode()
    with pytest.raises(Refusal, match=r"pieces\.jsonl"):
        import_campaign(user=UserFactory(), file=pack(files))


def test_a_released_chase_takes_a_third_vehicle_and_is_undone_to_before_its_start(db):
    with (Path(__file__).parents[3] / "formats/v1/reves.zip").open("rb") as file:
        gm = Person(import_campaign(user=UserFactory(), file=file))
    before = gm.board.one(Pursuit)
    gm.do("npc", label="Biker", vehicle="individual_vehicle")
    on_chase(gm, "chase-join", vehicle=vehicle_of(gm.board.cast[-1]))
    assert len(hunt_of(gm).racing) == 3
    gm.do("undo", event=gm.log[0].id)
    assert gm.board.one(Pursuit) == before
    while gm.board.one(Pursuit):
        assert 'id="chase"' in gm.get("table").text
        standing = gm.campaign.events.filter(undone=False).exclude(kind="undo")
        gm.do("undo", event=standing.filter(changes__isnull=False).latest("id").public_id)


@pytest.mark.parametrize("seed", range(3))
def test_every_button_works_and_each_step_is_undone_exactly(gm, ana, ben, rex, mole, start, seed):
    pick, dice, cast = random.Random(seed), Seeded(seed), [ana, ben, rex, mole]
    start(more_pursuers=[vehicle_of(mole)], more_quarries=[vehicle_of(ben)])
    past = []
    while len(past) < 25 and not hunt_of(gm).over:
        state = gm.board.one(Pursuit), solidity(gm, *cast)
        name, fields = pick.choice(list(buttons(gm)))
        if len(past) == 7 + seed:
            name, fields = "chase-leave", {"chase": state[0].id, "role": hunt_of(gm).racing[-1]}
        perform(gm.board.seat, name, form_data(**fields), roller=dice)
        past.append((gm.log[0].id, state))
    assert len(past) > 7
    for event, state in reversed(past):
        gm.do("undo", event=event)
        assert (gm.board.one(Pursuit), solidity(gm, *cast)) == state
