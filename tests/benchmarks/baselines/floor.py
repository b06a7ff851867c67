"""The floor: a bare ASGI app that commits one row with sqlite3 and pushes it to the screens."""

import os
import sqlite3
from collections import defaultdict
from urllib.parse import parse_qs

from tests.benchmarks.baselines.entry import DURABLE, entry

SCHEMA = "CREATE TABLE IF NOT EXISTS rolls (id INTEGER PRIMARY KEY, place, data)"

database = sqlite3.connect(os.environ["BASELINE_DATABASE"], isolation_level=None)
database.executescript(f"{DURABLE}; {SCHEMA}")
screens = defaultdict(set)


async def application(scope, receive, send):
    _, verb, table, _ = scope["path"].split("/")
    await (roll if verb == "roll" else stream)(table, receive, send)


async def roll(table, receive, send):
    body, more = b"", True
    while more:
        message = await receive()
        body, more = body + message.get("body", b""), message.get("more_body")
    html = entry(parse_qs(body.decode())["purpose"][0])
    database.execute("INSERT INTO rolls (place, data) VALUES (?, ?)", (table, html))
    for screen in screens[table]:
        await screen(_chunk(f"event: update\ndata: {html}\n\n"))
    await send({"type": "http.response.start", "status": 204})
    await send({"type": "http.response.body"})


async def stream(table, receive, send):
    headers = [(b"content-type", b"text/event-stream")]
    await send({"type": "http.response.start", "status": 200, "headers": headers})
    screens[table].add(send)
    await send(_chunk("event: open\ndata:\n\n"))
    while (await receive())["type"] != "http.disconnect":
        pass
    screens[table] = screens[table] - {send}


def _chunk(text):
    return {"type": "http.response.body", "body": text.encode(), "more_body": True}
