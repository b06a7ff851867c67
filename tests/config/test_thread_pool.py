"""A pool of one thread, before a stand-in for Django that answers with what it was sent."""

import asyncio
import io
import time

import pytest

from config.server.thread_pool import FAILURE, IN_MEMORY, Pool
from tests.servers import wait_for

LARGE = bytes(range(256)) * (IN_MEMORY // 100)


def echo(environ, start_response):
    start_response("200 OK", [])
    if error := environ.get(FAILURE):
        return io.BytesIO(type(error).__name__.encode())
    body = environ["wsgi.input"].read(int(environ["CONTENT_LENGTH"]))
    return io.BytesIO(body + environ["QUERY_STRING"].encode())


class Phone:
    def __init__(self, *chunks, finishes=True, reads=True, pause=0, headers=(), query=b""):
        self.chunks = list(chunks or [b""])
        self.finishes, self.reads, self.pause = finishes, reads, pause
        self.scope = {"method": "POST", "path": "/", "http_version": "1.1"}
        self.scope |= {"headers": headers, "query_string": query}
        self.received, self.whole = b"", False
        self.stuck = asyncio.Event()

    async def hang(self):
        self.stuck.set()
        await asyncio.Future()

    async def receive(self):
        if not self.chunks:
            return await self.hang()
        await asyncio.sleep(self.pause)
        body = self.chunks.pop(0)
        more = bool(self.chunks) or not self.finishes
        return {"type": "http.request", "body": body, "more_body": more}

    async def send(self, message):
        self.received += message.get("body", b"")
        self.whole = message.get("more_body") is False
        if self.received and not self.reads:
            await self.hang()

    async def ask(self, pool, limit=10 * IN_MEMORY):
        await asyncio.wait_for(pool.serve(self.scope, self.receive, self.send, limit=limit), 60)
        return self.received


@pytest.fixture
def pool(tmp_path):
    return Pool(echo, threads=1, spool=tmp_path, patience=600)


def test_a_large_body_of_unknown_length_goes_through_whole(pool):
    phone = Phone(LARGE, b"and", LARGE)
    assert asyncio.run(phone.ask(pool)) == LARGE + b"and" + LARGE
    assert phone.whole


@pytest.mark.parametrize("trouble", [{"finishes": False}, {"reads": False}])
def test_a_paused_upload_or_download_holds_no_thread(pool, trouble):
    async def scene():
        slow = Phone(LARGE, **trouble)
        waiting = asyncio.create_task(slow.ask(pool))
        await slow.stuck.wait()
        return await Phone(b"a roll").ask(pool), waiting.done()

    assert asyncio.run(scene()) == (b"a roll", False)


def test_a_body_announced_as_too_large_is_refused_unread(pool):
    phone = Phone(b"unread", headers=[(b"content-length", b"11")])
    assert asyncio.run(phone.ask(pool, limit=10)) == b"TooLarge"
    assert phone.chunks == [b"unread"]


@pytest.mark.parametrize(("limit", "answer"), [(10, b"1234567890"), (9, b"TooLarge")])
def test_a_body_is_counted_as_it_comes(pool, limit, answer):
    assert asyncio.run(Phone(b"12345", b"67890").ask(pool, limit=limit)) == answer


def test_an_upload_that_stops_or_trickles_is_given_up(pool):
    pool.patience = 0.05
    assert asyncio.run(Phone(LARGE, finishes=False).ask(pool)) == b"Stalled"
    assert asyncio.run(Phone(*[b"."] * 100, pause=0.01).ask(pool)) == b"Stalled"


def test_a_download_that_stops_is_given_up(pool):
    pool.patience = 0.05
    assert len(asyncio.run(Phone(LARGE, reads=False).ask(pool))) < len(LARGE)


def test_an_unquoted_accent_in_a_query_is_quoted(pool):
    assert asyncio.run(Phone(query="q=é%20&a".encode()).ask(pool)) == b"q=%C3%A9%20&a"


def test_a_download_that_breaks_at_once_becomes_an_error_page(pool):
    def breaking(environ, start_response):
        yield from echo(environ, start_response)
        if FAILURE not in environ:
            raise OSError

    pool.django = breaking
    assert asyncio.run(Phone(b"a first line").ask(pool)) == b"OSError"


def test_a_long_download_begins_before_its_end_and_is_cut_if_it_breaks(pool):
    phone = Phone()

    def breaking(environ, start_response):
        start_response("200 OK", [])
        yield LARGE
        wait_for(lambda: phone.received == LARGE, "the beginning to arrive")
        raise OSError("torn")

    pool.django = breaking
    with pytest.raises(OSError, match="torn"):
        asyncio.run(phone.ask(pool))
    assert not phone.whole


def test_a_download_stops_being_written_when_its_reader_leaves(pool):
    class Leaving(Phone):
        async def hang(self):
            return {"type": "http.disconnect"}

    chunks = iter(range(10_000))

    def endless(environ, start_response):
        start_response("200 OK", [])
        for _ in chunks:
            time.sleep(0.001)
            yield bytes(10_000)

    pool.django = endless
    asyncio.run(Leaving().ask(pool))
    assert list(chunks)
