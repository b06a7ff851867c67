"""Django on a fixed pool of threads, none of which ever waits for a slow phone.

The event loop takes a request's whole body before a thread sees it, and a thread writes its
whole response before the loop sends it. Either moves from memory to disk when it is large.
"""

import asyncio
from collections.abc import Awaitable, Callable, MutableMapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import IO, Any
from urllib.parse import quote

from a2wsgi.wsgi import build_environ
from django.core.handlers.wsgi import WSGIHandler

Scope = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[MutableMapping[str, Any]]]
Send = Callable[[MutableMapping[str, Any]], Awaitable[None]]

FAILURE = "veillee.failure"
"""In a request's `META`: the error to explain, in place of an answer."""
IN_MEMORY = 1024 * 1024
CHUNK = 64 * 1024
SLOWEST_BYTES_PER_SECOND = 2_000
PRINTABLE = bytes(range(0x21, 0x7F))


@dataclass
class TooLarge(Exception):
    limit: int


class Stalled(Exception):
    """The body stopped coming, or came a trickle at a time."""


@dataclass
class Reply:
    body: IO[bytes]
    status: int = 500
    headers: list[tuple[bytes, bytes]] = field(default_factory=list)

    def start(self, status: str, headers: list[tuple[str, str]], *_error: object) -> Any:
        self.status = int(status[:3])
        self.headers = [
            (name.lower().encode("latin-1"), value.strip().encode("latin-1"))
            for name, value in headers
        ]
        return self.body.write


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
                if int(environ.get("CONTENT_LENGTH", 0)) > limit:
                    raise TooLarge(limit)
                environ["CONTENT_LENGTH"] = str(await self._take(receive, body, limit))
            except (TooLarge, Stalled, OSError) as error:
                environ.update({"CONTENT_LENGTH": "0", FAILURE: error})
            reply = Reply(output)
            loop = asyncio.get_running_loop()
            await loop.run_in_executor(self.threads, self._answer, environ, reply)
            if isinstance(environ.get(FAILURE), Stalled):
                reply.headers.append((b"connection", b"close"))
            with suppress(TimeoutError):
                await self._give(send, reply)

    def _spooled(self) -> IO[bytes]:
        return SpooledTemporaryFile(IN_MEMORY, dir=str(self.spool))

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

    def _answer(self, environ: dict[str, Any], reply: Reply) -> None:
        try:
            self._write(environ, reply)
        except Exception as error:
            # Nothing was sent yet, so a download that broke halfway can still become an error page.
            reply.body = BytesIO()
            self._write(environ | {"CONTENT_LENGTH": "0", FAILURE: error}, reply)

    def _write(self, environ: dict[str, Any], reply: Reply) -> None:
        with closing(self.django(environ, reply.start)) as response:
            for chunk in response:
                reply.body.write(chunk)
        reply.body.flush()

    async def _give(self, send: Send, reply: Reply) -> None:
        left = reply.body.tell()
        reply.body.seek(0)
        if left and all(name != b"content-length" for name, _ in reply.headers):
            reply.headers.append((b"content-length", b"%d" % left))
        await send(
            {"type": "http.response.start", "status": reply.status, "headers": reply.headers}
        )
        while True:
            chunk = reply.body.read(CHUNK)
            left -= len(chunk)
            async with asyncio.timeout(self.patience):
                await send({"type": "http.response.body", "body": chunk, "more_body": left > 0})
            if not left:
                return


def _environ(scope: Scope, body: IO[bytes]) -> dict[str, Any]:
    # Browsers quote a query, but curl sends an accent as it is typed.
    query = quote(scope["query_string"], safe=PRINTABLE).encode()
    quoted: Any = {**scope, "query_string": query}
    return dict(build_environ(quoted, body))  # type: ignore[arg-type]  # It needs only `read`.
