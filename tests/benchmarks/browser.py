"""The rows that need Chromium: the table page's weight, and a very long evening."""

import statistics
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.benchmarks.figures import Figure, Result, at_most, side_by_side
from tests.benchmarks.growth import site_of
from tests.benchmarks.load import CHECK
from tests.benchmarks.sites import SHORT, Veillee
from tests.browser.conftest import FLAGS, chromium_path
from tests.browser.reaching import open_check

AROUND = 9
"""A roll's time is the median of this many before it, itself, and as many after."""
EARLY, SETTLED = 10, 100
LIVE = "#live[data-state=live]"
CLICK = """(purpose) => new Promise((resolve) => {
    const form = document.getElementById("dialog-check"), log = document.getElementById("log");
    const watcher = new MutationObserver(() => {
        if (!log.textContent.includes(purpose)) return;
        watcher.disconnect();
        log.getBoundingClientRect();  // Lays the page out.
        const took = performance.now() - start;
        setTimeout(() => resolve(took), 50);
    });
    watcher.observe(log, {childList: true});
    form.elements.purpose.value = purpose;
    const start = performance.now();
    form.querySelector(".roll-bar button").click();
})"""


@contextmanager
def phone(site, table=0):
    """A player's browser, with an empty cache."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=FLAGS)
        url, cookies = site.server.url, site.tables[table][1].cookies
        context = browser.new_context(base_url=url, viewport={"width": 390, "height": 800})
        context.add_cookies([{"name": k, "value": v, "url": url} for k, v in cookies.items()])
        yield context.new_page()
        browser.close()


def sit(page, site, table=0):
    page.goto(f"/c/{site.seeded[table]['id']}/")
    page.wait_for_selector(LIVE, state="attached")


def first_visit(site):
    """Kilobytes on the wire, headers and the stream's first message included; and strangers."""
    with phone(site) as page:
        urls, ended, streamed = [], {}, {}
        wire = page.context.new_cdp_session(page)
        wire.send("Network.enable")
        wire.on("Network.requestWillBeSent", lambda e: urls.append(e["request"]["url"]))
        wire.on("Network.loadingFinished", lambda e: ended.update({e["requestId"]: e}))
        wire.on("Network.dataReceived", lambda e: streamed.setdefault(e["requestId"], []).append(e))
        sit(page, site)
        page.wait_for_timeout(500)
    size = sum(event["encodedDataLength"] for event in ended.values())
    size += sum(e["dataLength"] for key in streamed.keys() - ended.keys() for e in streamed[key])
    return size / 1000, [u for u in urls if not u.startswith((f"{site.server.url}/", "data:"))]


def weight(plan):
    with site_of(plan, "weight", SHORT).running() as site:
        sizes, strangers = zip(*(first_visit(site) for _ in range(plan.runs)), strict=True)
    size, foreign = Figure(sizes, "kB"), max(map(len, strangers))
    yield Result(
        "the table page with a full log, first visit, compressed",
        f"{size}; {foreign} requests to another host",
        "at most 120 kB; none",
        size.median <= 120 and not foreign,
    )


def nodes(page):
    """All that the browser still holds, in the page or detached from it."""
    tools = page.context.new_cdp_session(page)
    tools.send("HeapProfiler.collectGarbage")
    return tools.send("Memory.getDOMCounters")["nodes"]


def timed_roll(page, purpose):
    """Milliseconds from the click in the check's form to its entry in the log."""
    form = open_check(page, in_full=True)
    took = page.evaluate(CLICK, purpose)
    form.wait_for(state="hidden")
    return took


def one_evening(site, table, rolls):
    """The phone clicks the timed rolls, and watches a neighbour make all those between."""
    times, sizes, made = {}, {}, 0
    with phone(site, table) as page, site.client(table, seat=2) as neighbour:

        def watch_until(count):
            for number in range(made + 1, count + 1):
                data = {**CHECK, "purpose": f"roll {number}."}
                assert neighbour.post(site.tables[table][2].roll, data=data).status_code == 303
            page.locator("#log").get_by_text(f"roll {count}.").wait_for(state="attached")
            page.wait_for_timeout(500)
            sizes[count] = nodes(page)
            return count

        def click_around(middle):
            numbers = range(middle - AROUND, middle + AROUND + 1)
            times[middle] = statistics.median(timed_roll(page, f"roll {n}.") for n in numbers)
            return numbers[-1]

        sit(page, site, table)
        made = click_around(EARLY)
        made = watch_until(SETTLED)
        made = watch_until(rolls - AROUND - 1)
        click_around(rolls)
    return times, sizes


def evening(plan):
    with Veillee(plan.folder / "evening", plan.runs).running() as site:
        runs = [one_evening(site, table, plan.browser_rolls) for table in range(plan.runs)]
    works = (
        f"in Chromium, click to shown: roll {plan.browser_rolls:,} against roll {EARLY}",
        "the same: nodes that the browser holds",
    )
    for work, unit, found in zip(works, ("ms", ""), zip(*runs, strict=True), strict=True):
        figures = {f"roll {n:,}:": Figure([run[n] for run in found], unit) for n in found[0]}
        early, late = figures.values()
        yield at_most(work, late.over(early), 1.2, side_by_side(figures))
