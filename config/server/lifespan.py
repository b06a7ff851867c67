"""What each server process starts beside its requests, and how it lets go."""

import asyncio
import gc
import logging
import threading
from collections.abc import Callable
from functools import partial

from django.conf import settings
from django.db import connection
from django.urls import get_resolver

from config.server import shutdown
from config.server.replies import Receive, Send
from config.storage import backups, checkpoints
from sessions.features.discord.dispatcher import Dispatcher
from sessions.frame.live import stream


async def live(receive: Receive, send: Send) -> None:
    await receive()
    _limber_up()
    # uvicorn waits for every response before it tells us of its stop, and a stream has no end.
    shutdown.before_stopping(partial(asyncio.get_running_loop().call_soon_threadsafe, _hang_up))
    shutdown.stop_with_terminal()
    stop = threading.Event()
    chores = _database_chores(stop)
    if settings.VEILLEE_DISCORD:
        chores.append(Dispatcher(stop).run)
    for chore in chores:
        threading.Thread(target=chore, name="chore", daemon=True).start()
    await send({"type": "lifespan.startup.complete"})
    await receive()
    stop.set()
    await send({"type": "lifespan.shutdown.complete"})


def _limber_up() -> None:
    """Load the views now, and keep all that lasts out of the collector's way: it pauses rolls."""
    get_resolver().check()
    gc.freeze()


def _database_chores(stop: threading.Event) -> list[Callable[[], None]]:
    if connection.vendor == "sqlite":
        return [
            partial(backups.keep_every_day, stop),
            partial(checkpoints.fold_when_idle, backups.live_database(), stop),
        ]
    from config.server import postgres_listener  # Its driver is optional.

    loop = asyncio.get_running_loop()
    return [
        partial(postgres_listener.listen, stop, lambda: loop.call_soon_threadsafe(stream.wake_all))
    ]


def _hang_up() -> None:
    stream.close_all()
    # It would print a traceback for each upload that the stop cuts short.
    logging.getLogger("uvicorn.error").disabled = True
