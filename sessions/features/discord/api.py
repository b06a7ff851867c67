"""Calls to a webhook, and what each of Discord's answers means for the sender."""

import json
import math
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from functools import cache
from http import HTTPStatus
from typing import TYPE_CHECKING

import msgspec
from django.conf import settings

from sessions.features.discord.messages import Message
from sessions.models.discord import Webhook

if TYPE_CHECKING:
    import httpx

SECONDS_OF_PATIENCE = 10
LONGEST_WAIT = 24 * 60 * 60
UNSTATED_WAIT = 60

SUPPRESS_EMBEDS = 1 << 2
SUPPRESS_NOTIFICATIONS = 1 << 12

UNKNOWN_CHANNEL = 10003
UNKNOWN_MESSAGE = 10008
FORUM_NEEDS_A_THREAD = 220001


class Result(Enum):
    DONE = auto()
    NO_MESSAGE = auto()
    """Someone deleted it in the channel."""
    REFUSED = auto()
    """This message will never pass, but the next may."""
    LATER = auto()


class Stop(StrEnum):
    """Why nothing leaves any more."""

    DELETED = "deleted"
    FORBIDDEN = "forbidden"
    FORUM = "forum"
    UNREACHABLE = "unreachable"
    COPIED = "copied"


@dataclass(frozen=True)
class Answer:
    result: Result | Stop
    message: str = ""
    wait: float = 0
    """The seconds for which Discord asks not to be called."""
    everywhere: bool = False
    """The wait holds for every webhook of this site."""


class _Body(msgspec.Struct):
    id: str = ""
    code: int = 0
    retry_after: float | None = None
    everywhere: bool = msgspec.field(name="global", default=False)


def post(webhook: Webhook, message: Message, picture: bytes) -> Answer:
    flags = SUPPRESS_EMBEDS | SUPPRESS_NOTIFICATIONS * message.quiet
    return _call(webhook, "POST", "", _payload(message, picture, flags), picture)


def edit(webhook: Webhook, posted: str, message: Message, picture: bytes) -> Answer:
    payload = _payload(message, picture, SUPPRESS_EMBEDS)
    return _call(webhook, "PATCH", f"/messages/{posted}", payload, picture)


def delete(webhook: Webhook, posted: str) -> Answer:
    return _call(webhook, "DELETE", f"/messages/{posted}")


def _payload(message: Message, picture: bytes, flags: int) -> dict[str, object]:
    """An edit forgets the mentions that were allowed, and keeps only the files that it lists."""
    return {
        "content": message.content,
        "allowed_mentions": {"parse": []},
        "flags": flags,
        "attachments": [{"id": 0, "filename": "picture.webp"}] if picture else [],
    }


@cache
def _transport() -> "httpx.HTTPTransport":
    """Unlike a client, it logs no address, follows no redirect and keeps no cookie."""
    import httpx

    return httpx.HTTPTransport()


def _call(
    webhook: Webhook,
    method: str,
    path: str,
    payload: dict[str, object] | None = None,
    picture: bytes = b"",
) -> Answer:
    import httpx  # A site that sends nothing never loads it.

    query = {"wait": "true" if method == "POST" else "", "thread_id": webhook.thread}
    files = {"files[0]": ("picture.webp", picture, "image/webp")}
    request = httpx.Request(
        method,
        f"{settings.VEILLEE_DISCORD_ORIGIN}/api/v10/webhooks/{webhook.number}/{webhook.token}{path}",
        params={name: value for name, value in query.items() if value},
        headers={"User-Agent": f"DiscordBot (veillee, {settings.VEILLEE_VERSION})"},
        json=None if picture else payload,
        data={"payload_json": json.dumps(payload)} if picture else None,
        files=files if picture else None,
        extensions={"timeout": httpx.Timeout(SECONDS_OF_PATIENCE).as_dict()},
    )
    try:
        response = _transport().handle_request(request)
        try:
            response.read()
        finally:
            response.close()
    except httpx.HTTPError:
        return Answer(Result.LATER)
    return _understood(response)


def _understood(response: "httpx.Response") -> Answer:
    try:
        body = msgspec.json.decode(response.content, type=_Body)
    except (msgspec.DecodeError, UnicodeError):
        body = _Body()
    headers = response.headers
    if response.status_code == HTTPStatus.TOO_MANY_REQUESTS:
        wait = _seconds(body.retry_after) or _seconds(headers.get("Retry-After")) or UNSTATED_WAIT
        everywhere = body.everywhere or "X-RateLimit-Global" in headers
        return Answer(Result.LATER, wait=wait, everywhere=everywhere)
    spent = headers.get("X-RateLimit-Remaining") == "0"
    return Answer(
        _result(response.status_code, body.code),
        message=body.id if body.id.isascii() and body.id.isdecimal() and len(body.id) <= 20 else "",
        wait=_seconds(headers.get("X-RateLimit-Reset-After")) if spent else 0,
    )


def _result(status: int, code: int) -> Result | Stop:
    if HTTPStatus.OK <= status < HTTPStatus.MULTIPLE_CHOICES:
        return Result.DONE
    if status >= HTTPStatus.INTERNAL_SERVER_ERROR or status == HTTPStatus.REQUEST_TIMEOUT:
        return Result.LATER
    if code == UNKNOWN_MESSAGE:
        return Result.NO_MESSAGE
    if code == FORUM_NEEDS_A_THREAD:
        return Stop.FORUM
    if status in {HTTPStatus.NOT_FOUND, HTTPStatus.UNAUTHORIZED} or code == UNKNOWN_CHANNEL:
        return Stop.DELETED
    if status in {HTTPStatus.BAD_REQUEST, HTTPStatus.REQUEST_ENTITY_TOO_LARGE}:
        return Result.REFUSED
    return Stop.FORBIDDEN


def _seconds(said: float | str | None) -> float:
    try:
        seconds = float(said or 0)
    except ValueError:
        return 0
    return min(max(seconds, 0), LONGEST_WAIT) if math.isfinite(seconds) else 0
