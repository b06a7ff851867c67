"""The row that sets today's pages beside the first release's, which it takes from git."""

import json
import statistics
import subprocess
import sys
from contextlib import contextmanager
from functools import partial

import httpx

from tests.benchmarks.figures import Figure, at_most, side_by_side
from tests.benchmarks.growth import milliseconds, site_of
from tests.benchmarks.load import CHECK
from tests.benchmarks.sites import SHORT
from tests.servers import ROOT

RELEASE = "c3930e0b9058de827756013a114160197b05ed31"
SERVE = f"""
import json, sys
from pathlib import Path
from tests.benchmarks.sites import Veillee
site = Veillee(Path("site").resolve(), 1)
site.call("lengthen({SHORT})")
with site.running():
    player = [site.server.url, site.seeded[0]["id"], site.tables[0][1].cookies]
    print(json.dumps(player), flush=True)
    sys.stdin.read()
"""


@contextmanager
def released(folder):
    """A player's client on that release's own server, and their table's address."""
    folder.mkdir()
    source = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
    subprocess.run(["tar", "-x"], cwd=folder, input=source, check=True)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", SERVE], cwd=folder, **pipes) as process:
        url, campaign, cookies = json.loads(process.stdout.readline())
        with httpx.Client(base_url=url, cookies=cookies, trust_env=False) as client:
            yield client, f"/c/{campaign}/"


def medians(plan, asks):
    figures = {name: Figure([], "ms") for name in asks}
    for _ in range(plan.runs):
        turns = [{n: milliseconds(ask) for n, ask in asks.items()} for _ in range(3 * plan.samples)]
        for name, figure in figures.items():
            figure.runs.append(statistics.median(turn[name] for turn in turns))
    return figures


def release(plan):
    with (
        released(plan.folder / "release") as (then, old_table),
        site_of(plan, "today", SHORT).running() as site,
        site.client(seat=1) as now,
    ):
        table = site.call("route('table')")
        asks = {"today": partial(now.get, table), "release": partial(then.get, old_table)}
        pages = medians(plan, asks)
        send = partial(now.post, f"{table}do/check/", headers={"HX-Request": "true"})
        asks = {"preview": partial(send, data=CHECK | {"preview": 1})}
        forms = medians(plan, asks | {"roll": partial(send, data=CHECK)})
    work = "a player's table page, against the first release"
    yield at_most(work, pages["today"].over(pages["release"]), 0.5, side_by_side(pages))
    ratio = forms["preview"].over(forms["roll"])
    yield at_most("the preview of a check's full form", ratio, 0.5, side_by_side(forms))
