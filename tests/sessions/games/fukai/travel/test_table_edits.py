"""The GM edits the game tables while a journey is under way."""

from campaigns.tables import dump_tables, load_tables
from sessions.frame.requests.state import Request
from tests.campaigns.tables.editing import set_cells
from tests.sessions.games.fukai.travel.conftest import legs


def remove_row(campaign, table, key):
    book = dump_tables(campaign)
    book[table] = [row for row in book[table] if row["key"] != key]
    load_tables(campaign, book)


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
