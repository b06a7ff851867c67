"""The ASGI route of streams and polls. An admitted screen holds no thread and no connection."""

import asyncio
import re
from collections import Counter
from collections.abc import Awaitable, Callable, MutableMapping
from typing import Any

from django.conf import settings
from django.db import Error as DatabaseError

from sessions.frame.live import rooms
from sessions.frame.live.messages import HANG_UP, HEADERS, Message
from sessions.frame.live.outbox import Outbox
from sessions.frame.live.rooms import close_all, wake_all
from sessions.frame.live.screen import Screen, admit

__all__ = ["STREAM_PATH", "close_all", "serve", "wake_all"]

Event = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Event]]
Send = Callable[[Event], Awaitable[None]]

STREAM_PATH = re.compile(r"^/c/([0-9a-f]{16})/stream/$")

_open_streams: Counter[int | str] = Counter()


async def serve(scope: Event, receive: Receive, send: Send, campaign: str) -> None:
    if scope["method"] != "GET":
        return await _refuse(send, 405)
    cookies = "; ".join(v.decode("latin-1") for name, v in scope["headers"] if name == b"cookie")
    query = scope["query_string"].decode("latin-1")
    try:
        screen = await rooms.in_thread(admit, campaign, cookies, query)
    except DatabaseError:
        return await _refuse(send, 503)
    if screen is None:
        return await _refuse(send, 404)
    person = screen.holder
    if _open_streams[person] >= settings.VEILLEE_STREAMS_PER_PERSON:
        return await _refuse(send, 429)
    _open_streams[person] += 1
    try:
        await _stream(screen, receive, send)
    finally:
        _open_streams[person] -= 1


async def _refuse(send: Send, status: int) -> None:
    await send({"type": "http.response.start", "status": status, "headers": []})
    await send({"type": "http.response.body"})


async def _stream(screen: Screen, receive: Receive, send: Send) -> None:
    await send({"type": "http.response.start", "status": 200, "headers": HEADERS})
    outbox = rooms.enter(screen)
    watcher = asyncio.create_task(_watch(receive, outbox))
    try:
        while await _pass_on(await outbox.get(), send):
            pass
    finally:
        watcher.cancel()
        rooms.leave(screen)


async def _pass_on(message: Message, send: Send) -> bool:
    """Whether more may follow. Apart from the loop, so that an idle screen holds no message."""
    await send({"type": "http.response.body", "body": message.data, "more_body": not message.last})
    return not message.last


async def _watch(receive: Receive, outbox: Outbox) -> None:
    await hung_up(receive)
    outbox.put(HANG_UP)


async def hung_up(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
