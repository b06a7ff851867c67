"""Measure, and print the table of docs/performance.md as Markdown. Progress goes to stderr."""

import argparse
import inspect
import os
import platform
import resource
import sqlite3
import sys
import tempfile
import time
import traceback
from pathlib import Path

import psutil
import pytest
import uvloop

from tests.benchmarks import (
    book,
    breadth,
    browser,
    causes,
    dice,
    encounters,
    growth,
    holds,
    live,
    maps,
    note_import,
    notebook,
    release,
    routes,
    uploads,
    workers,
)
from tests.benchmarks.figures import HEADING, Result
from tests.benchmarks.plan import SMOKE, Plan

MISSING_PROGRAM = pytest.skip.Exception, pytest.fail.Exception
ROWS = {
    row.__name__: row
    for row in (
        live.table,
        live.crowd,
        live.evenings,
        live.ceiling,
        live.idle,
        release.release,
        breadth.breadth,
        notebook.notebook,
        note_import.note_import,
        growth.history,
        growth.archive,
        book.book,
        growth.forecast,
        encounters.fight_forecast,
        maps.maps,
        routes.routes,
        uploads.uploads,
        holds.holds,
        dice.rules,
        browser.weight,
        browser.evening,
        workers.workers,
        causes.roll_causes,
        causes.evening_causes,
        causes.preview_causes,
    )
}


def options():
    parser = argparse.ArgumentParser(prog="make bench ARGS=…", description=__doc__)
    parser.add_argument("rows", nargs="*", help=f"among: {' '.join(ROWS)} (default: all)")
    parser.add_argument("--runs", type=int, help=f"of each row (default: {Plan.runs})")
    parser.add_argument("--smoke", action="store_true", help="tiny sizes, to see that it all runs")
    parser.add_argument("--folder", type=Path, help="where the databases go: a real disk")
    chosen = parser.parse_args()
    if unknown := set(chosen.rows) - set(ROWS):
        parser.error(f"no such row: {', '.join(sorted(unknown))}")
    if chosen.runs is not None and chosen.runs < 1:
        parser.error("--runs is at least 1")
    if chosen.folder and not chosen.folder.is_dir():
        parser.error(f"no such folder: {chosen.folder}")
    return chosen


def machine():
    facts = Path("/proc/cpuinfo")
    lines = facts.read_text().splitlines() if facts.exists() else []
    models = (line.partition(": ")[2] for line in lines if line.startswith("model name"))
    return (
        f"{os.cpu_count()} cores ({next(models, platform.machine())}), "
        f"{psutil.virtual_memory().total / 2**30:.0f} GiB, {platform.system()}, "
        f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}"
    )


def show(results):
    async def show_each():
        async for result in results:
            print(result, flush=True)

    if inspect.isasyncgen(results):
        uvloop.run(show_each())
    else:
        print(*results, sep="\n", flush=True)


def allow_many_screens():
    """Each is an open file, here and in the baselines, which inherit the limit."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 20_000 if hard == resource.RLIM_INFINITY else hard
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def measure(name, plan):
    """Whether the row could be measured. One that breaks does not cost the others their run."""
    start = time.monotonic()
    try:
        show(ROWS[name](plan))
    except (Exception, *MISSING_PROGRAM) as error:
        traceback.print_exc()
        print(Result(name, f"could not be measured: {type(error).__name__}", met=False))
        return False
    took, load = time.monotonic() - start, os.getloadavg()[0]
    print(f"{name}: {took:.0f} s; load average {load:.1f}", file=sys.stderr)
    return True


def main():
    chosen = options()
    allow_many_screens()
    broken = 0
    sizes = (SMOKE if chosen.smoke else {}) | ({"runs": chosen.runs} if chosen.runs else {})
    with tempfile.TemporaryDirectory(prefix="veillee-bench-", dir=chosen.folder) as folder:
        plan = Plan(Path(folder).resolve(), **sizes)
        caveat = " Smoke sizes: these verdicts mean nothing." if chosen.smoke else ""
        print(f"{machine()}. Runs: {plan.runs}.{caveat}\n\n{HEADING}", flush=True)
        for name in chosen.rows or ROWS:
            broken += not measure(name, plan)
    return bool(broken)


sys.exit(main())
