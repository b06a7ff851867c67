"""Reads what someone uploaded, and says what is wrong with it."""

import json
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, TypeVar

import msgspec
from django.core.exceptions import ValidationError
from django.db import DataError, IntegrityError
from django.utils.translation import gettext

from campaigns import limits
from campaigns.refusals import Refusal
from rules import RuleError
from sessions.features.archive.records import MANIFEST, Envelope

T = TypeVar("T")

LONGEST_LINE = 4 * limits.MEGABYTE
# msgspec tells where it stopped only in its messages.
MISSING = re.compile(r"missing required field `(\w+)`")
OFFSET = re.compile(r"\(byte (\d+)\)$")
# What zipfile, the decoders, a lookup of an unknown id or the database raise on a damaged file.
DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    msgspec.MsgspecError,
    RuleError,
    ValidationError,
    DataError,
    IntegrityError,
    AttributeError,
    EOFError,
    LookupError,
    NotImplementedError,
    ArithmeticError,
    RecursionError,
    TypeError,
    ValueError,
)


def damaged(place: str) -> Refusal:
    message = gettext("This file is damaged, at: %(place)s. Nothing was imported.")
    return Refusal(message % {"place": place})


class Malformed(ValueError):
    """JSON of several lines, spoilt at one of them."""

    def __init__(self, line: int) -> None:
        self.line = line


def _line_of(place: str, line: int) -> str:
    return gettext("%(file)s, line %(line)s") % {"file": place, "line": line}


@contextmanager
def at(place: str) -> Iterator[None]:
    """Blame `place` for whatever cannot be read in this block."""
    try:
        yield
    except msgspec.ValidationError as error:
        fault, _, within = str(error).partition(" - at ")
        path = ".".join([within.strip("`$"), *MISSING.findall(fault)]).strip(".")
        raise damaged(f"{place} ({path})" if path else place) from error
    except Malformed as error:
        raise damaged(_line_of(place, error.line)) from error
    except DAMAGE as error:
        raise damaged(place) from error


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
    check_version(envelope.version, newest)


def check_version(version: int, newest: int) -> None:
    if version > newest:
        message = gettext(
            "This file comes from a newer Veillée: its format is %(version)s, and this site reads "
            "up to %(newest)s. Ask the host to upgrade."
        )
        raise Refusal(message % {"version": version, "newest": newest})
    if version < 1:
        raise damaged("version")


def not_an_archive() -> str:
    return gettext("This is not a Veillée campaign archive, or its download was cut short.")


class Archive:
    """An uploaded ZIP. It may have been unpacked and packed again inside a folder."""

    def __init__(self, file: IO[bytes]) -> None:
        try:
            self.zip = zipfile.ZipFile(file)
        except (*DAMAGE, OSError):
            raise Refusal(not_an_archive()) from None
        members = self.zip.infolist()
        # zipfile stops reading a member at its declared size, so the sum can be trusted.
        if sum(member.file_size for member in members) > limits.ARCHIVE_UNPACKED:
            message = gettext("This archive is too large: the limit is %(limit)s MB, unpacked.")
            raise Refusal(message % {"limit": limits.ARCHIVE_UNPACKED // limits.MEGABYTE})
        plain = {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}
        if any(m.flag_bits & 1 or m.compress_type not in plain for m in members):
            raise Refusal(gettext("This archive has a password or an unusual compression."))
        # Some Windows programs write backslashes between folders.
        self.members = {member.filename.replace("\\", "/"): member for member in members}
        manifests = [name for name in self.members if name.split("/")[-1] == MANIFEST]
        if not manifests:
            raise Refusal(not_an_archive())
        self.root = min(manifests, key=len).removesuffix(MANIFEST)

    def _open(self, name: str) -> IO[bytes]:
        try:
            return self.zip.open(self.members[self.root + name])
        except OSError as error:  # A seek to where no member can be.
            raise zipfile.BadZipFile from error

    def read(self, name: str, limit: int) -> bytes:
        with at(name), self._open(name) as member:
            data = member.read(limit + 1)
        if len(data) > limit:
            raise damaged(name)
        return data

    def names(self) -> list[str]:
        return [name.removeprefix(self.root) for name in self.members if name.startswith(self.root)]

    def lines(self, name: str, kind: type[T]) -> Iterator[tuple[str, T]]:
        """Each record, with the place to blame if it turns out to be wrong."""
        number = 0
        with at(name), self._open(name) as member:
            while line := member.readline(LONGEST_LINE):
                number += 1
                if line.strip():
                    place = _line_of(name, number)
                    with at(place):
                        record = parse(line, kind)
                    yield place, record
