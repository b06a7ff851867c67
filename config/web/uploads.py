"""Uploaded files stay in the request's spool, where Django would make a second copy of each."""

import io
from typing import IO, TYPE_CHECKING

from django.core.files.uploadedfile import UploadedFile
from django.core.files.uploadhandler import FileUploadHandler, StopFutureHandlers
from django.http import HttpRequest

from config.server.thread_pool import BODY

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer


class InPlaceUploadHandler(FileUploadHandler):
    """Writes each file over the part of the body that the parser has already read."""

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request)
        self.body: IO[bytes] | None = request.META.get(BODY)
        self.start = self.end = 0

    def new_file(self, *details: object) -> None:
        super().new_file(*details)  # type: ignore[arg-type]
        if self.body is not None:
            self.start = self.end
            raise StopFutureHandlers

    def receive_data_chunk(self, raw_data: bytes, start: int) -> bytes | None:
        if self.body is None:
            return raw_data
        unread = self.body.tell()
        self.body.seek(self.end)
        self.end += self.body.write(raw_data)
        self.body.seek(unread)
        return None

    def file_complete(self, file_size: int) -> "UploadedFile[bytes] | None":
        if self.body is None:
            return None
        file = io.BufferedReader(Excerpt(self.body, self.start, file_size))
        return UploadedFile(
            file,
            self.file_name,
            self.content_type,
            file_size,
            self.charset,
            self.content_type_extra,
        )


class Excerpt(io.RawIOBase):
    """A stretch of a file, read as a file of its own."""

    def __init__(self, whole: IO[bytes], start: int, size: int) -> None:
        self.whole, self.start, self.size = whole, start, size
        self.position = 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        origin = {io.SEEK_SET: 0, io.SEEK_CUR: self.position, io.SEEK_END: self.size}[whence]
        if origin + offset < 0:
            raise OSError("Cannot seek before the start of a file.")
        self.position = origin + offset
        return self.position

    def readinto(self, buffer: "WriteableBuffer") -> int:
        view = memoryview(buffer)
        if self.position >= self.size:
            return 0
        self.whole.seek(self.start + self.position)
        chunk = self.whole.read(min(len(view), self.size - self.position))
        view[: len(chunk)] = chunk
        self.position += len(chunk)
        return len(chunk)
