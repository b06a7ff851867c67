"""The rows about large campaigns and large groups: cost must follow the change."""

from tests.benchmarks.figures import Figure, at_most, side_by_side
from tests.benchmarks.sites import Veillee

WORKS = {
    "roll": "a roll",
    "damage": "a point of damage",
    "gm_page": "the GM's table page",
    "player_page": "a player's table page",
}
UNITS = {"ms": "ms", "bytes": "B", "screen": "B"}


def breadth(plan):
    sizes = plan.runs, plan.samples, plan.cast, plan.pages, plan.members
    site = Veillee(plan.folder / "breadth", 0)
    found = site.server.run(f"from tests.benchmarks.probing import costs\nresult = costs{sizes}")

    def row(work, measure, bound, names):
        figures = {label: Figure(found[key][measure], UNITS[measure]) for label, key in names}
        small, large = figures.values()
        return at_most(work, large.over(small), bound, side_by_side(figures))

    full = f"with {plan.cast:,} non-player characters and {plan.pages:,} pages against none"
    for key, work in WORKS.items():
        sides = ("none:", f"{key} bare"), ("all:", f"{key} full")
        yield row(f"{work}, {full}: processor time", "ms", 1.2, sides)
        yield row("the same: bytes", "bytes", 1.2, sides)
    work = f"bytes to one screen for a change to one sheet, at {plan.members} members against 5"
    yield row(work, "screen", 1.2, [("5:", "few"), (f"{plan.members}:", "many")])
    work = "a fumble against a plain roll, at a table of six: processor time"
    yield row(work, "ms", 2, [("roll", "roll bare"), ("fumble", "fumble bare")])
