"""The rows about rolls on their way to screens. The servers take turns, run after run."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager, closing
from operator import methodcaller

from tests.benchmarks.evenings import Evening
from tests.benchmarks.figures import Figure, Result, at_most, percentile, side_by_side
from tests.benchmarks.load import Crowd, gathered
from tests.benchmarks.sites import SEATS, Floor, Stock, Veillee

OURS, STOCK, FLOOR = Veillee.name, Stock.name, Floor.name
TABLE_RATE = 15
CROWD_RATE = 50
QUIETER_RATE = 10
"""An action every twenty seconds at each of 200 tables."""
TOLERABLE_SECONDS = 0.25
FINEST_STEP = 1.08


@asynccontextmanager
async def crowds_at(sites, tables):
    async with AsyncExitStack() as stack:
        crowds = {s.name: await stack.enter_async_context(gathered(s, tables)) for s in sites}
        for crowd in crowds.values():
            await crowd.play(CROWD_RATE, 1)  # Each thread's first roll opens its connection.
        yield crowds


async def in_turns(plan, crowds, measure):
    runs = {name: [] for name in crowds}
    for _ in range(plan.runs):
        for name, crowd in crowds.items():
            runs[name].append(await measure(crowd))
    return runs


def delays(runs, share):
    return {
        name: Figure([1000 * percentile(run, share) for run in found], "ms")
        for name, found in runs.items()
    }


def delivery(work, checks):
    """`checks` holds the faults of each crowd, and how many rolls it sent."""
    faults, rolls = zip(*checks, strict=True)
    counts = ", ".join(f"{sum(found[kind] for found in faults)} {kind}" for kind in faults[0])
    copies = sum(rolls) * SEATS
    sound = not any(found.total() for found in faults)
    return Result(work, f"{counts}, of {copies:,} deliveries", "none of each", sound)


async def table(plan):
    async with crowds_at(plan.sites, 1) as crowds:
        runs = await in_turns(plan, crowds, lambda c: c.play(TABLE_RATE, plan.table_seconds))
    p50 = delays(runs, 50)
    work = "one table of six: click to last screen, p50"
    yield at_most(work, p50[OURS].over(p50[FLOOR]), 4, side_by_side(p50), "the floor")


async def crowd(plan):
    def play(crowd):
        return crowd.play(CROWD_RATE, plan.crowd_seconds)

    async with crowds_at(plan.sites, plan.crowd_tables) as crowds:
        before = {name: crowd.site.processor_seconds for name, crowd in crowds.items()}
        runs = await in_turns(plan, crowds, play)
        spent = {name: c.site.processor_seconds - before[name] for name, c in crowds.items()}
        p95 = delays(runs, 95)
        work = f"{plan.crowd_tables} tables × {SEATS} screens, {CROWD_RATE} rolls/s"
        work += f" for {plan.crowd_seconds:g} s: p95"
        yield Result(work, side_by_side(p95), "below stock's", p95[OURS].median < p95[STOCK].median)
        yield Result("the same: p50", side_by_side(delays(runs, 50)))
        costs = {n: Figure([1000 * spent[n] / sum(map(len, runs[n]))], "ms") for n in runs}
        yield Result("the same: processor time for a roll", side_by_side(costs))
        yield delivery("the same: each screen against the journal", [crowds[OURS].check()])


async def evenings(plan):
    site = Veillee(plan.folder / "evenings", plan.crowd_tables)
    site.call("furnish_tables()")
    async with (
        gathered(site, plan.crowd_tables, Evening) as real,
        gathered(plan.sites[1], plan.crowd_tables) as plain,
    ):
        crowds = {OURS: real, STOCK: plain}
        for crowd in crowds.values():
            await crowd.play(QUIETER_RATE, 1)
        for rate in QUIETER_RATE, CROWD_RATE:
            before = site.processor_seconds
            runs = await in_turns(plan, crowds, methodcaller("play", rate, plan.crowd_seconds))
            cost = 1000 * (site.processor_seconds - before) / sum(map(len, runs[OURS]))
            p95 = delays(runs, 95)
            work = f"{plan.crowd_tables} real evenings, {rate} actions/s: p95"
            ratio = p95[OURS].over(p95[STOCK])
            yield at_most(work, ratio, 1.5, side_by_side(p95), "stock's plain rolls")
            yield Result("the same: p50", side_by_side(delays(runs, 50)))
            yield Result(
                "the same: processor time for an action, all in", str(Figure([cost], "ms"))
            )
        await real.settle()
        yield delivery("the same: each screen against the journal", [real.check()])
        yield Result("the same: moves that the rules refused", str(dict(real.refused)))


class Climb:
    """Finds the highest tolerable rate: by strides until one fails, then by halving the gap."""

    def __init__(self, plan):
        self.seconds = plan.step_seconds
        self.last = {}

    async def __call__(self, crowd):
        name = crowd.site.name
        rate, stride = (self.last[name], FINEST_STEP) if name in self.last else (100, 1.5)
        held, failed = 0, None
        while rate >= 1 and not (held and failed and failed / held < FINEST_STEP * 1.001):
            if (
                percentile(await crowd.play(rate, max(self.seconds, 1 / rate)), 95)
                < TOLERABLE_SECONDS
            ):
                held = rate
            else:
                failed = rate
            if held and failed:
                rate = (held * failed) ** 0.5
            else:
                rate, stride = rate * stride if held else rate / stride, min(stride**2, 1.5)
        self.last[name] = held or 1
        return held


async def ceiling(plan):
    async with crowds_at(plan.sites[:2], plan.crowd_tables) as crowds:
        runs = await in_turns(plan, crowds, Climb(plan))
        rates = {name: Figure(found, "rolls/s") for name, found in runs.items()}
        work = f"highest rate with p95 under 250 ms, held for {plan.step_seconds:g} s"
        ratio = rates[OURS].over(rates[STOCK])
        measured = f"{ratio}: {side_by_side(rates)}"
        yield Result(work, measured, "at least 2 × stock's", ratio.median >= 2)
        yield delivery("the same, overload included: each screen", [crowds[OURS].check()])


async def idle(plan):
    screens = plan.idle_tables * SEATS
    memory, threads, costs = (
        {site.name: Figure([], unit) for site in plan.sites} for unit in ("MB", "", "ms")
    )

    async def measure(site):
        with site.running(), closing(Crowd(site, plan.idle_tables)) as crowd:
            await asyncio.sleep(1)
            before = site.processor_seconds
            await crowd.connect()
            costs[site.name].runs.append(1000 * (site.processor_seconds - before) / screens)
            await asyncio.sleep(1)
            assert crowd.connected == screens, f"{site.name} dropped idle screens"
            memory[site.name].runs.append(site.megabytes)
            threads[site.name].runs.append(site.threads)

    for site in plan.sites:
        site.open_pages()
    for _ in range(plan.runs):  # Nothing here is timed by the clock, so the servers may overlap.
        await asyncio.gather(*map(measure, plan.sites))
    light = memory[OURS].median <= min(193, memory[STOCK].median / 3)
    target = "at most 193 MB, and a third of stock's"
    yield Result(f"{screens:,} idle screens: resident memory", side_by_side(memory), target, light)
    yield Result(
        "the same: threads", side_by_side(threads), "at most 16", threads[OURS].median <= 16
    )
    yield Result("the same: processor time to connect one", side_by_side(costs))
