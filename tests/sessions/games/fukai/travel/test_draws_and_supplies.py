import pytest

from campaigns.refusals import Refusal
from sessions.features.counters.state import Counter
from sessions.games.fukai.sheet.bag import bag_of
from tests.sessions.features.draws.drawing import draw
from tests.sessions.features.notebook.lore.conftest import write


def values(gm):
    return [counter.value for counter in gm.board.all(Counter)]


@pytest.fixture
def stocked(road, gm):
    gm.do("counter", label="Rations", amount=5, daily=-1, each=True, public=True)
    gm.do("counter", label="Pursuit", segments=8, daily=1)
    return road


def test_counters_move_each_morning_and_go_back_with_the_day(stocked, gm, alice):
    stocked.set_out(("plain", 300))
    stocked.day()
    stocked.morning()
    assert values(gm) == [1, 2]
    assert "Pursuit" not in stocked.page(alice) + stocked.page(alice, "table")
    gm.do("undo-travel-day")
    assert values(gm) == [3, 1]


def test_several_days_in_one_click_use_up_the_rations_and_warn(stocked, gm, alice):
    stocked.set_out(("plain", 600))
    gm.do("play-days", days=3, choose=True)
    assert values(gm) == [0, 3]
    assert "None is left." in stocked.page(alice, "table")


def test_a_day_in_town_counts_once_even_if_it_had_begun(stocked, gm):
    stocked.set_out(from_town=True)
    gm.do("begin-day")
    gm.do("stay-in-town")
    assert values(gm) == [3, 1]


def test_the_forecast_gives_the_chance_that_each_supply_lasts(stocked, gm):
    stocked.set_out(("plain", 60))
    for _ in range(2):
        context = gm.get("forecast").context
        rations, pursuit = context["supplies"]
        assert (rations.days, pursuit.days) == (2, 8)
        assert rations.chances == [context["outlooks"][0].forecast.arrival_by_day[1]]
        if stocked.journey.step == "dawn":
            gm.do("begin-day")


def test_the_travel_day_offers_its_landscapes_tables_or_else_those_for_anywhere(road, gm, alice):
    sky, plain, other = (write(gm, title=t, text="- Rain\n- Snow") for t in ("Sky", "Herds", "Any"))
    gm.do("landscape-tables", landscape="*", weather="Sky", meetings="Any")
    gm.do("landscape-tables", landscape="plain", meetings="Herds")
    with pytest.raises(Refusal, match="No page or heading"):
        gm.do("landscape-tables", landscape="plain", meetings="Void")
    road.set_out()
    html = road.page(gm, "table")
    assert [f'value="{page}"' in html for page in (sky, plain, other)] == [True, True, False]
    assert "day-draws" not in road.page(alice, "table")

    draw(gm, sky, 1)
    assert '<input type="hidden" name="weather" value="rain">' in road.page(gm, "table")


def test_a_row_offers_to_bring_on_its_problem_and_to_give_its_item(road, gm, asbel):
    draw(gm, write(gm, title="Ruins", text="- [[Rockfall]] over a [[compass]]\n- x"), 1)
    html = road.page(gm, "table")
    assert gm.url("act", "problem") + "?problem=rockfall" in html
    assert gm.url("act", "hand-out-item") + "?row=compass" in html
    gm.do("hand-out-item", row="compass", to="bag", quantity=2)
    gm.do("hand-out-item", row="compass", to=asbel)
    assert bag_of(gm.board).items["compass"].quantity == 2
    assert gm.sheet(asbel).items["compass"].quantity == 1
