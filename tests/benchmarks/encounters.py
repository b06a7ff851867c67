"""The forecast of a fight, beside that of a journey."""

from functools import partial

from tests.benchmarks.figures import Figure, at_most, side_by_side
from tests.benchmarks.growth import milliseconds, site_of
from tests.benchmarks.sites import SHORT

ROAD = {"transport": "on_foot", "landscape-1": "plain"}
BAND = {"source-1": "stock-soldier", "count-1": 4, "source-2": "stock-officer", "count-2": 1}


def fight_forecast(plan):
    with site_of(plan, "fight-forecast", SHORT).running() as site, site.client(seat=0) as gm:
        table, journey = site.call("[route('table'), route('forecast')]")
        made = gm.post(f"{table}do/write-encounter/", data={"label": "Patrol", **BAND})
        fight = f"{table}workshop/encounter/{made.headers['Location'].split('/')[-2]}/forecast/"
        assert "The party wins" in gm.get(fight).text, "the forecast was refused"
        gm.get(journey, params=ROAD | {"length-1": 150})
        fights, journeys = Figure([], "ms"), Figure([], "ms")
        for run in range(plan.runs):
            road = ROAD | {"length-1": 151 + run}
            journeys.runs.append(milliseconds(partial(gm.get, journey, params=road)))
            fights.runs.append(milliseconds(partial(gm.get, fight)))
    detail = side_by_side({"fight": fights, "journey": journeys})
    work = "a fight's forecast: five against five"
    yield at_most(work, fights.over(journeys), 2, detail, "a journey's")
