"""Reads the files of an uploaded archive."""

import zipfile
from collections.abc import Iterator
from typing import IO, TypeVar

from django.utils.translation import gettext

from campaigns import limits
from campaigns.refusals import Refusal
from sessions.features.archive.damage import DAMAGE, at, damaged, line_of
from sessions.features.archive.json_file import parse
from sessions.features.archive.records import MANIFEST

T = TypeVar("T")

LONGEST_LINE = 4 * limits.MEGABYTE
BATCH_LINES = 500
BATCH_BYTES = 2 * limits.MEGABYTE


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

    def batches(self, name: str, kind: type[T]) -> Iterator[list[tuple[str, T]]]:
        """As many records as a short transaction can store, each with the place to blame for it."""
        batch: list[tuple[str, T]] = []
        size = 0
        for place, line in self._lines(name):
            with at(place):
                batch.append((place, parse(line, kind)))
            size += len(line)
            if len(batch) == BATCH_LINES or size >= BATCH_BYTES:
                yield batch
                batch, size = [], 0
        if batch:
            yield batch

    def _lines(self, name: str) -> Iterator[tuple[str, bytes]]:
        with at(name), self._open(name) as member:
            for number, line in enumerate(iter(lambda: member.readline(LONGEST_LINE), b""), 1):
                if line.strip():
                    yield line_of(name, number), line
