"""The rows about a crowded map."""

from tests.benchmarks.figures import Figure, Result, at_most, side_by_side
from tests.benchmarks.sites import Veillee


def maps(plan):
    sizes = plan.runs, plan.samples, plan.cast
    site = Veillee(plan.folder / "maps", 0)
    found = site.server.run(
        f"from tests.benchmarks.map_probing import costs\nresult = costs{sizes}"
    )
    size = f"{plan.cast:,} pins and {2 * plan.cast:,} roads"
    none, full = (Figure(found[f"roll {one}"]["ms"], "ms") for one in ("bare", "full"))
    work = f"a roll, with {size} on an open map against none: processor time"
    yield at_most(work, full.over(none), 1.2, side_by_side({"none:": none, "all:": full}))
    for key, work in (("move", "moving one of those pins"), ("page", "that map's page")):
        yield Result(f"{work}: processor time", Figure(found[key]["ms"], "ms"))
        yield Result("the same: bytes to one screen", Figure(found[key]["screen"], "B"))
