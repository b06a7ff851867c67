import pytest

from campaigns.codec import decode, encode
from campaigns.refusals import Refusal
from campaigns.tables.archive import dump_tables, load_tables
from campaigns.tables.usage import rows_in_use
from sessions.games.fukai.sheet.bag import bag_of
from sessions.games.fukai.ship.state import PartyShip
from sessions.games.fukai.towns.state import PlaceMarket
from sessions.games.fukai.travel.next_step import next_thing
from sessions.games.fukai.travel.problem_rolls import unanswered
from tests.sessions.features.test_roster import picture
from tests.sessions.games.fukai.travel.conftest import legs

SKY = ("open_sky", 900)


def add(gm, label="Heron", **fields):
    gm.do("add-ship", label=label, **{"transport": "airship", **fields})
    return gm.board.all(PartyShip)[-1].id


def ship(gm):
    return gm.board.all(PartyShip)[0].ship


def face(road, dice):
    """The first who has yet to face the problem does."""
    request, character = unanswered(road.gm.board)[0]
    road.gm.do(request.action, dice, request=request.id, character=character)


def wreck(road):
    road.gm.do("problem", problem="air_pirates", characters=[road.asbel])
    face(road, [1, 2])


def test_a_journey_takes_the_first_sound_ship_of_its_kind_unless_told_otherwise(road, gm):
    add(gm, "Hulk", resistance=0)
    add(gm, "Wagon", transport="cart")
    heron, swift = add(gm), add(gm, "Swift")
    road.set_out(SKY, transport="airship")
    assert road.trip.ship == heron
    assert "Heron" in gm.log[0].facts.story
    for fields, taken in (({"ship": swift}, swift), ({}, swift), ({"ship": "none"}, ""), ({}, "")):
        gm.do("change-route", transport="airship", **legs(SKY), **fields)
        assert road.trip.ship == taken


def test_a_damaged_ship_hampers_the_march_and_its_berths_bed_the_party(road, gm):
    add(gm, resistance=5)
    road.set_out(SKY, transport="airship")
    road.day()
    throws = [e.facts.throw.rolled for e in gm.log if hasattr(e.facts, "throw")]
    camp, march = ([one.source for one in throw.modifiers] for throw in throws[:2])
    assert (camp, march) == ([], ["damaged_ship"])


def test_a_problem_strikes_once_however_many_fail_and_again_after_an_undo(road, gm):
    add(gm)
    road.set_out(SKY, transport="airship")
    gm.do("problem", problem="engine_trouble", characters=[road.asbel, road.kushana])
    face(road, [1, 2])
    first = gm.log[0].id
    face(road, [1, 2])
    assert ship(gm).resistance == 7
    with pytest.raises(Refusal):
        gm.do("undo", event=first)
    gm.do("undo", event=gm.log[0].id)
    gm.do("undo", event=first)
    assert ship(gm).resistance == 10
    face(road, [1, 2])
    assert ship(gm).resistance == 7
    assert "down to a resistance of 7 out of 10" in road.page(road.alice)
    gm.do("undo-travel-day")
    assert ship(gm).resistance == 10


def test_a_problem_spares_the_ship_if_nobody_fails_or_it_stayed_behind(road, gm):
    add(gm)
    road.set_out(SKY, transport="airship")
    gm.do("problem", problem="turbulence", characters=[road.asbel])
    face(road, [4, 4])
    gm.do("change-route", transport="on_foot", **legs(SKY))
    wreck(road)
    assert ship(gm).resistance == 10


def test_a_wreck_holds_the_party_until_a_repair_succeeds_on_a_later_day(road, gm, bob):
    heron = add(gm, resistance=3)
    road.set_out(SKY, transport="airship")
    road.morning()
    wreck(road)
    assert "The ship is a wreck" in road.page(bob)
    with pytest.raises(Refusal, match="cannot go on"):
        road.roll(road.kushana, [4, 5])
    assert "Try a repair" in road.page(gm)
    bob.do("repair-ship", [2, 3], ship=heron)
    assert "Try a repair" not in road.page(gm)
    with pytest.raises(Refusal, match="already tried"):
        road.alice.do("repair-ship", [4, 4], ship=heron)
    gm.do("stay-for-repairs")
    road.roll(road.kushana, [4, 5])
    assert (road.journey.day, road.journey.position, ship(gm).resistance) == (2, 0, 0)
    bob.do("repair-ship", [4, 6], ship=heron)
    assert (ship(gm).resistance, next_thing(gm.board, road.trip)) == (2, "begin")


def test_days_played_at_once_stop_at_a_wreck_after_finishing_a_day_already_flown(road, gm):
    add(gm, resistance=1)
    road.set_out(SKY, transport="airship")
    road.morning()
    road.roll(road.kushana, [4, 5])
    wreck(road)
    gm.do("play-days", days=3, choose=True)
    assert (road.journey.day, road.journey.step, road.journey.position) == (2, "dawn", 300)
    gm.do("change-route", transport="on_foot", **legs(("plain", 60)))
    assert next_thing(gm.board, road.trip) == "begin"


