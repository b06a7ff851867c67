"""Fold SQLite's write-ahead log into the database, for those who copy that one file."""

import sqlite3
import threading
from contextlib import closing, suppress
from pathlib import Path

from config import environment

SECONDS_BETWEEN_LOOKS = 2


def _connect(path: Path) -> closing[sqlite3.Connection]:
    connection = sqlite3.connect(path, timeout=0, isolation_level=None)
    connection.executescript(environment.DURABILITY)
    return closing(connection)


def fold(path: Path) -> bool:
    """Whether the file now holds everything. A writer, or a long export, can stand in the way."""
    with suppress(sqlite3.Error), _connect(path) as guard, _connect(path) as database:
        # Before SQLite 3.51.3, a commit at the instant of a checkpoint can be lost.
        guard.execute("BEGIN IMMEDIATE")
        busy, logged, folded = database.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
        return not busy and bool(logged == folded)
    return False


def fold_when_idle(path: Path, stop: threading.Event) -> None:
    """Fold at each pause in play, and leave the disk alone while nothing changes."""
    with closing(sqlite3.connect(path, timeout=0)) as watcher:
        seen = folded = None
        while not stop.wait(SECONDS_BETWEEN_LOOKS):
            with suppress(sqlite3.Error):
                (version,) = watcher.execute("PRAGMA data_version").fetchone()
                if version == seen and version != folded and fold(path):
                    folded = version
                seen = version


def settle(path: Path) -> None:
    """On stopping, empty the log too. If that fails it stays beside the database, and as safe."""
    with suppress(sqlite3.Error), _connect(path) as database:
        database.execute("PRAGMA busy_timeout=1000")
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
