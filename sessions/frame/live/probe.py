"""A stream of nothing, with which a page finds out whether streams reach its browser."""

import asyncio
from contextlib import suppress

from sessions.frame.live.messages import HEADERS, HEARTBEAT
from sessions.frame.live.stream import Event, Receive, Send, hung_up

PATH = "/stream-check/"
# Longer than a page waits for a greeting, so that a proxy that holds it back is found out.
HELD_SECONDS = 6


async def serve(scope: Event, receive: Receive, send: Send) -> None:
    """One heartbeat; then it stays open like a stream, or with `?poll` closes like a poll."""
    await send({"type": "http.response.start", "status": 200, "headers": HEADERS})
    await send({"type": "http.response.body", "body": HEARTBEAT.data, "more_body": True})
    if scope["query_string"] != b"poll":
        with suppress(TimeoutError):
            await asyncio.wait_for(hung_up(receive), HELD_SECONDS)
    await send({"type": "http.response.body"})
