"""The disk under the site: whether it is full, and how to get a file safely onto it."""

import errno
import os
import shutil
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from config.terminal import first_line
from config.terminal import gettext as _

POSTGRESQL_DISK_FULL = "53100"
# A quota shows as a failed write, and not as a full disk.
SQLITE_DISK_FULL = {sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_SHMSIZE}
# SQLite says no more than this of a file that it had no room to create, or to flush.
SQLITE_VAGUE = {sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN}
PRIMARY_CODE = 0xFF
NEXT_TO_NOTHING = 1024 * 1024


def causes(error: BaseException | None) -> Iterator[BaseException]:
    while error is not None:
        yield error
        error = error.__context__


def free_bytes(path: Path) -> int:
    """The room on the disk that holds `path`, or that would hold it."""
    nearest = next(filter(os.path.exists, (path, *path.parents)), None)
    return shutil.disk_usage(nearest).free if nearest else sys.maxsize


def require_room(path: Path, size: int) -> None:
    """Fail as a full disk does, but before filling it under those who are playing."""
    if free_bytes(path) < size:
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def is_full(error: BaseException | None, place: Path) -> bool:
    """Whether lack of room caused this error, met while writing in `place`."""
    for cause in causes(error):
        code = getattr(cause, "sqlite_errorcode", 0)
        if (
            getattr(cause, "errno", None) in {errno.ENOSPC, errno.EDQUOT, errno.EFBIG}
            or getattr(cause, "sqlstate", None) == POSTGRESQL_DISK_FULL
            or code in SQLITE_DISK_FULL
            or (code & PRIMARY_CODE in SQLITE_VAGUE and free_bytes(place) < NEXT_TO_NOTHING)
        ):
            return True
    return False


def reason(error: BaseException, *places: Path) -> str:
    """For the terminal: which of these folders lacks room, or else the error's own words."""
    fullest = min(places, key=free_bytes)
    if is_full(error, fullest):
        return _("no room is left on the disk of %(folder)s") % {"folder": fullest}
    return first_line(error)


def put_in_place(draft: Path, target: Path) -> None:
    """Rename a file so that, after a cut of power, `target` is either as it was or whole."""
    _flush(draft, os.O_RDWR)
    draft.replace(target)
    with suppress(OSError):  # Windows and some shares cannot flush a folder.
        _flush(target.parent, os.O_RDONLY)


def _flush(path: Path, mode: int) -> None:
    descriptor = os.open(path, mode)
    try:
        os.fsync(descriptor)
        if sys.platform == "darwin":  # There, fsync stops at the drive's own cache.
            import fcntl

            with suppress(OSError):  # Shares, and some keys, do not know this request.
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    finally:
        os.close(descriptor)