def test_selling_the_journeys_ship_fills_the_bag_and_stops_the_journey_until_undone(road, gm):
    heron = add(gm)
    gm.do("add-item", character=f"hold-{heron}", row="tent")
    road.set_out(SKY, transport="airship")
    gm.do("part-with-ship", ship=heron, price=300)
    bag = bag_of(gm.board)
    assert (bag.coins, list(bag.items)) == (300, ["tent"])
    assert next_thing(gm.board, road.trip) == "no_ship"
    assert "no longer has this journey" in road.page(gm)
    gm.do("undo", event=gm.log[0].id)
    assert (bag_of(gm.board).coins, ship(gm).load) == (0, 1)
    assert next_thing(gm.board, road.trip) == "begin"


def test_players_stow_and_take_as_with_the_bag_within_the_holds_room(road, gm, alice, bob):
    hold = f"hold-{add(gm, capacity=2)}"
    alice.do("add-item", character=road.asbel, row="bedroll", quantity=3)
    with pytest.raises(Refusal, match="takes 2 items"):
        alice.do("give-item", character=road.asbel, item="bedroll", to=hold)
    alice.do("give-item", character=road.asbel, item="bedroll", quantity=2, to=hold)
    bob.do("give-item", character=hold, item="bedroll", quantity=1, to=road.kushana)
    bob.do("give-item", character=hold, item="bedroll", to="bag")
    held = (*road.sheets, bag_of(gm.board))
    assert ([one.items["bedroll"].quantity for one in held], ship(gm).load) == ([1, 1, 1], 0)
    page = road.page(alice, "table")
    assert all(words in page for words in ("stows in", "takes from the hold", "to the party bag"))


def test_a_market_repairs_at_five_times_its_price_for_a_point(road, gm, alice):
    heron = add(gm, resistance=6)
    gm.do("new-market", label="Pejite", size="town")
    gm.do("open-market", page=gm.board.finished(PlaceMarket)[0].page)
    gm.do("purse", character="bag", what="earn", coins=35)
    for fields in ({"points": 4}, {"points": 5}, {"points": 1, "rate": 9}):
        with pytest.raises(Refusal):
            alice.do("dock-ship", ship=heron, payer="bag", **fields)
    alice.do("dock-ship", ship=heron, payer="bag", points=3, rate=10)
    assert (ship(gm).resistance, bag_of(gm.board).coins) == (9, 5)


def test_the_gm_edits_a_ship_but_not_its_kind_under_a_journey(road, gm, alice):
    heron = add(gm)
    road.set_out(SKY, transport="airship")
    same = {"ship": heron, "label": "Egret", "transport": "airship"}
    with pytest.raises(Refusal, match="kind cannot change"):
        gm.do("edit-ship", **same | {"transport": "cart"})
    gm.post("act", "edit-ship", **same, max_resistance=6, picture=picture())
    assert (ship(gm).resistance, ship(gm).berths) == (6, 4)
    assert "Heron" not in road.page(alice).partition("journey-title")[2][:400]
    assert alice.get("ship-picture", gm.board.one(PartyShip).picture).status_code == 200
    gm.do("end-journey")
    assert list(rows_in_use(gm.campaign, "transports")) == ["airship"]


def test_lowering_a_ships_maximum_is_undone(gm):
    gm.do("edit-ship", ship=add(gm), label="Heron", transport="airship", max_resistance=6)
    gm.do("undo", event=gm.log[0].id)
    assert (ship(gm).resistance, ship(gm).max_resistance) == (10, 10)


def test_the_forecast_names_the_ship_that_it_counts(road, gm):
    add(gm)
    query = {"transport": "airship", **legs(SKY)}
    assert "Aboard <bdi>Heron" in gm.get("forecast", **query).content.decode()
    assert "Aboard <bdi>" not in gm.get("forecast", **query, ship="none").content.decode()


def test_an_impossible_ship_is_refused_on_import(gm):
    add(gm)
    data = encode(gm.board.one(PartyShip))
    data["ship"]["resistance"] = 11
    with pytest.raises(Exception, match="impossible"):
        decode(data, PartyShip)


def test_tables_from_before_ships_get_the_stock_values(gm):
    now, old = dump_tables(gm.campaign), dump_tables(gm.campaign)
    del old["ships"]
    old["problems"][-1]["key"] = now["problems"][-1]["key"] = "our_own"
    for table, column in (("problems", "hull"), ("transports", "flies")):
        for row in old[table]:
            del row[column]
    load_tables(gm.campaign, old)
    assert dump_tables(gm.campaign) == now
