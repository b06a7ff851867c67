"""`veillee backup` and `veillee restore`."""

import os
import sqlite3
from argparse import Namespace
from pathlib import Path

import django
from django.conf import settings

from config import backups, folder, schema
from config.terminal import HostingError, first_line, say
from config.terminal import gettext as _

SQLITE_HEADER = b"SQLite format 3\0"
COMPANIONS = ("-wal", "-shm", "-journal")


def backup(options: Namespace) -> None:
    _refuse_postgresql()
    folder.require_site()
    target = Path(options.file).expanduser()
    if target.exists() and (not _is_sqlite(target) or target.samefile(backups.live_database())):
        message = _("%(file)s already exists and is not a backup. Choose another name.")
        raise HostingError(message % {"file": target})
    say(_("Backed up to %(file)s") % {"file": backups.write(target)})


def restore(options: Namespace) -> None:
    """The live database is touched last, once its replacement is checked and ready."""
    _refuse_postgresql()
    django.setup()
    source, live = Path(options.file).expanduser(), backups.live_database()
    with folder.occupied(settings.DATA_DIR):
        try:
            _require_backup(source)
            with backups.drafted(source, live) as draft:
                _check(draft, source)
                _renew_epochs(draft)
                _set_aside(live)
        except (OSError, sqlite3.Error) as error:
            message = _("Cannot restore %(file)s (%(reason)s). The site is as it was.")
            raise HostingError(message % {"file": source, "reason": first_line(error)}) from error
    say(_("Restored %(file)s. You can start Veillée again.") % {"file": source})


def _refuse_postgresql() -> None:
    if os.environ.get("DATABASE_URL"):
        raise HostingError(_("On PostgreSQL, use pg_dump and pg_restore: see docs/hosting.md."))


def _is_sqlite(path: Path) -> bool:
    if not (path.is_file() and os.access(path, os.R_OK)):
        return False
    with path.open("rb") as file:
        return file.read(len(SQLITE_HEADER)) == SQLITE_HEADER


def _not_a_backup(path: Path) -> HostingError:
    message = _("%(file)s is not a backup of Veillée. The site is as it was.")
    return HostingError(message % {"file": path})


def _require_backup(source: Path) -> None:
    source.open("rb").close()  # For the system's own words on a missing or forbidden file.
    if not _is_sqlite(source):
        raise _not_a_backup(source)


def _check(draft: sqlite3.Connection, source: Path) -> None:
    backups.check_integrity(draft)
    tables = {name for (name,) in draft.execute("SELECT name FROM sqlite_master")}
    if not tables >= {"django_migrations", "campaigns_campaign", "campaigns_seat"}:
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
