"""A proxy on loopback that holds each answer back until it is whole, as some free tunnels do."""

import socket
import threading
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

REWRITTEN = {"connection", "content-length", "transfer-encoding"}


class Relay(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_GET(self):
        tunnel = self.server
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        with closing(HTTPConnection("127.0.0.1", tunnel.site.port)) as upstream:
            upstream.request(self.command, self.path, body, dict(self.headers))
            tunnel.lines.append(upstream.sock)
            answer = upstream.getresponse()
            tunnel.asked.append(self.path)
            whole = answer.read()
        tunnel.answered.append((self.path, whole.decode(errors="replace")))
        if tunnel.loses(whole):
            return self.send_error(502)
        self.send_response_only(answer.status)
        for name, value in answer.getheaders():
            if name.lower() not in REWRITTEN:
                self.send_header(name, value)
        self.send_header("Content-Length", str(len(whole)))
        self.end_headers()
        return self.wfile.write(whole)

    do_POST = do_GET

    def handle(self):
        with suppress(OSError, HTTPException):  # A browser that gave up, or the end of the test.
            super().handle()

    def log_message(self, *line):
        pass


class Tunnel(ThreadingHTTPServer):
    """`asked` is what the site has begun to answer, and `answered` what it has finished."""

    request_queue_size = 64

    def __init__(self, site):
        super().__init__(("127.0.0.1", 0), Relay)
        self.site = site
        self.port = self.server_port
        self.url = f"http://127.0.0.1:{self.port}"
        self.asked, self.answered, self.lines = [], [], []
        self.to_lose = None

    def loses(self, answer):
        """The first answer that holds the bytes `to_lose` never reaches the browser."""
        lost = bool(self.to_lose) and self.to_lose in answer
        if lost:
            self.to_lose = None
        return lost


@contextmanager
def tunnel_to(site):
    with Tunnel(site) as tunnel:
        threading.Thread(target=tunnel.serve_forever, daemon=True).start()
        try:
            yield tunnel
        finally:
            tunnel.shutdown()
            for line in tunnel.lines:
                with suppress(OSError):
                    line.shutdown(socket.SHUT_RDWR)
