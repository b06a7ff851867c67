"""The rows about long campaigns. Each length has a site and a database of its own."""

import statistics
import threading
import time
from contextlib import AsyncExitStack, contextmanager
from functools import partial

from tests.benchmarks.figures import Figure, Result, at_most, side_by_side
from tests.benchmarks.live import TABLE_RATE
from tests.benchmarks.load import CHECK, gathered
from tests.benchmarks.sites import SHORT, Veillee

ROLL, TABLE, PREVIEW, HISTORY = "a roll", "the table page", "a check's preview", "a history page"
SEARCHES = ("text search, a common word", "text search, a word found nowhere", "the luck page")


def site_of(plan, row, events):
    site = Veillee(plan.folder / f"{row}-{events}", 1)
    site.call(f"lengthen({events})")
    return site


def pages_of(site, client):
    """Each page as a player asks for it."""
    table, journal, luck = site.call("[route(name) for name in ('table', 'journal', 'luck')]")
    preview = {"data": {**CHECK, "preview": 1, "place": "page"}, "headers": {"HX-Request": "true"}}
    searches = (f"{journal}?q=ford", f"{journal}?q=nowhere", luck)
    paths = {TABLE: table, HISTORY: journal, **dict(zip(SEARCHES, searches, strict=True))}
    pages = {name: partial(client.get, path) for name, path in paths.items()}
    return pages | {PREVIEW: partial(client.post, f"{table}do/check/", **preview)}


def forecast(plan):
    road = {"transport": "on_foot", "landscape-1": "plain", "length-1": 150}
    with site_of(plan, "forecast", SHORT).running() as site, site.client(seat=0) as gm:
        path = site.call("route('forecast')")
        assert "Plan A" in gm.get(path, params=road).text, "the forecast was refused"
        others = [road | {"length-1": 151 + run} for run in range(plan.runs)]
        times = [milliseconds(partial(gm.get, path, params=other)) for other in others]
    yield Result("a forecast: five travellers, 150 km on foot", Figure(times, "ms"))


def milliseconds(ask):
    start = time.perf_counter()
    ask().raise_for_status()
    return 1000 * (time.perf_counter() - start)


def in_turns(plan, asks):
    """For each length, a median a run. The lengths alternate, so that noise falls on both."""
    figures = {events: Figure([], "ms") for events in asks}
    for _ in range(plan.runs):
        samples = [{n: milliseconds(ask) for n, ask in asks.items()} for _ in range(plan.samples)]
        for events, figure in figures.items():
            figure.runs.append(statistics.median(sample[events] for sample in samples))
    return figures


def compared(figures):
    """The longer campaign's figure over the shorter's, and both in words."""
    short, long = figures.values()
    return long.over(short), side_by_side({f"{n:,} events:": f for n, f in figures.items()})


async def history(plan):
    async with AsyncExitStack() as stack:
        crowds, pages = {}, {}
        for events in (SHORT, plan.events):
            site = site_of(plan, "history", events)
            crowds[events] = await stack.enter_async_context(gathered(site, 1))
            pages[events] = pages_of(site, stack.enter_context(site.client(seat=1)))
        times = {name: in_turns(plan, {n: pages[n][name] for n in pages}) for name in pages[SHORT]}
        times[ROLL] = {events: Figure([], "ms") for events in crowds}
        for _ in range(plan.runs):
            for events, crowd in crowds.items():
                delays = await crowd.play(TABLE_RATE, 2 * plan.samples / TABLE_RATE)
                times[ROLL][events].runs.append(1000 * statistics.median(delays))
    for name in (ROLL, TABLE, HISTORY):
        ratio, detail = compared(times[name])
        yield at_most(f"{name}, at {plan.events:,} events against {SHORT}", ratio, 1.2, detail)
    yield Result(PREVIEW, compared(times[PREVIEW])[1])
    for name in SEARCHES:
        figure, plain = times[name][plan.events], times[HISTORY][plan.events]
        work = f"{name}, at {plan.events:,} events"
        yield at_most(work, figure.over(plain), 10, figure, "a history page")


@contextmanager
def watched(site, seconds, megabytes):
    """Start the site afresh, and add the block's duration and the server's peak memory."""
    seen, done = [], threading.Event()

    def watch():
        while not done.wait(0.05):
            seen.append(process.memory_info().rss / 1e6)

    with site.running(), site.client(seat=0) as client:
        [process] = site.processes
        watcher = threading.Thread(target=watch)
        start = time.perf_counter()
        watcher.start()
        try:
            yield client
        finally:
            done.set()
            watcher.join()
        seconds.runs.append(time.perf_counter() - start)
        megabytes.runs.append(max([*seen, site.megabytes]))


def download(site, client):
    with client.stream("GET", f"/c/{site.seeded[0]['id']}/export/") as response:
        assert response.status_code == 200
        (site.server.folder / "archive.zip").write_bytes(response.read())


def upload(site, client):
    page = client.get("/import/").raise_for_status()
    with (site.server.folder / "archive.zip").open("rb") as file:
        answer = client.post(page.url, files={"archive": file}, timeout=None)
    assert answer.status_code == 302, answer.text


def archive(plan):
    sites = {n: site_of(plan, "archive", n) for n in (plan.events // 10, plan.events)}
    for name, transfer in (("export", download), ("import", upload)):
        seconds, memory = ({n: Figure([], unit) for n in sites} for unit in ("s", "MB"))
        for _ in range(plan.runs):
            for events, site in sites.items():
                with watched(site, seconds[events], memory[events]) as client:
                    transfer(site, client)
        work = f"{name} of {plan.events:,} events against {plan.events // 10:,}"
        for what, figures, bound in (("time", seconds, 12), ("peak memory", memory, 1.5)):
            ratio, detail = compared(figures)
            yield at_most(f"{work}: {what}", ratio, bound, detail)
    for events, site in sites.items():
        assert site.call("lengths()") == [events] * (plan.runs + 1), "an import lost events"
