"""An HTTP client light enough to leave the processor to the server that it measures."""

import asyncio
import time

import httptools

LOOPBACK = "127.0.0.1"


def request(port, method, path, headers, body=""):
    lines = [f"{method} {path} HTTP/1.1", f"Host: {LOOPBACK}:{port}"]
    lines += [f"{name}: {value}" for name, value in headers.items()]
    lines += [f"Content-Length: {len(body)}"] if body else []
    return "\r\n".join([*lines, "", body]).encode()


class Line(asyncio.Protocol):
    """One connection, kept alive. `ask` gives the status of an answer, or 0 if the line is cut."""

    @classmethod
    async def open(cls, port):
        _, line = await asyncio.get_running_loop().create_connection(cls, LOOPBACK, port)
        return line

    def connection_made(self, transport):
        self.transport = transport
        self.parser = httptools.HttpResponseParser(self)
        self.answer = None

    def ask(self, data):
        self.answer = asyncio.get_running_loop().create_future()
        self.body = b""
        self.transport.write(data)
        return self.answer

    def data_received(self, data):
        self.parser.feed_data(data)

    def on_body(self, data):
        self.body += data

    def on_message_complete(self):
        self._settle(self.parser.get_status_code())

    def connection_lost(self, error):
        self._settle(0)

    def _settle(self, status):
        if self.answer and not self.answer.done():
            self.answer.set_result(status)


class Stream(Line):
    """Server-sent events: `ask` ends at the first, and `hear` gets the others with their time."""

    buffer = b""
    greeted = False
    hear = None

    def on_body(self, data):
        now = time.perf_counter()
        *messages, self.buffer = (self.buffer + data).split(b"\n\n")
        for message in messages:
            if self.greeted:
                self.hear(message, now)
            self.greeted = True
            self._settle(self.parser.get_status_code())
