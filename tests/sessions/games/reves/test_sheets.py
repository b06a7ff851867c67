import pytest

from campaigns.refusals import Refusal

SWIFT = "individual_vehicle"


def test_a_rating_is_a_link_to_its_check_for_its_player_alone(alice, bob, ana):
    link = f"character={ana.public_id}&amp;characteristic=power"
    assert link in alice.get("sheet", ana.public_id).text
    assert link not in bob.get("sheet", ana.public_id).text


def test_an_anecdote_is_added_in_play_but_not_to_an_average_rating(alice, ana):
    alice.do("edit-sheet", character=ana, trade="Smuggler", power="Afraid of <ghosts>")
    assert "Afraid of &lt;ghosts&gt;" in alice.get("sheet", ana.public_id).text
    response = alice.post("act", "edit-sheet", character=ana.public_id, strength="Kept")
    assert "takes no anecdote" in response.text
    assert "Kept" in response.text


def test_two_people_editing_one_sheet_lose_nothing(gm, alice, ana):
    opened = {"character": ana, "initial-trade": "Smuggler", "initial-power": ""}
    gm.do("edit-sheet", **opened, trade="Spy", power="")
    alice.do("edit-sheet", **opened, trade="Smuggler", power="Cursed")
    assert (gm.sheet(ana).trade, gm.sheet(ana).anecdotes) == ("Spy", {"power": "Cursed"})
    with pytest.raises(Refusal, match="Spy"):
        alice.do("edit-sheet", **opened, trade="Cook", power="")


def test_only_the_gm_changes_ratings_and_superhuman_takes_a_creature(gm, alice, ana):
    assert alice.get("act", "ratings", character=ana.public_id).status_code == 404
    ratings = {**ana.sheet.ratings, "power": "superhuman", "resistance": "weak"}
    with pytest.raises(Refusal, match="Only a creature"):
        gm.do("ratings", character=ana, **ratings)
    gm.do("ratings", character=ana, creature=True, **ratings)
    assert gm.sheet(ana).health == "weak"
    assert "Power Weak → Superhuman" in alice.get("table").text


def test_a_player_spends_what_is_left_of_five_points_and_the_gm_gives_more(gm, alice, ana):
    with pytest.raises(Refusal, match="limited to 5 points"):
        alice.do("add-advantage", character=ana, kind="power_domain", label="Fire")
    alice.do("add-advantage", character=ana, kind="rare_tool", label="Sextant")
    gm.do("add-advantage", character=ana, kind="collective_vehicle", label="Galleon")
    assert {(v.name, v.solidity) for v in gm.sheet(ana).vehicles.values()} == {
        ("Swift", "good"),
        ("Galleon", "excellent"),
    }
    assert "+ Sextant" in alice.get("table").text


def test_a_renamed_vehicle_keeps_its_damage_and_a_dropped_one_is_gone(alice, ana):
    alice.do("damage-vehicle", character=ana, vehicle=SWIFT, levels=1)
    alice.do("rename-advantage", character=ana, advantage=SWIFT, label="Swallow")
    vehicle = alice.sheet(ana).vehicles[SWIFT]
    assert (vehicle.name, vehicle.solidity) == ("Swallow", "average")
    alice.do("drop-advantage", character=ana, advantage=SWIFT)
    assert alice.sheet(ana).vehicles == {}
    assert "Swift · Solidity Good → Average" in alice.get("table").text


def test_only_the_gm_mends_a_wreck_and_repairs_stop_at_the_start(gm, alice, ana):
    alice.do("damage-vehicle", character=ana, vehicle=SWIFT, levels=3)
    with pytest.raises(Refusal, match="Only the GM"):
        alice.do("repair-vehicle", character=ana, vehicle=SWIFT, levels=1)
    gm.do("repair-vehicle", character=ana, vehicle=SWIFT, levels=9)
    assert gm.sheet(ana).vehicles[SWIFT].solidity == "good"


def test_the_gm_harms_several_at_once_and_undoes_it_at_once(gm, alice, ana, ben, rex):
    gm.do("harm", characters=[ana, ben, rex], levels=2, label="Rockfall")
    assert [gm.sheet(c).health for c in (ana, ben, rex)] == ["weak", "average", None]
    assert [who.name for who in alice.log[0].facts.concerned] == ["Ana", "Ben"]
    gm.do("undo", event=gm.log[0].id)
    assert [gm.sheet(c).health for c in (ana, ben, rex)] == ["good", "good", "average"]


def test_protections_do_not_add_up_and_do_not_stop_a_poison(gm, ben):
    gm.do("add-advantage", character=ben, kind="heavy_protection", label="Plate")
    gm.do("harm", characters=[ben], levels=3)
    assert gm.sheet(ben).health == "average"
    gm.do("harm", characters=[ben], levels=1, unprotected=True)
    assert gm.sheet(ben).health == "weak"


def test_healing_stops_at_the_starting_health(gm, ana, rex):
    gm.do("harm", characters=[ana, rex], levels=9)
    gm.do("heal", characters=[ana, rex], levels=9)
    assert [gm.sheet(c).health for c in (ana, rex)] == ["good", "average"]


def test_a_player_harms_nobody_elses_character(alice, ana, ben):
    with pytest.raises(Refusal):
        alice.do("harm", characters=[ben], levels=1)


def test_a_creature_with_a_vehicle_is_made_in_one_form_and_hidden(gm, alice):
    fields = {"label": "Djinn", "strength": "superhuman", "vehicle": SWIFT, "vehicle_name": "Rug"}
    with pytest.raises(Refusal, match="Only a creature"):
        gm.do("npc", **fields)
    gm.do("npc", creature=True, gear=["protection"], **fields)
    (djinn,) = gm.board.at_hand
    assert [vehicle.name for vehicle in djinn.sheet.vehicles.values()] == ["Rug"]
    assert djinn.sheet.has("protection")
    assert alice.board.at_hand == []
