"""Experiments on the targets that are missed: the same loads, on servers with parts cut out."""

import sys
from functools import partial
from operator import methodcaller

from tests.benchmarks.evenings import Evening
from tests.benchmarks.figures import Figure, Result, percentile, side_by_side
from tests.benchmarks.live import CROWD_RATE, TABLE_RATE, Climb, crowds_at, delays, in_turns
from tests.benchmarks.load import CHECK, gathered
from tests.benchmarks.release import medians
from tests.benchmarks.sites import Veillee

COMMAND = [sys.executable, "-m", "tests.benchmarks.hollowed"]


def named(cuts):
    return f"without {' or '.join(cuts.split())}" if cuts else "whole"


def hollowed(folder, tables, cuts=""):
    site = Veillee(folder / named(cuts), tables, command=COMMAND, WITHOUT=cuts)
    site.name = named(cuts)
    return site


async def roll_causes(plan):
    variants = "", "entries", "entries rules"
    ours = [hollowed(plan.folder / "rolls", plan.crowd_tables, cuts) for cuts in variants]
    _, stock, floor = plan.sites
    async with crowds_at([*ours, stock, floor], 1) as crowds:
        runs = await in_turns(plan, crowds, methodcaller("play", TABLE_RATE, plan.table_seconds))
    yield Result("one table of six, p50", side_by_side(delays(runs, 50)))
    async with crowds_at([*ours, stock], plan.crowd_tables) as crowds:
        runs = await in_turns(plan, crowds, Climb(plan))
    rates = {name: Figure(found, "rolls/s") for name, found in runs.items()}
    yield Result("highest rate with p95 under 250 ms", side_by_side(rates))


async def evening_causes(plan):
    """One server at a time, since the hidden tabs of the others would take the processor."""
    site = hollowed(plan.folder / "evening causes", plan.crowd_tables)
    site.call("furnish_tables()")
    variants = "", "panels", "panels forms", "panels forms entries"
    found = {cuts: (Figure([], "ms"), Figure([], "ms")) for cuts in variants}
    for _ in range(plan.runs):
        for cuts, (cost, p95) in found.items():
            site.server.environment["WITHOUT"] = cuts
            async with gathered(site, plan.crowd_tables, Evening) as crowd:
                await crowd.play(CROWD_RATE, 1)
                before = site.processor_seconds
                run = await crowd.play(CROWD_RATE, plan.crowd_seconds / 2)
                cost.runs.append(1000 * (site.processor_seconds - before) / len(run))
                p95.runs.append(1000 * percentile(run, 95))
                await crowd.settle()
    for cuts, (cost, p95) in found.items():
        work = f"real evenings at {CROWD_RATE} actions/s, {named(cuts)}"
        yield Result(work, side_by_side({"processor time for an action": cost, "p95": p95}))


def preview_causes(plan):
    with (
        hollowed(plan.folder / "previews", 1, "forms").running() as site,
        site.client(seat=1) as one,
    ):
        send = partial(one.post, site.tables[0][1].roll, headers={"HX-Request": "true"})
        asks = {"preview": partial(send, data=CHECK | {"preview": 1})}
        times = medians(plan, asks | {"roll": partial(send, data=CHECK)})
    measured = f"{times['preview'].over(times['roll'])}: {side_by_side(times)}"
    yield Result("a preview that is built but not drawn, against a roll", measured)
