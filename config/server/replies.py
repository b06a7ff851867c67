"""A response on its way from a thread, which never waits, to a phone, which may be slow."""

import asyncio
import threading
import time
from collections.abc import Awaitable, Callable, MutableMapping
from io import BytesIO
from typing import IO, Any

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

CHUNK = 64 * 1024
QUIET_SECONDS = 0.5


class Reply:
    """A thread writes to the spool, and the event loop sends from it.

    A page goes out whole, once its thread has finished. A long download begins as it is written.
    """

    def __init__(self, spool: IO[bytes]) -> None:
        self.spool = spool
        self.status = 500
        self.headers: list[tuple[bytes, bytes]] = []
        self.abandoned = False
        self._written = self._offered = 0
        self._offered_at = 0.0
        self._lock = threading.Lock()
        self._news = asyncio.Event()
        self._loop = asyncio.get_running_loop()

    def start(
        self, status: str, headers: list[tuple[str, str]], *_error: object
    ) -> Callable[[bytes], None]:
        """WSGI's `start_response`."""
        self.status = int(status[:3])
        self.headers = [
            (name.lower().encode("latin-1"), value.strip().encode("latin-1"))
            for name, value in headers
        ]
        self._offered_at = time.monotonic()
        return self.write

    def write(self, chunk: bytes) -> None:
        with self._lock:
            self.spool.seek(self._written)
            self._written += self.spool.write(chunk)
            self.spool.flush()
        now = time.monotonic()
        if self._written - self._offered >= CHUNK or now - self._offered_at > QUIET_SECONDS:
            self._offered, self._offered_at = self._written, now
            self._loop.call_soon_threadsafe(self._news.set)

    def take_back(self) -> bool:
        """Make room for an error page, unless it is too late. It stays off the disk."""
        if self._offered or self.abandoned:
            return False
        self.spool, self._written = BytesIO(), 0
        return True

    async def deliver(
        self, writer: asyncio.Future[None], receive: Receive, send: Send, patience: float
    ) -> None:
        """If `writer` fails midway this raises, and the cut connection tells the browser."""
        writer.add_done_callback(lambda _: self._news.set())
        await self._beyond(0, writer)
        watcher = None if writer.done() else asyncio.create_task(self._watch(receive))
        try:
            await self._send(writer, send, patience)
        except TimeoutError:
            self.abandoned = True
            await writer
        finally:
            self.abandoned = True
            if watcher:
                watcher.cancel()

    async def _beyond(self, sent: int, writer: asyncio.Future[None]) -> int:
        """Wait for more than `sent` bytes, or for the end, and return how many are ready."""
        while not writer.done() and self._offered <= sent:
            await self._news.wait()
            self._news.clear()
        if not writer.done():
            return self._offered
        writer.result()
        return self._written

    async def _send(self, writer: asyncio.Future[None], send: Send, patience: float) -> None:
        await send({"type": "http.response.start", "status": self.status, "headers": self.headers})
        sent, more = 0, True
        while more:
            ready = await self._beyond(sent, writer)
            if self.abandoned:
                await writer
                return
            with self._lock:
                self.spool.seek(sent)
                chunk = self.spool.read(min(CHUNK, ready - sent))
            sent += len(chunk)
            more = sent < ready or not writer.done()
            async with asyncio.timeout(patience):
                await send({"type": "http.response.body", "body": chunk, "more_body": more})

    async def _watch(self, receive: Receive) -> None:
        while (await receive())["type"] != "http.disconnect":
            pass
        self.abandoned = True
