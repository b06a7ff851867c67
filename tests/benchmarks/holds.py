"""The row about the write lock: the longest that any work within the limits keeps others waiting.

Each work is done once, whatever the number of runs: most of them cannot be done twice.
"""

from tests.benchmarks.figures import Figure, Result, at_most, number
from tests.benchmarks.plan import Plan
from tests.benchmarks.sites import Veillee

BOUND = 20


def holds(plan):
    site, share = Veillee(plan.folder / "holds", 1), plan.events / Plan.events
    code = f"from tests.benchmarks.hold_probing import measure\nresult = measure({share})"
    roll, works = site.server.run(code)
    for name, (processor, clock) in works.items():
        measured = f"{number(clock / roll)} ×: {number(clock)} ms"
        yield Result(f"the lock, {name}", f"{measured}, {number(processor)} ms of processor time")
    worst = max(works, key=lambda name: works[name][1])
    ratio, detail = Figure([works[worst][1] / roll], "×"), f"{worst}; a roll {number(roll)} ms"
    yield at_most("the longest hold on the write lock", ratio, BOUND, detail, "a roll")
