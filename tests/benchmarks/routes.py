"""Finding routes on a full map, beside their forecasts."""

from tests.benchmarks.figures import Figure, at_most, side_by_side
from tests.benchmarks.growth import site_of
from tests.benchmarks.sites import SHORT


def routes(plan):
    """The map has as many pins as a large cast has characters, and twice as many roads."""
    code = f"seed_country({plan.cast})\nresult = planning_times({plan.runs})"
    server = site_of(plan, "routes", SHORT).server
    times = server.run(f"from tests.benchmarks.road_seeding import *\n{code}")
    finding, forecasts = (Figure(list(runs), "ms") for runs in zip(*times, strict=True))
    detail = side_by_side({"loading and finding": finding, "forecasts": forecasts})
    work = f"finding routes among {plan.cast:,} pins and {2 * plan.cast:,} roads"
    yield at_most(work, finding.over(forecasts), 1, detail, "their forecasts")
