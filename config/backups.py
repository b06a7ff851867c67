"""Copies of a SQLite site, consistent even while people play."""

import logging
import os
import shutil
import sqlite3
import tempfile
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path

from django.conf import settings

from config import folder
from config.terminal import HostingError, first_line
from config.terminal import gettext as _

SECONDS_BETWEEN_LOOKS = 15 * 60
DRAFT = ".veillee-draft-"

logger = logging.getLogger(__name__)


def live_database() -> Path:
    return Path(settings.DATA_DIR, folder.DATABASE)


def reading(path: Path) -> closing[sqlite3.Connection]:
    """A connection that creates no database where there is none, and writes to none."""
    return closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True, timeout=20))


@contextmanager
def drafted(source: Path, target: Path) -> Iterator[sqlite3.Connection]:
    """A copy of `source` as of one instant. It becomes `target`, whole, if the block ends well."""
    with tempfile.TemporaryDirectory(prefix=DRAFT, dir=target.parent) as drafts:
        draft = Path(drafts, target.name)
        with reading(source) as original, closing(sqlite3.connect(draft)) as duplicate:
            original.backup(duplicate)
            duplicate.execute("PRAGMA journal_mode=DELETE")  # One file, to be carried anywhere.
            yield duplicate
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(target)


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
        message = _("Cannot make the backup %(file)s: %(reason)s.")
        raise HostingError(message % {"file": target, "reason": first_line(error)}) from error
    return target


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
    if shutil.disk_usage(shelf()).free < 2 * live_database().stat().st_size:
        raise HostingError(_("The disk is nearly full, so today’s backup was not made."))
    keep("daily")


def keep_every_day(stop: threading.Event) -> None:
    """Look often rather than sleep for a day: a laptop's timers stop with its lid."""
    while not stop.is_set():
        try:
            keep_daily()
        except (HostingError, OSError, sqlite3.Error) as error:
            logger.warning("%s", error)
        stop.wait(SECONDS_BETWEEN_LOOKS)


def settle() -> None:
    """On stopping, fold the write-ahead log into the database, for those who copy that file."""
    with closing(sqlite3.connect(live_database(), timeout=0)) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
