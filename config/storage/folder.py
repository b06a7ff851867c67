"""The data folder: where it is, who may read it, and the site's secret key."""

import os
import secrets
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import platformdirs

from config.storage import disk
from config.terminal import HostingError, first_line
from config.terminal import gettext as _

PACKAGE: Path = Path(__file__).resolve().parents[1]
INSTALLED: bool = (PACKAGE / "templates").is_dir()

DATABASE = "veillee.sqlite3"
SECRET_KEY = "secret-key"
LOCK = "veillee.lock"
BACKUPS = "backups"
STATIC = "static-cache"
SPOOL = "spool"


def locate() -> Path:
    """The folder chosen by the host; else `data/` in a checkout, or the system's usual place."""
    if chosen := os.environ.get("VEILLEE_DATA_DIR"):
        return Path(chosen).expanduser().resolve()
    if INSTALLED:
        return platformdirs.user_data_path("veillee", appauthor=False)
    return PACKAGE.parent / "data"


def require_site() -> None:
    """A mistyped folder is an error, and not a new, empty site."""
    if not (locate() / DATABASE).is_file():
        message = _("There is no site in %(folder)s. Name its folder with --data-dir.")
        raise HostingError(message % {"folder": locate()})


def prepare(folder: Path) -> Path:
    """Create the folder, private to its owner, and make sure that it takes files."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        _make_private(folder)
        for name in (STATIC, SPOOL):
            (folder / name).mkdir(mode=0o700, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise _unwritable(folder, error) from error
    return folder


def _make_private(folder: Path) -> None:
    """A folder that also holds other things, such as a home folder, is not ours to close."""
    ours = (DATABASE, SECRET_KEY, LOCK, BACKUPS, STATIC, SPOOL)
    if all(entry.name.startswith(ours) for entry in folder.iterdir()):
        with suppress(PermissionError):  # A mounted volume may belong to someone else.
            folder.chmod(0o700)


def lack_of_room(folder: Path) -> HostingError:
    message = _("No room is left on the disk of %(folder)s. Free some space, then try again.")
    return HostingError(message % {"folder": folder})


def _unwritable(folder: Path, error: Exception) -> HostingError:
    if disk.is_full(error, folder):
        return lack_of_room(folder)
    message = _("Cannot write in %(folder)s (%(reason)s). Choose another folder with --data-dir.")
    return HostingError(message % {"folder": folder, "reason": first_line(error)})


def secret_key(folder: Path) -> str:
    """The site's key, drawn on first use."""
    path = folder / SECRET_KEY
    try:
        if not path.exists() or not path.stat().st_size:
            with tempfile.NamedTemporaryFile("w", dir=folder / SPOOL, delete=False) as draft:
                draft.write(secrets.token_urlsafe(48))
            disk.put_in_place(Path(draft.name), path)
        return path.read_text(encoding="utf-8").strip()
    except OSError as error:
        raise _unwritable(folder, error) from error


def clear_leftovers(folder: Path) -> None:
    """Remove the files that a killed server was still writing. The folder must be `occupied`."""
    for entry in (folder / SPOOL).iterdir():
        with suppress(OSError):
            if entry.is_dir():
                shutil.rmtree(entry)
            else:
                entry.unlink()


@contextmanager
def occupied(folder: Path) -> Iterator[None]:
    """Keep other servers and restores out. SQLite's file lock is portable, and dies with us."""
    try:
        lock = sqlite3.connect(folder / LOCK, timeout=0, isolation_level=None)
    except sqlite3.Error as error:
        raise _unwritable(folder, error) from error
    with closing(lock):
        try:
            lock.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise _unwritable(folder, error) from error
            message = _("Veillée is already running on %(folder)s. Stop it first.")
            raise HostingError(message % {"folder": folder}) from error
        yield
