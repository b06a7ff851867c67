"""Times transactions. It runs inside `Server.run`, on the site's own database."""

import gc
import statistics
import time
from unittest.mock import patch

from django.conf import settings

from tests.benchmarks.heavy_works import SERIES
from tests.benchmarks.probing import Table, in_turns


class Stopwatch:
    """Stands in for the lock that SQLite's writers share. A hold includes its commit."""

    def __init__(self):
        self.starts, self.processor, self.clock = [], 0, 0

    def __enter__(self):
        self.starts.append((time.thread_time(), time.perf_counter()))

    def __exit__(self, *error):
        processor, clock = self.starts.pop()
        self.processor = max(self.processor, time.thread_time() - processor)
        self.clock = max(self.clock, time.perf_counter() - clock)


def longest_hold(work):
    """In milliseconds: of processor time, then on the clock."""
    # As the server does once it has started, or the collector would walk the benchmark's own data.
    gc.freeze()
    with patch("campaigns.locking._sqlite_writer", Stopwatch()) as lock:
        work()
    return 1000 * lock.processor, 1000 * lock.clock


def measure(share):
    """A roll's processor time, taken between the series, and each work's longest hold."""
    settings.ALLOWED_HOSTS = ["testserver"]
    plain, rolls, works = Table(), [], {}
    for series in SERIES:
        rolls += in_turns({"roll": plain.roll}, runs=1, samples=10)["roll"]["ms"]
        for name, work in series(Table(), lambda limit: max(1, round(limit * share))):
            works[name] = longest_hold(work)
    return statistics.median(rolls), works
