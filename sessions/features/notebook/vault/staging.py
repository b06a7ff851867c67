"""The file in which an import's pages and pictures wait, between its preview and its end."""

import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal

import msgspec
from django.conf import settings

from sessions.models.page import PageContents


class Staging:
    def __init__(self, files: zipfile.ZipFile) -> None:
        self.files = files

    def add_page(self, number: int, page: PageContents) -> None:
        self.files.writestr(f"{number}.json", msgspec.json.encode(page))

    def add_picture(self, public_id: str, data: bytes) -> None:
        self.files.writestr(public_id, data)

    def page(self, number: int) -> PageContents:
        return msgspec.json.decode(self.files.read(f"{number}.json"), type=PageContents)

    def picture(self, public_id: str) -> bytes:
        return self.files.read(public_id)


def path_of(import_id: str) -> Path:
    """In the spool, which the server empties when it starts."""
    return Path(settings.FILE_UPLOAD_TEMP_DIR or "", f"notes-{import_id}.zip")


@contextmanager
def staged(import_id: str, mode: Literal["r", "w"] = "r") -> Iterator[Staging]:
    with zipfile.ZipFile(path_of(import_id), mode) as files:
        yield Staging(files)


def discard(import_id: str) -> None:
    with suppress(OSError):  # Windows removes no file that another request is reading.
        path_of(import_id).unlink()
