"""Bring the database to this version of the program, and never back from a later one."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

from django.apps import AppConfig
from django.core.management import call_command
from django.db import OperationalError, connection
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations import Migration
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models.signals import pre_migrate

from config.storage import backups
from config.terminal import HostingError, say
from config.terminal import gettext as _

MIGRATION_LOCK = 0x7665696C  # Arbitrary, but the same for every server.


def refuse_newer(applied: Iterable[tuple[str, str]]) -> None:
    known = MigrationLoader(None).disk_migrations
    replaced = {key for migration in known.values() for key in migration.replaces}
    if unknown := sorted(set(applied) - set(known) - replaced):
        message = _("This database comes from a newer Veillée (%(change)s). Upgrade the program.")
        raise HostingError(message % {"change": ".".join(unknown[-1])})


def is_behind(database: BaseDatabaseWrapper) -> bool:
    executor = MigrationExecutor(database)
    refuse_newer(executor.loader.applied_migrations)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def bring_up_to_date() -> None:
    with _one_server_at_a_time():
        if is_behind(connection):
            call_command("migrate", interactive=False, verbosity=0)
        # Imported here, since this module is loaded before Django's models can be.
        from campaigns.erasing import erase_condemned
        from sessions.frame.journal.recounting import recount_as_asked
        from sessions.frame.journal.reseating import finish_all_mergers

        with suppress(OperationalError):  # It can wait: a full disk must not stop the start.
            erase_condemned()
            finish_all_mergers()
        recount_as_asked()


@contextmanager
def _one_server_at_a_time() -> Iterator[None]:
    """On SQLite, the data folder's lock has seen to it."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
    try:
        yield
    finally:
        connection.close()  # The lock goes with it.


def guard_migrations() -> None:
    """From now on, whatever command migrates this site backs it up first."""
    pre_migrate.connect(_before_migrating)


def _before_migrating(
    sender: AppConfig, plan: list[tuple[Migration, bool]], **details: object
) -> None:
    if sender.label != "campaigns":  # Django calls once for each app.
        return
    applied = MigrationRecorder(connection).applied_migrations()
    refuse_newer(applied)
    if plan and applied and connection.vendor == "sqlite":
        say(_("Backed up before upgrading: %(file)s") % {"file": backups.keep("upgrade")})
