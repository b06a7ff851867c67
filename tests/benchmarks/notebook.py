"""The rows about a thick notebook: reading a page and searching must not feel its weight."""

from tests.benchmarks.figures import Figure, at_most, side_by_side
from tests.benchmarks.sites import Veillee

THIN = 50
WORKS = {
    "page": "a page",
    "rare": "a search for a rare word",
    "common": "a search for a common word",
}
READERS = {"gm": "the GM", "player": "a player"}


def notebook(plan):
    thick = plan.pages * 5 // 2
    sizes = plan.runs, plan.samples, THIN, thick
    site = Veillee(plan.folder / "notebook", 0)
    code = f"from tests.benchmarks.notebook_probing import costs\nresult = costs{sizes}"
    found = site.server.run(code)
    for work, words in WORKS.items():
        for reader, name in READERS.items():
            figures = {
                f"{size:,}:": Figure(found[f"{work} {reader} {size}"]["ms"], "ms")
                for size in (THIN, thick)
            }
            small, large = figures.values()
            row = f"{words}, for {name}, at {thick:,} pages against {THIN}: processor time"
            yield at_most(row, large.over(small), 1.5, side_by_side(figures))
