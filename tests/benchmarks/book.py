"""The rows about the book of a long campaign."""

from tests.benchmarks.figures import Figure, Result, at_most, side_by_side
from tests.benchmarks.growth import watched
from tests.benchmarks.sites import Veillee


def _site(plan, sessions, pages=0):
    site = Veillee(plan.folder / f"book-{sessions}-{pages}", 1)
    site.server.run(f"from tests.benchmarks.book_seeding import live\nlive({sessions}, {pages})")
    return site


def _download(site, client, sessions):
    with client.stream("GET", f"/c/{site.seeded[0]['id']}/history/book/export.html") as response:
        assert response.read().count(b'id="chapter-') == sessions


def book(plan):
    most = min(200, plan.events // 100)
    sites = {count: _site(plan, count) for count in (most // 10, most)}
    seconds, memory = ({count: Figure([], unit) for count in sites} for unit in ("s", "MB"))
    for _ in range(plan.runs):
        for count, site in sites.items():
            with watched(site, seconds[count], memory[count]) as client:
                _download(site, client, count)
    for what, figures, bound in (("time", seconds, 12), ("peak memory", memory, 1.5)):
        short, long = figures.values()
        detail = side_by_side({f"{count} sessions:": one for count, one in figures.items()})
        work = f"a book of {most} sessions against {most // 10}: {what}"
        yield at_most(work, long.over(short), bound, detail)

    pages = 5 * plan.cast
    site, taken, held = _site(plan, 1, pages), Figure([], "s"), Figure([], "MB")
    with watched(site, taken, held) as client:
        _download(site, client, 1)
    yield Result(f"a book of {pages:,} pages: time and peak memory", f"{taken}; {held}")
