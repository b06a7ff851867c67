"""`veillee backup` and `veillee restore`."""

import os
import sqlite3
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

import django
from django.conf import settings

from config.storage import backups, disk, folder, schema
from config.terminal import HostingError, say
from config.terminal import gettext as _

SQLITE_HEADER = b"SQLite format 3\0"
HEADER_SIZE = 20
WAL_VERSIONS = b"\2\2"
OUR_TABLES = {"django_migrations", "campaigns_campaign", "campaigns_seat"}
COMPANIONS = ("-wal", "-shm", "-journal")


def backup(options: Namespace) -> None:
    _refuse_postgresql()
    folder.require_site()
    target = Path(options.file).expanduser()
    if target.is_symlink():
        target = target.resolve()
    if target.exists():
        _require_earlier_backup(target)
    say(_("Backed up to %(file)s") % {"file": backups.write(target)})


def _require_earlier_backup(target: Path) -> None:
    """Nothing else is overwritten: not a site's own database, nor another site's backup."""
    theirs = None
    if _header(target).startswith(SQLITE_HEADER) and not _has_log_mode(target):
        with suppress(sqlite3.Error), backups.reading(target, at_rest=True) as database:
            theirs = _founding(database) if _is_veillee(database) else None
    if theirs is None or target.samefile(backups.live_database()):
        message = _("%(file)s already exists and is not a backup. Choose another name.")
        raise HostingError(message % {"file": target})
    try:
        with backups.reading(backups.live_database()) as database:
            ours = _founding(database)
    except sqlite3.Error as error:
        raise backups.refusal(target, error) from error
    if theirs != ours:
        message = _("%(file)s is the backup of another site. Choose another name.")
        raise HostingError(message % {"file": target})


def _founding(database: sqlite3.Connection) -> object:
    """The microsecond of a site's first migration, which its backups and restores all keep."""
    return database.execute("SELECT applied FROM django_migrations ORDER BY id").fetchone()


def _is_veillee(database: sqlite3.Connection) -> bool:
    return {name for (name,) in database.execute("SELECT name FROM sqlite_master")} >= OUR_TABLES


def restore(options: Namespace) -> None:
    """The live database is touched last, once its replacement is checked and ready."""
    _refuse_postgresql()
    django.setup()
    source, live = Path(options.file).expanduser(), backups.live_database()
    with folder.occupied(settings.DATA_DIR):
        try:
            _require_backup(source)
            at_rest = not any(Path(f"{source.resolve()}{suffix}").exists() for suffix in COMPANIONS)
            with backups.drafted(source, live, at_rest=at_rest) as draft:
                _check(draft, source)
                _renew_epochs(draft)
                _set_aside(live)
        except (OSError, sqlite3.Error) as error:
            message = _("Cannot restore %(file)s (%(reason)s). The site is as it was.")
            reason = disk.reason(error, settings.DATA_DIR)
            raise HostingError(message % {"file": source, "reason": reason}) from error
    say(_("Restored %(file)s. You can start Veillée again.") % {"file": source})


def _refuse_postgresql() -> None:
    if os.environ.get("DATABASE_URL"):
        raise HostingError(
            _("On PostgreSQL, use pg_dump and pg_restore: see the manual, under Hosting.")
        )


def _header(path: Path) -> bytes:
    if not (path.is_file() and os.access(path, os.R_OK)):
        return b""
    with path.open("rb") as file:
        return file.read(HEADER_SIZE)


def _has_log_mode(path: Path) -> bool:
    """A site's own database is in WAL mode, and a backup never is."""
    return _header(path).endswith(WAL_VERSIONS)


def _not_a_backup(path: Path) -> HostingError:
    message = _("%(file)s is not a backup of Veillée. The site is as it was.")
    return HostingError(message % {"file": path})


def _require_backup(source: Path) -> None:
    source.open("rb").close()  # For the system's own words on a missing or forbidden file.
    if not _header(source).startswith(SQLITE_HEADER):
        raise _not_a_backup(source)


def _check(draft: sqlite3.Connection, source: Path) -> None:
    backups.check_integrity(draft)
    if not _is_veillee(draft):
        raise _not_a_backup(source)
    schema.refuse_newer(draft.execute("SELECT app, name FROM django_migrations"))
    if orphan := draft.execute("PRAGMA foreign_key_check").fetchone():
        raise sqlite3.IntegrityError(_("rows are missing from %(table)s") % {"table": orphan[2]})


def _renew_epochs(draft: sqlite3.Connection) -> None:
    """Revisions are about to be used again, so the cursors of open screens must become unknown."""
    with draft:
        draft.execute("UPDATE campaigns_campaign SET epoch = lower(hex(randomblob(6)))")


def _set_aside(live: Path) -> None:
    """Keep the database that is being replaced: byte for byte, if it is too damaged to read."""
    if live.exists():
        kept = backups.dated("replaced")
        try:
            with backups.drafted(live, kept):
                pass
        except sqlite3.DatabaseError:
            for suffix in ("", *COMPANIONS):
                if (part := Path(f"{live}{suffix}")).exists():
                    part.rename(f"{kept}{suffix}")
        say(_("The database that it replaces is kept as %(file)s") % {"file": kept})
    for suffix in COMPANIONS:
        Path(f"{live}{suffix}").unlink(missing_ok=True)
