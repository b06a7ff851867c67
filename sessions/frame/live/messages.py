"""What goes down the line, as server-sent events. A poll gets one message, a stream many."""

from collections.abc import Mapping
from dataclasses import dataclass

import msgspec

from campaigns.codec import plain_text

HEADERS = [
    (b"content-type", b"text/event-stream; charset=utf-8"),
    (b"cache-control", b"no-store, no-transform"),
    (b"x-accel-buffering", b"no"),
    (b"x-content-type-options", b"nosniff"),
]


@dataclass(frozen=True)
class Message:
    data: bytes
    last: bool = False


def event(name: str, payload: Mapping[str, object], *, last: bool = False) -> Message:
    data = msgspec.json.encode(payload, enc_hook=plain_text)
    return Message(b"event: %s\ndata: %s\n\n" % (name.encode(), data), last)


HEARTBEAT = event("heartbeat", {})
GONE = event("gone", {}, last=True)
RELOAD = event("reload", {}, last=True)
HANG_UP = Message(b"", last=True)
