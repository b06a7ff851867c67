"""The rows about importing a vault: how its time grows, and how long a table may wait for it."""

import time
from concurrent.futures import ThreadPoolExecutor

from tests.benchmarks.figures import Figure, Result, at_most, side_by_side
from tests.benchmarks.sites import Veillee
from tests.benchmarks.uploads import note
from tests.benchmarks.vaults import vault


def imported(site, table, file):
    """The seconds from the upload to the report, as a browser without JavaScript goes."""
    address = f"/c/{site.seeded[table]['id']}/notebook/import/"
    with site.client(table, seat=0) as gm:
        start = time.perf_counter()
        sent = gm.post(address, files={"notes": ("vault.zip", file)}, timeout=None)
        review = sent.headers["Location"]
        assert "Preview" in gm.get(review, timeout=None).text
        gm.post(review, timeout=None)
        while "Import finished" not in gm.get(review, timeout=None).text:
            gm.get(f"{review}next/", timeout=None)
        return time.perf_counter() - start


def slowest_note(site, table, file):
    with ThreadPoolExecutor(1) as pool, site.client(1, seat=1) as player:
        importing, times = pool.submit(imported, site, table, file), []
        while not (times and importing.done()):
            times.append(note(site, player))
    importing.result()
    return max(times)


def note_import(plan):
    few, many = plan.pages // 10, plan.pages
    site = Veillee(plan.folder / "note-import", 2 + 3 * plan.runs)
    tables = iter(range(2, len(site.seeded)))
    small, large, wait = Figure([], "s"), Figure([], "s"), Figure([], "ms")
    with site.running():
        imported(site, 0, vault(few))  # The first one loads the code and the templates.
        for _ in range(plan.runs):
            small.runs.append(imported(site, next(tables), vault(few)))
            large.runs.append(imported(site, next(tables), vault(many)))
            wait.runs.append(slowest_note(site, next(tables), vault(many)))
    detail = side_by_side({f"{many:,} notes": large, f"{few:,} notes": small})
    yield at_most("importing ten times the notes", large.over(small), 12, detail)
    figures = {"slowest note in another campaign": wait}
    yield Result(f"during an import of {many:,} notes", side_by_side(figures))
