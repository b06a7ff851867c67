"""The GM edits the game tables while a journey is under way."""

from campaigns.tables import dump_tables, load_tables
from sessions.frame.requests.state import Request
from tests.campaigns.tables.editing import set_cells
from tests.sessions.games.fukai.travel.conftest import legs


def remove_row(campaign, table, key):
    book = dump_tables(campaign)
    book[table] = [row for row in book[table] if row["key"] != key]
    load_tables(campaign, book)


def end_and_come_back_without(road, campaign, landscape):
    road.gm.do("end-journey")
    end = road.gm.log[0]
    book = dump_tables(campaign)
    book["landscapes"] = [row for row in book["landscapes"] if row["key"] != landscape]
    load_tables(campaign, book | {"problems": []})
    road.gm.do("undo", event=end.id)


def test_an_edit_applies_to_the_pending_roll_and_leaves_the_diary_alone(road, campaign):
    road.set_out()
    road.morning()
    set_cells(campaign, "landscapes", "plain", difficulty=10, name="Salt flat")
    road.roll(road.kushana, [4, 5])
    assert road.journey.position == 15
    assert "Plain, clear. The day’s difficulty is 6." in road.page(road.alice)


def test_a_problem_keeps_the_costs_that_it_was_brought_on_with(road, campaign):
    road.gm.do("problem", problem="rockfall", characters=[road.kushana])
    remove_row(campaign, "problems", "rockfall")
    request = road.gm.board.one(Request)
    road.bob.do(request.action, dice=[1, 2], request=request.id, character=road.kushana)
    assert road.sheets[1].pv == 5


def test_an_undo_that_brings_back_a_deleted_transport_asks_for_another(road, campaign):
    road.set_out(transport="cart")
    road.morning()
    road.gm.do("change-route", transport="mount", **legs(("plain", 90)))
    remove_row(campaign, "transports", "cart")
    road.gm.do("undo-travel-step")
    assert "no longer in the tables" in road.page(road.gm, "table")
    assert road.gm.get("forecast").context["form"].errors["transport"]
    road.gm.do("change-route", transport="on_foot", **legs(("plain", 90)))
    road.roll(road.kushana, [4, 5])
    assert road.journey.position == 30


def test_a_finished_journey_keeps_the_names_of_its_day(road, campaign):
    road.set_out(transport="cart")
    trip = road.trip.id
    road.gm.do("end-journey")
    remove_row(campaign, "transports", "cart")
    set_cells(campaign, "landscapes", "plain", name="Salt flat")
    context = road.alice.get("diary", trip).context
    assert (context["transport"], context["picture"].stretches[0].landscape) == ("Cart", "Plain")


def test_a_deleted_landscape_that_lies_behind_holds_nobody_up(road, campaign):
    road.set_out(("plain", 30), ("woods", 60))
    road.day()
    end_and_come_back_without(road, campaign, "plain")
    assert "no longer in the tables" not in road.page(road.gm, "table")
    assert not road.gm.get("forecast").context["form"].errors
    road.gm.do("change-route", transport="on_foot", **legs(("marsh", 20)))
    picture = road.alice.get("diary", road.trip.id).context["picture"]
    assert (picture.stretches[0].landscape, road.journey.length) == ("Plain", 50)
    road.day()
    assert road.journey.day == 3


def test_a_deleted_landscape_where_the_party_woke_is_mended_by_a_new_route(road, campaign):
    road.set_out(("plain", 90))
    road.day(camp=None)
    end_and_come_back_without(road, campaign, "plain")
    assert "no longer in the tables" in road.page(road.gm, "table")
    road.gm.do("change-route", transport="on_foot", **legs(("woods", 20)))
    assert "no longer in the tables" not in road.page(road.gm, "table")
    road.roll(road.kushana, [4, 5])
    assert (road.journey.day, road.journey.position) == (2, 30)
