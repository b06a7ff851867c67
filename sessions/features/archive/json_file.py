"""Reads uploaded JSON, and checks its format and its version."""

import json
import re
from typing import TypeVar

import msgspec
from django.utils.translation import gettext

from campaigns.refusals import Refusal
from sessions.features.archive.damage import Malformed, at, damaged
from sessions.features.archive.records import Envelope
from sessions.frame.upgrades.steps import FIRST_VERSION

T = TypeVar("T")

# msgspec tells where it stopped only in its messages.
OFFSET = re.compile(r"\(byte (\d+)\)$")


def parse(raw: bytes, kind: type[T]) -> T:
    """JSON in any form of Unicode. NUL is refused, as PostgreSQL would."""
    try:
        text = raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError:
        message = gettext("This file was saved in an old encoding. Save it again as UTF-8.")
        raise Refusal(message) from None
    if "\\u0000" in text.replace("\\\\", ""):
        raise ValueError("NUL")
    try:
        return msgspec.json.decode(text, type=kind, strict=False)
    except msgspec.DecodeError as error:
        if (offset := OFFSET.search(str(error))) and "\n" in text.strip():
            raise Malformed(text.encode()[: int(offset[1])].count(b"\n") + 1) from error
        raise


def check_envelope(raw: bytes, expected: str, newest: int, stranger: str) -> None:
    """Refuse a file of another format with `stranger`, and one from a later Veillée as such."""
    try:
        with at("JSON"):
            envelope = parse(raw, Envelope)
    except Refusal:
        # A file that names the format, in UTF-8 or UTF-16, is ours, spoilt by an edit.
        if expected.encode() in raw.replace(b"\0", b""):
            raise
        raise Refusal(stranger) from None
    if envelope.format != expected:
        raise Refusal(stranger)
    if envelope.version > newest:
        message = gettext(
            "This file comes from a newer Veillée: its format is %(version)s, and this site reads "
            "up to %(newest)s. Ask the host to upgrade."
        )
        raise Refusal(message % {"version": envelope.version, "newest": newest})
    if envelope.version < 1:
        raise damaged("version")


def check_data_version(version: int, newest: int) -> None:
    if version > newest:
        message = gettext(
            "This file comes from a newer Veillée: its data is of version %(version)s, and this "
            "site reads up to %(newest)s. Ask the host to upgrade."
        )
        raise Refusal(message % {"version": version, "newest": newest})
    if version < FIRST_VERSION:
        raise damaged("version")
