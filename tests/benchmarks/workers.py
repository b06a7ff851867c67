"""PostgreSQL: one worker against two, and who has the processors when they give out."""

import time

import psutil

from tests.benchmarks.figures import Figure, Result, side_by_side
from tests.benchmarks.live import Climb, crowds_at, delivery
from tests.benchmarks.sites import Veillee, processor_seconds
from tests.clusters import Cluster

TABLES = 40
NAMES = {1: "one worker", 2: "two workers"}


async def cores_busy(crowd, cluster, rate, seconds):
    pid = int((cluster.folder / "data" / "postmaster.pid").read_text().split()[0])

    def clocks():
        return {
            "Veillée": crowd.site.processor_seconds,
            "PostgreSQL": processor_seconds(pid),
            "the load": time.process_time(),
            "idle": psutil.cpu_times().idle,
        }

    before, start = clocks(), time.perf_counter()
    await crowd.play(rate, seconds)
    took = time.perf_counter() - start
    return {name: (spent - before[name]) / took for name, spent in clocks().items()}


async def workers(plan):
    tables = min(TABLES, plan.crowd_tables)
    rates = {name: Figure([], "rolls/s") for name in NAMES.values()}
    cores, checks = {}, []
    with Cluster() as cluster:
        site = Veillee(plan.folder / "workers", tables, DATABASE_URL=cluster.url)
        for count, name in NAMES.items():
            site.server.arguments = ("--workers", str(count))
            async with crowds_at([site], tables) as crowds:
                crowd, climb = crowds[site.name], Climb(plan)
                rates[name].runs = [await climb(crowd) for _ in range(plan.runs)]
                rate = rates[name].median or 1
                cores[name] = await cores_busy(crowd, cluster, rate, plan.step_seconds)
                checks.append(crowd.check())
    one, two = rates.values()
    work = f"PostgreSQL, {tables} tables: highest rate, two workers against one"
    yield Result(work, f"{two.over(one)}: {side_by_side(rates)}")
    for name, busy in cores.items():
        shares = {who: f"{share:.2f}" for who, share in busy.items()}
        yield Result(f"the same: cores busy at that rate, {name}", side_by_side(shares))
    yield delivery("the same: each screen against the journal", checks)
