"""The three servers under test, each with signed-in tables of six, behind one interface."""

import json
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager, suppress

import psutil
from django.utils.crypto import get_random_string

from tests.benchmarks.load import MARK, Member
from tests.benchmarks.wire import LOOPBACK
from tests.servers import ROOT, Server, free_port, plain_environment, wait_for

SEATS = 6
SHORT = 100
"""How many events a young campaign has."""


def family(pid):
    main = psutil.Process(pid)
    return [main, *main.children(recursive=True)]


def processor_seconds(pid):
    return sum(sum(process.cpu_times()[:4]) for process in family(pid))


class Site:
    """`running()` starts it; `tables` holds each table's members, the GM first."""

    def open_pages(self):
        """What must be done before screens connect."""

    @property
    def processes(self):
        return family(self.process.pid)

    @property
    def megabytes(self):
        return sum(process.memory_info().rss for process in self.processes) / 1e6

    @property
    def threads(self):
        return sum(process.num_threads() for process in self.processes)

    @property
    def processor_seconds(self):
        return processor_seconds(self.process.pid)


class Veillee(Site):
    """The real command. Only the cap on one person's pace is raised: it is still checked."""

    name = "Veillée"

    def __init__(self, folder, tables, **variables):
        self.server = Server(folder, VEILLEE_ACTIONS_PER_5_SECONDS=100_000, **variables)
        self.port = self.server.port
        with self.server:
            self.server.stop()
        self.seeded = self.call(f"seat_tables({tables})")
        self.tables = [self._members(table, table["cursor"]) for table in self.seeded]

    def open_pages(self):
        """Give each screen the cursor that its page would hold now."""
        cursors = self.call("cursors()")
        self.tables = [self._members(table, cursors[table["id"]]) for table in self.seeded]

    def call(self, expression):
        return self.server.run(f"from tests.benchmarks.seeding import *\nresult = {expression}")

    @contextmanager
    def running(self):
        with self.server:
            self.process = self.server.process
            yield self

    def _members(self, table, cursor):
        base = f"/c/{table['id']}/"
        stream = f"{base}stream/?page=table&subject=&language=en&cursor={cursor}"
        return [
            Member(stream, f"{base}do/check/", member["cookies"], _fields(member["character"]))
            for member in table["members"]
        ]

    def client(self, table=0, *, seat):
        return self.server.client(cookies=self.tables[table][seat].cookies)

    def stored_marks(self):
        return self.call("stored_marks()")


def _fields(character):
    return {"character": character} if character else None


class Baseline(Site):
    """On the same uvicorn, event loop and HTTP parser as ours, with the same SQLite pragmas."""

    def __init__(self, folder, tables):
        folder.mkdir()
        self.port = free_port()
        self.database, self.log = folder / "baseline.sqlite3", folder / "server.log"
        self.module = f"tests.benchmarks.baselines.{self.name}"
        self.environment = plain_environment() | {"BASELINE_DATABASE": str(self.database)}
        self.tables = [
            [
                Member(f"/stream/{table}/", f"/roll/{table}/", cookies, {} if seat else None)
                for seat, cookies in enumerate(members)
            ]
            for table, members in enumerate(self.sign_in(tables))
        ]

    @contextmanager
    def running(self):
        words = [sys.executable, "-m", "uvicorn", f"{self.module}:application"]
        words += ["--host", LOOPBACK, "--port", str(self.port), "--lifespan", "off"]
        words += ["--no-access-log", "--backlog", "4096", "--timeout-keep-alive", "75"]
        with self.log.open("wb") as log:
            self.process = subprocess.Popen(
                words, cwd=ROOT, env=self.environment, stdout=log, stderr=log
            )
        try:
            wait_for(self._listens, f"{self.name} to start")
            yield self
        finally:
            self.process.kill()
            self.process.wait()

    def _listens(self):
        assert self.process.poll() is None, self.log.read_text()
        with suppress(ConnectionError), socket.create_connection((LOOPBACK, self.port)):
            return True
        return False

    def stored_marks(self):
        with closing(sqlite3.connect(self.database)) as database:
            rows = database.execute(f"SELECT data FROM {self.journal} ORDER BY id").fetchall()
        return [int(found[1]) for (data,) in rows if (found := MARK.search(data.encode()))]


class Floor(Baseline):
    name = "floor"
    journal = "rolls"

    def sign_in(self, tables):
        return [[{}] * SEATS] * tables


class Stock(Baseline):
    name = "stock"
    journal = "django_eventstream_event"

    def sign_in(self, tables):
        words = [sys.executable, "-m", self.module, str(tables), str(SEATS)]
        keys = json.loads(subprocess.check_output(words, cwd=ROOT, env=self.environment))
        return [
            [{"sessionid": key, "csrftoken": get_random_string(32)} for key in table]
            for table in keys
        ]
