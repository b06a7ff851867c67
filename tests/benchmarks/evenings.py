"""The load of real evenings: forms, checks, requests, wounds, travel, and tabs out of sight."""

import asyncio
import json
import math
import re
import sqlite3
import time
from collections import Counter
from contextlib import closing, suppress
from dataclasses import dataclass, field
from itertools import cycle
from urllib.parse import urlencode
from uuid import uuid4

from config.storage.folder import DATABASE
from tests.benchmarks.load import CHECK, PATIENCE, Crowd, faults_of
from tests.benchmarks.wire import request

ENTRY = re.compile(rb'<article id=\\"entry-(\w+)')
HIDDEN_SEATS = (4, 5)
LOOK_SECONDS = 10
MIX = {"check": 45, "request": 15, "wound": 15, "travel": 25}
"""Of a hundred actions. A request is one action to ask, and one for each of its two answers."""
PREVIEWED = 1 / 4
"""The share of checks made in the full form, where a change asks the server for new odds."""
OPEN_REQUESTS = """
    SELECT data FROM game_sessions_piece WHERE campaign_id = ? AND kind = 'request' AND open IN (1)
"""


@dataclass
class Move:
    seat: int
    action: str
    fields: dict
    before: tuple = ()
    """What the page asks for while its user makes up their mind: "form", "preview"."""


@dataclass
class Table:
    """Its members act one after the other, as people do."""

    key: int
    heroes: list
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    unseen: set = field(default_factory=set)
    shown: asyncio.Future | None = None
    script: dict = field(default_factory=dict)


