"""Times an import's transactions. It runs inside `Server.run`, on the site's own database."""

import time
from unittest.mock import patch

from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.models import Seat
from sessions.features.notebook.vault import importing
from sessions.features.notebook.vault.planning import prepare_import
from sessions.frame.journal.board import Board
from tests.benchmarks.vaults import vault


class Stopwatch:
    """Stands in for the lock that SQLite's writers share."""

    def __init__(self):
        self.starts, self.longest = [], 0

    def __enter__(self):
        self.starts.append(time.perf_counter())

    def __exit__(self, *error):
        self.longest = max(self.longest, time.perf_counter() - self.starts.pop())


def longest_hold(campaign, count):
    """In milliseconds."""
    gm = Seat.objects.get(campaign__public_id=campaign, role="gm")
    with patch("campaigns.locking._sqlite_writer", Stopwatch()) as lock:
        job = prepare_import(Board(gm), [SimpleUploadedFile("vault.zip", vault(count))])
        importing.start(job, overwrite=False)
        while not job.finished:
            importing.carry_on(gm, job)
    return 1000 * lock.longest
