"""Discord's webhooks on loopback, written from its documentation.

It follows "Webhook Resource", "Rate Limits", "API Reference" and "Opcodes and Status Codes".
"""

import json
import re
import threading
from dataclasses import dataclass, field
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import parse_qsl, urlsplit

NUMBER = "223704706495545344"
TOKEN = "made-up_token-for-the-stand-in-0123456789"
ROUTE = re.compile(r"/api/v10/webhooks/(\d+)/([\w-]+)(?:/messages/(\d+))?")
SUPPRESS_EMBEDS, SUPPRESS_NOTIFICATIONS = 1 << 2, 1 << 12
FLAGS = {"POST": SUPPRESS_EMBEDS | SUPPRESS_NOTIFICATIONS, "PATCH": SUPPRESS_EMBEDS}
HANG_UP = "hang up"


def address(number=NUMBER):
    """As a GM pastes it. The site keeps its parts, and calls the stand-in."""
    return f"https://discord.com/api/webhooks/{number}/{TOKEN}"


def error(status, code, message=""):
    return status, {"code": code, "message": message}, {}


def rate_limited(seconds, *, everywhere=False):
    body = {"message": "You are being rate limited.", "retry_after": seconds, "global": everywhere}
    return 429, body, {"Retry-After": str(int(seconds) + 1)}


@dataclass
class Message:
    webhook: str
    thread: str
    quiet: bool
    content: str = ""
    files: list = field(default_factory=list)
    embeds_links: bool = True
    may_mention: bool = True


class StandIn(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.webhooks = {NUMBER}
        self.messages = {}
        self.calls = []
        self.answers = []
        """Given in turn, in place of the real ones."""
        self.headers = {}
        self.before_answering = lambda number: None
        self.ids = count(10**18)

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    def server_bind(self):
        """Without looking up this machine's name."""
        self.socket.bind(self.server_address)
        self.server_port = self.socket.getsockname()[1]

    def handle_error(self, request, client_address):
        """A caller that has lost patience is no fault."""

    @property
    def variables(self):
        """For a real server, which then calls nothing else."""
        return {"VEILLEE_DISCORD": "on", "VEILLEE_DISCORD_TEST_PORT": self.server_port}

    @property
    def channel(self):
        return [message.content for message in list(self.messages.values())]

    def answer(self, method, url, headers, body):
        self.calls.append(method)
        if not (found := ROUTE.fullmatch(url.path)):
            return error(404, 0, "404: Not Found")
        number, token, key = found.groups()
        self.before_answering(number)
        if self.answers:
            return self.answers.pop(0)
        if not re.match(r"DiscordBot \(\S+, \S+\)", headers["User-Agent"]):
            return 403, "error code: 1010", {}
        if number not in self.webhooks:
            return error(404, 10015, "Unknown Webhook")
        if token != TOKEN:
            return error(401, 50027, "Invalid Webhook Token")
        query = dict(parse_qsl(url.query))
        place, message = (number, query.get("thread_id", "")), self.messages.get(key)
        if key and not (message and (message.webhook, message.thread) == place):
            return error(404, 10008, "Unknown Message")
        if method == "DELETE":
            del self.messages[key]
            return 204, None, self.headers
        return self._write(method, key, place, query, *_read(headers["Content-Type"], body))

    def _write(self, method, key, place, query, payload, files):
        content, flags = payload.get("content", ""), payload.get("flags", 0)
        if len(content) > 2000 or flags & ~FLAGS[method]:
            return error(400, 50035, "Invalid Form Body")
        if not (content.strip() or files):
            return error(400, 50006, "Cannot send an empty message")
        key = key or str(next(self.ids))
        message = self.messages.get(key) or Message(*place, bool(flags & SUPPRESS_NOTIFICATIONS))
        message.content, message.embeds_links = content, not flags & SUPPRESS_EMBEDS
        message.may_mention = payload.get("allowed_mentions") != {"parse": []}
        message.files = files if "attachments" in payload else message.files + files
        self.messages[key] = message
        if method == "POST" and query.get("wait") != "true":
            return 204, None, self.headers
        return 200, {"id": key, "content": content}, self.headers


def _read(kind, body):
    if kind == "application/json":
        return json.loads(body), []
    form = message_from_bytes(f"Content-Type: {kind}\r\n\r\n".encode() + body, policy=policy.HTTP)
    parts = {
        part.get_param("name", header="Content-Disposition"): part.get_payload(decode=True)
        for part in form.iter_parts()
    }
    return json.loads(parts.pop("payload_json")), list(parts.values())


class Handler(BaseHTTPRequestHandler):
    def handle_call(self):
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        answer = self.server.answer(self.command, urlsplit(self.path), self.headers, sent)
        if answer == HANG_UP:
            return
        status, body, headers = answer
        text = json.dumps(body) if isinstance(body, dict) else body or ""
        self.send_response(status)
        for name, value in {**headers, "Content-Length": len(text.encode())}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(text.encode())

    do_GET = do_POST = do_PATCH = do_DELETE = handle_call

    def log_message(self, *arguments):
        pass