class Evening(Crowd):
    def __init__(self, site, tables):
        super().__init__(site, tables)
        self.database = sqlite3.connect(site.server.data_dir / DATABASE)
        self.plays = [self._table(seeded) for seeded in site.seeded[:tables]]
        self.looks, self.lookers = {}, []
        self.refused = Counter()
        (self.first_event,) = self.database.execute(
            "SELECT max(id) FROM game_sessions_event"
        ).fetchone()

    def _table(self, seeded):
        table = Table(seeded["key"], [member["character"] for member in seeded["members"]])
        moves = self._checks, self._requests, self._wounds, self._travel
        table.script = {kind: script(table) for kind, script in zip(MIX, moves, strict=True)}
        return table

    def _player(self):
        return self.random.randrange(1, len(self.tables[0]))

    def _checks(self, table):
        while True:
            seat = self._player()
            before = ("form", "preview") if self.random.random() < PREVIEWED else ("form",)
            yield Move(seat, "check", {**CHECK, "character": table.heroes[seat]}, before)

    def _requests(self, table):
        while True:
            asked = self.random.sample(table.heroes[1:], 2)
            yield Move(0, "ask", {**CHECK, "first": "INT", "characters": asked}, ("form",))
            while move := self._answer(table, travel=False):
                yield move

    def _wounds(self, table):
        for what in cycle(("harm", "heal")):
            hero = table.heroes[self._player()]
            yield Move(0, "affect", {"characters": hero, "what": what, "pv": 2})

    def _travel(self, table):
        while True:
            yield self._answer(table, travel=True) or Move(0, "begin-day", {})

    def _answer(self, table, *, travel):
        """The button that a request's card would show."""
        for (data,) in self.database.execute(OPEN_REQUESTS, [table.key]).fetchall():
            asked = json.loads(data)
            waiting = [key for key in asked["asked"] if key not in asked["answered"]]
            if waiting and (asked["action"] != "check") == travel:
                fields = {"request": asked["id"], "character": waiting[0]}
                return Move(table.heroes.index(waiting[0]), asked["action"], fields)
        return None

    async def _connect(self, door, table, seat, member):
        if seat not in HIDDEN_SEATS:
            return await super()._connect(door, table, seat, member)
        self.heard[table, seat] = []
        self.looks[table, seat] = f"{member.stream}&poll="
        async with door:
            await self._look(table, seat)
        return self.lookers.append(asyncio.create_task(self._look_in(table, seat)))

    async def _look_in(self, table, seat):
        await asyncio.sleep(self.random.uniform(0, LOOK_SECONDS))
        while True:
            await asyncio.shield(self._look(table, seat))
            await asyncio.sleep(LOOK_SECONDS)

    async def _look(self, table, seat):
        member = self.tables[table][seat]
        asked = request(self.site.port, "GET", self.looks[table, seat], member.headers)
        status, body = await self._ask(asked)
        assert status == 200, f"A hidden tab was answered {status}"
        self.heard[table, seat] += ENTRY.findall(body)
        news = json.loads(body.partition(b"data: ")[2])
        address = member.stream.rpartition("=")[0]
        self.looks[table, seat] = f"{address}={news['cursor']}&poll={news['holds']}"

    def _hear(self, table, seat, message, now):
        entries, play = ENTRY.findall(message), self.plays[table]
        self.heard[table, seat] += entries
        if entries and seat in play.unseen:
            play.unseen.remove(seat)
            if not play.unseen:
                play.shown.set_result(now)

    async def _ask(self, data):
        line = await self._free_line()
        status = await line.ask(data)
        self.idle.append(line)
        return status, line.body

    async def _send(self, table, move, method="POST", **more):
        member = self.tables[table][move.seat]
        path = member.roll.replace("/check/", f"/{move.action}/")
        headers = member.form_headers | {"Accept-Encoding": "gzip"}
        sent = {"csrfmiddlewaretoken": member.csrf_token, "token": uuid4().hex}
        form = urlencode(sent | move.fields | more, doseq=True) if method == "POST" else ""
        status, _ = await self._ask(request(self.site.port, method, path, headers, form))
        return status

    async def _roll(self, due, delays):
        """Its delay leaves out its form, and the wait for the table's previous action."""
        table = self.random.randrange(len(self.tables))
        play, (kind,) = self.plays[table], self.random.choices(list(MIX), MIX.values())
        late, delay = time.perf_counter() - due, math.inf
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE), play.turn:
                move = next(play.script[kind])
                if "form" in move.before:
                    await self._send(table, move, "GET")
                if "preview" in move.before:
                    await self._send(table, move, preview=1)
                delay = await self._act(table, move)
                if delay is None:
                    self.refused[move.action] += 1
                    delay = await self._act(table, self._remedy(play, kind))
        delays.append(Timed(math.inf if delay is None else late + delay))

    def _remedy(self, play, kind):
        """A morning's choice holds up the day, or someone has fallen."""
        if kind == "travel":
            return Move(0, "play-days", {"choose": "on"})
        return Move(0, "affect", {"characters": play.heroes[1:], "what": "heal", "pv": 10})

    async def _act(self, table, move):
        play = self.plays[table]
        play.unseen = set(range(len(play.heroes))) - set(HIDDEN_SEATS)
        play.shown, start = asyncio.get_running_loop().create_future(), time.perf_counter()
        if await self._send(table, move) != 204:
            play.unseen = set()
            return None
        return await play.shown - start

    async def settle(self):
        """Have every hidden tab look in for the last time."""
        for looker in self.lookers:
            looker.cancel()
        await asyncio.sleep(1)
        for table, seat in self.looks:
            await self._look(table, seat)

    def check(self):
        query = "SELECT campaign_id, public_id FROM game_sessions_event WHERE id > ? ORDER BY id"
        stored = {play.key: [] for play in self.plays}
        with closing(self.database.execute(query, [self.first_event])) as rows:
            for campaign, entry in rows:
                stored[campaign].append(entry.encode())
        found = Counter()
        for (table, _), heard in self.heard.items():
            journal = stored[self.plays[table].key]
            found.update(faults_of(set(journal), journal, heard))
        return found, sum(map(len, stored.values()))

    def close(self):
        for looker in self.lookers:
            looker.cancel()
        super().close()
        self.database.close()


@dataclass
class Timed:
    delay: float
