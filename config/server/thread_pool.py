"""Django on a fixed pool of threads, none of which ever waits for a slow phone.

The event loop takes a request's whole body before a thread sees it, and a thread writes its
response to a spool, from which the loop sends it. Either moves to disk when it is large.
"""

import asyncio
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import IO, Any
from urllib.parse import quote
from wsgiref.types import WSGIEnvironment

from a2wsgi.wsgi import build_environ
from django.core.handlers.wsgi import WSGIHandler

from config.server.replies import Message, Receive, Reply, Send
from config.storage import disk

Scope = Message

FAILURE = "veillee.failure"
"""In a request's `META`: the error to explain, in place of an answer."""
BODY = "veillee.body"
"""In a request's `META`: its whole body, in a file that can be written over."""
IN_MEMORY = 1024 * 1024
SLOWEST_BYTES_PER_SECOND = 2_000
PRINTABLE = bytes(range(0x21, 0x7F))


@dataclass
class TooLarge(Exception):
    limit: int


class Stalled(Exception):
    """The body stopped coming, or came a trickle at a time."""


class Pool:
    def __init__(self, django: WSGIHandler, *, threads: int, spool: Path, patience: float) -> None:
        self.django = django
        self.threads = ThreadPoolExecutor(threads, thread_name_prefix="django")
        self.spool = spool
        self.patience = patience

    async def serve(self, scope: Scope, receive: Receive, send: Send, *, limit: int) -> None:
        with self._spooled() as body, self._spooled() as output:
            environ = _environ(scope, body)
            try:
                self._admit(int(environ.get("CONTENT_LENGTH", 0)), limit)
                environ["CONTENT_LENGTH"] = str(await self._take(receive, body, limit))
            except (TooLarge, Stalled, OSError) as error:
                environ.update({"CONTENT_LENGTH": "0", FAILURE: error})
                _discard(body)  # At once: it may be what fills the disk.
            reply = Reply(output)
            loop = asyncio.get_running_loop()
            writer = loop.run_in_executor(self.threads, self._answer, environ, reply)
            await reply.deliver(writer, receive, send, self.patience)

    @contextmanager
    def _spooled(self) -> Iterator[IO[bytes]]:
        file = SpooledTemporaryFile(IN_MEMORY, dir=str(self.spool))  # noqa: SIM115
        try:
            yield file
        finally:
            _discard(file)

    def _admit(self, announced: int, limit: int) -> None:
        if announced > limit:
            raise TooLarge(limit)
        if announced > IN_MEMORY:
            disk.require_room(self.spool, announced)

    async def _take(self, receive: Receive, body: IO[bytes], limit: int) -> int:
        clock = asyncio.get_running_loop().time
        start, size, more = clock(), 0, True
        while more:
            earned = start + size / SLOWEST_BYTES_PER_SECOND
            try:
                async with asyncio.timeout_at(min(earned, clock()) + self.patience):
                    message = await receive()
            except TimeoutError:
                raise Stalled from None
            if message["type"] == "http.disconnect":
                raise Stalled
            size += len(message.get("body", b""))
            if size > limit:
                raise TooLarge(limit)
            body.write(message.get("body", b""))
            more = message.get("more_body", False)
        body.seek(0)
        return size

    def _answer(self, environ: WSGIEnvironment, reply: Reply) -> None:
        try:
            self._write(environ, reply)
        except Exception as error:
            if not reply.take_back():
                raise
            self._write(environ | {"CONTENT_LENGTH": "0", FAILURE: error}, reply)

    def _write(self, environ: WSGIEnvironment, reply: Reply) -> None:
        with closing(self.django(environ, reply.start)) as response:
            if isinstance(environ.get(FAILURE), Stalled):
                reply.headers.append((b"connection", b"close"))
            for chunk in response:
                if reply.abandoned:
                    return
                reply.write(chunk)


def _discard(file: IO[bytes]) -> None:
    with suppress(OSError):  # Closing writes what is pending, which a full disk refuses again.
        file.close()


def _environ(scope: Scope, body: IO[bytes]) -> WSGIEnvironment:
    # Browsers quote a query, but curl sends an accent as it is typed.
    query = quote(scope["query_string"], safe=PRINTABLE).encode()
    quoted: Any = {**scope, "query_string": query}
    environ = build_environ(quoted, body)  # type: ignore[arg-type]  # It needs only `read`.
    return {**environ, BODY: body}
