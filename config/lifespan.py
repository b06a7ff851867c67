"""What each server process starts beside its requests, and how it lets go."""

import asyncio
import gc
import logging
import signal
import sqlite3
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from types import FrameType

from django.db import connection
from django.urls import get_resolver

from config import backups
from config.replies import Receive, Send
from sessions.live import stream


async def live(receive: Receive, send: Send) -> None:
    await receive()
    _limber_up()
    _before_stopping(_hang_up)
    stop = threading.Event()
    threading.Thread(target=_chore(stop), name="chore", daemon=True).start()
    await send({"type": "lifespan.startup.complete"})
    await receive()
    stop.set()
    if connection.vendor == "sqlite":
        with suppress(sqlite3.Error):  # The log stays beside the database, and is as safe.
            backups.settle()
    await send({"type": "lifespan.shutdown.complete"})


def _limber_up() -> None:
    """Load the views now, and keep all that lasts out of the collector's way: it pauses rolls."""
    get_resolver().check()
    gc.freeze()


def _chore(stop: threading.Event) -> Callable[[], None]:
    if connection.vendor == "sqlite":
        return partial(backups.keep_every_day, stop)
    from config import listening  # Its driver is optional.

    loop = asyncio.get_running_loop()
    return partial(listening.listen, stop, lambda: loop.call_soon_threadsafe(stream.wake_all))


def _hang_up() -> None:
    stream.close_all()
    # It would print a traceback for each upload that the stop cuts short.
    logging.getLogger("uvicorn.error").disabled = True


def _before_stopping(close: Callable[[], object]) -> None:
    """uvicorn waits for every response before it tells us of its stop, and a stream has no end."""
    loop = asyncio.get_running_loop()
    uvicorn_handlers = {sign: signal.getsignal(sign) for sign in (signal.SIGINT, signal.SIGTERM)}

    def handle(number: int, frame: FrameType | None) -> None:
        loop.call_soon_threadsafe(close)
        if callable(handler := uvicorn_handlers[signal.Signals(number)]):
            handler(number, frame)

    for sign in uvicorn_handlers:
        signal.signal(sign, handle)
