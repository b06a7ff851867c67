"""Screens that listen, and rolls sent on a fixed schedule whether or not the server keeps up."""

import asyncio
import itertools
import math
import random
import re
import time
from collections import Counter
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from urllib.parse import urlencode
from uuid import uuid4

from tests.benchmarks.wire import Line, Stream, request

CHECK = {"common": "", "first": "AGI", "second": "DEX", "level": "medium", "visibility": "all"}
MARK = re.compile(rb"mark(\d+)x")
"""Each roll's purpose holds a number, by which it is known on a screen and in the database."""
CONNECTING_AT_ONCE = 24
PATIENCE = 60

_marks = itertools.count()


@dataclass
class Member:
    stream: str
    roll: str
    cookies: dict
    fields: dict | None
    """What their form sends beside the check; None for the GM, who watches."""

    @property
    def headers(self):
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        return {"Cookie": cookies, "Accept-Language": "en"}

    @property
    def form_headers(self):
        form = {"Content-Type": "application/x-www-form-urlencoded", "HX-Request": "true"}
        return self.headers | form

    @property
    def csrf_token(self):
        return next((value for name, value in self.cookies.items() if "csrf" in name), "")

    def form(self, purpose):
        sent = {"csrfmiddlewaretoken": self.csrf_token, "token": uuid4().hex, "place": "page"}
        return urlencode({**sent, **CHECK, **self.fields, "purpose": purpose})


@dataclass
class Roll:
    table: int
    due: float
    unseen: set
    """The seats whose screens have yet to show it."""
    shown: asyncio.Event = field(default_factory=asyncio.Event)
    delay: float = math.inf
    """From when it was due to be sent until the last screen had it."""


class Crowd:
    """An open screen for each member of the site's first `tables`."""

    def __init__(self, site, tables):
        self.site = site
        self.tables = site.tables[:tables]
        self.streams, self.idle = [], []
        self.rolls, self.heard = {}, {}
        self.random = random.Random(1)

    async def connect(self):
        door = asyncio.Semaphore(CONNECTING_AT_ONCE)
        async with asyncio.TaskGroup() as group:
            for table, members in enumerate(self.tables):
                for seat, member in enumerate(members):
                    group.create_task(self._connect(door, table, seat, member))

    async def _connect(self, door, table, seat, member):
        async with door, asyncio.timeout(PATIENCE):
            stream = await Stream.open(self.site.port)
            self.streams.append(stream)
            self.heard[table, seat] = []
            stream.hear = partial(self._hear, table, seat)
            status = await stream.ask(request(self.site.port, "GET", member.stream, member.headers))
            assert status == 200, f"{self.site.name} answered {status} to a screen"

    def _hear(self, table, seat, message, now):
        for mark in map(int, MARK.findall(message)):
            self.heard[table, seat].append(mark)
            roll = self.rolls.get(mark)
            if roll and roll.table == table and seat in roll.unseen:
                roll.unseen.remove(seat)
                if not roll.unseen:
                    roll.delay = now - roll.due
                    roll.shown.set()

    def close(self):
        for line in (*self.streams, *self.idle):
            line.transport.abort()

    @property
    def connected(self):
        return sum(not stream.transport.is_closing() for stream in self.streams)

    async def play(self, rate, seconds):
        """Each roll's delay in seconds, which is infinite for one that some screen never got."""
        loop, rolls, sending = asyncio.get_running_loop(), [], []

        def send(due):
            sending.append(loop.create_task(self._roll(due, rolls)))

        def keep_time():  # In a thread, since the loop's timers are a millisecond coarse.
            start = time.perf_counter()
            for number in range(1, round(rate * seconds) + 1):
                time.sleep(max(0, start + number / rate - time.perf_counter()))
                loop.call_soon_threadsafe(send, start + number / rate)

        await asyncio.to_thread(keep_time)
        await asyncio.gather(*sending)
        return [roll.delay for roll in rolls]

    async def _roll(self, due, rolls):
        table, mark = self.random.randrange(len(self.tables)), next(_marks)
        members = self.tables[table]
        player = self.random.choice([member for member in members if member.fields is not None])
        roll = self.rolls[mark] = Roll(table, due, set(range(len(members))))
        rolls.append(roll)
        form = player.form(f"mark{mark}x")
        data = request(self.site.port, "POST", player.roll, player.form_headers, form)
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE):
                line = await self._free_line()
                status = await line.ask(data)
                self.idle.append(line)
                if status == 204:
                    await roll.shown.wait()

    async def _free_line(self):
        while self.idle:
            if not (line := self.idle.pop()).transport.is_closing():
                return line
        return await Line.open(self.site.port)

    def check(self):
        """The faults of the screens, against what was sent and stored; and how many were sent."""
        stored, sent = [[] for _ in self.tables], [set() for _ in self.tables]
        for mark, roll in self.rolls.items():
            sent[roll.table].add(mark)
        for mark in self.site.stored_marks():
            if mark in self.rolls:
                stored[self.rolls[mark].table].append(mark)
        found = Counter()
        for (table, _), heard in self.heard.items():
            found.update(faults_of(sent[table], stored[table], heard))
        return found, len(self.rolls)


def faults_of(sent, stored, heard):
    """What is wrong with one screen. A roll shown but not stored counts as lost."""
    ranks = {mark: rank for rank, mark in enumerate(stored)}
    order = [ranks[mark] for mark in dict.fromkeys(heard) if mark in ranks]
    return {
        "lost": len(sent - (set(heard) & set(stored))),
        "repeated": len(heard) - len(set(heard) & sent) + len(stored) - len(ranks),
        "out of order": sum(later < earlier for earlier, later in itertools.pairwise(order)),
    }


@asynccontextmanager
async def gathered(site, tables, kind=Crowd):
    """The site, started afresh, with its screens open."""
    site.open_pages()
    with site.running():
        crowd = kind(site, tables)
        try:
            await crowd.connect()
            yield crowd
        finally:
            crowd.close()
