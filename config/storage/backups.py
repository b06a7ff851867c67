"""Copies of a SQLite site, consistent even while people play."""

import logging
import os
import shutil
import sqlite3
import tempfile
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path, PurePath
from urllib.parse import quote

from django.conf import settings
from django.utils.translation import gettext

from config.storage import disk, folder
from config.terminal import HostingError, first_line
from config.terminal import gettext as _

SECONDS_BETWEEN_LOOKS = 15 * 60
DRAFT = ".veillee-draft-"
AUTOMATIC = ("daily", "upgrade")
FAULTS = (HostingError, OSError, sqlite3.Error)

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Failure:
    when: datetime
    disk_full: bool
    reason: str
    """In the system's own words."""

    @classmethod
    def of(cls, error: BaseException) -> "Failure":
        full = disk.is_full(error, settings.DATA_DIR)
        return cls(datetime.now(UTC), full, first_line(error.__cause__ or error))

    def __str__(self) -> str:
        """For a page, in its reader's language."""
        return gettext("the disk is full, or nearly") if self.disk_full else self.reason


@dataclass(frozen=True)
class Backup:
    path: Path
    when: datetime
    size: int


daily_failure: Failure | None = None
"""Why today's backup is missing. It is kept in memory, since the disk may take no note of it."""
_one_daily_at_a_time = threading.Lock()


def live_database() -> Path:
    return Path(settings.DATA_DIR, folder.DATABASE)


def uri(path: PurePath) -> str:
    """An absolute path, for SQLite. It refuses the host that `as_uri` gives to a share's path."""
    quoted = quote(os.fsencode(path.as_posix()), safe="/:")
    return f"file://{quoted}" if quoted.startswith("/") else f"file:///{quoted}"


def reading(path: Path, *, at_rest: bool = False) -> closing[sqlite3.Connection]:
    """A connection that creates no database where there is none, and writes to none.

    A file `at_rest` is read without a lock or a log, so its folder may be read-only or a share.
    """
    address = f"{uri(path.absolute())}?mode=ro{'&immutable=1' if at_rest else ''}"
    database = sqlite3.connect(address, uri=True, timeout=20)
    try:
        database.execute("PRAGMA schema_version")
    except sqlite3.Error as error:
        database.close()
        if error.sqlite_errorcode != sqlite3.SQLITE_IOERR_SHMSIZE:
            raise
        # A full disk has no room for the log's index. In memory, the site can still be saved.
        database = sqlite3.connect(f"{address}&readonly_shm=1", uri=True, timeout=20)
    return closing(database)


@contextmanager
def drafted(source: Path, target: Path, *, at_rest: bool = False) -> Iterator[sqlite3.Connection]:
    """A copy of `source` as of one instant. It becomes `target`, whole, if the block ends well."""
    with tempfile.TemporaryDirectory(prefix=DRAFT, dir=target.parent) as drafts:
        draft = Path(drafts, target.name)
        with (
            reading(source, at_rest=at_rest) as original,
            closing(sqlite3.connect(draft)) as duplicate,
        ):
            original.backup(duplicate)
            duplicate.execute("PRAGMA journal_mode=DELETE")  # One file, to be carried anywhere.
            yield duplicate
        disk.put_in_place(draft, target)


def check_integrity(database: sqlite3.Connection) -> None:
    (verdict,) = database.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise sqlite3.DatabaseError(verdict.splitlines()[-1])


def write(target: Path) -> Path:
    """Back the site up. A damaged database fails here, and so never pushes out a good backup."""
    try:
        with drafted(live_database(), target) as duplicate:
            check_integrity(duplicate)
    except (OSError, sqlite3.Error) as error:
        raise refusal(target, error) from error
    return target


def refusal(target: Path, error: Exception) -> HostingError:
    reason = disk.reason(error, target.absolute().parent, settings.DATA_DIR)
    message = _("Cannot make the backup %(file)s: %(reason)s.")
    return HostingError(message % {"file": target, "reason": reason})


def require_room() -> None:
    """Room for a copy in the data folder, and as much again for play to go on."""
    disk.require_room(settings.DATA_DIR, 2 * live_database().stat().st_size)


def shelf() -> Path:
    path = Path(settings.DATA_DIR, folder.BACKUPS)
    path.mkdir(mode=0o700, exist_ok=True)
    return path


def dated(kind: str) -> Path:
    """A new name on the shelf. Names of one kind sort by age."""
    return shelf() / f"{kind}-{datetime.now().astimezone():%Y-%m-%d-%H%M%S-%f}.sqlite3"


def keep(kind: str) -> Path:
    """An automatic backup, which pushes out the oldest of its kind."""
    made = write(dated(kind))
    others = sorted(set(shelf().glob(f"{kind}-*.sqlite3")) - {made}, reverse=True)
    for old in others[settings.VEILLEE_BACKUPS_KEPT - 1 :]:
        old.unlink()
    return made


def keep_daily() -> None:
    """Make today's backup, unless there is one or the site has nobody yet."""
    if any(shelf().glob(f"daily-{datetime.now().astimezone():%Y-%m-%d}-*.sqlite3")):
        return
    with reading(live_database()) as database:
        if not database.execute("SELECT 1 FROM campaigns_user LIMIT 1").fetchone():
            return
    for abandoned in shelf().glob(f"{DRAFT}*"):
        shutil.rmtree(abandoned)
    require_room()
    keep("daily")


def try_daily() -> None:
    """Make today's backup, or else say why not: in the terminal, and to the host's pages."""
    global daily_failure
    with _one_daily_at_a_time:
        try:
            keep_daily()
        except FAULTS as error:
            reason = disk.reason(error.__cause__ or error, settings.DATA_DIR)
            logger.warning(_("Today’s backup was not made: %(reason)s."), {"reason": reason})
            daily_failure = Failure.of(error)
        else:
            daily_failure = None


def keep_every_day(stop: threading.Event) -> None:
    """Look often rather than sleep for a day: a laptop's timers stop with its lid."""
    while not stop.is_set():
        try_daily()
        stop.wait(SECONDS_BETWEEN_LOOKS)


def latest() -> Backup | None:
    """The newest automatic backup. None gets its name before it has passed its check."""
    place = Path(settings.DATA_DIR, folder.BACKUPS)
    found = []
    for path in (path for kind in AUTOMATIC for path in place.glob(f"{kind}-*.sqlite3")):
        with suppress(FileNotFoundError):  # A newer one has just pushed it out.
            status = path.stat()
            found.append(Backup(path, datetime.fromtimestamp(status.st_mtime, UTC), status.st_size))
    return max(found, key=lambda backup: backup.when, default=None)
