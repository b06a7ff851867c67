"""Reads what someone uploaded, and says what is wrong with it."""

import json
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
from sessions.archive.records import MANIFEST, Envelope

T = TypeVar("T")

LONGEST_LINE = 4 * limits.MEGABYTE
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


@contextmanager
def at(place: str) -> Iterator[None]:
    """Blame `place` for whatever cannot be read in this block."""
    try:
        yield
    except msgspec.ValidationError as error:
        path = str(error).partition(" - at ")[2].strip("`$.")
        raise damaged(f"{place} ({path})" if path else place) from error
    except DAMAGE as error:
        raise damaged(place) from error


def parse(raw: bytes, kind: type[T]) -> T:
    """JSON in whichever encoding an editor saved it. NUL is refused, as PostgreSQL would."""
    text = raw.decode(json.detect_encoding(raw))
    if "\\u0000" in text.replace("\\\\", ""):
        raise ValueError("NUL")
    return msgspec.json.decode(text, type=kind)


def check_envelope(raw: bytes, expected: str, newest: int, stranger: str) -> None:
    """Refuse a file of another format with `stranger`, and one from a later Veillée as such."""
    try:
        envelope = parse(raw, Envelope)
    except DAMAGE:
        # A file that names the format is ours, spoilt by an edit.
        raise (damaged("JSON") if expected.encode() in raw else Refusal(stranger)) from None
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
        template, number = gettext("%(file)s, line %(line)s"), 0
        with at(name), self._open(name) as member:
            while line := member.readline(LONGEST_LINE):
                number += 1
                if line.strip():
                    place = template % {"file": name, "line": number}
                    with at(place):
                        record = parse(line, kind)
                    yield place, record
