"""`veillee move-to-postgres`: every row of the SQLite site, with its id, in one transaction."""

import os
from argparse import Namespace
from itertools import islice

import django
from django.apps import apps
from django.conf import settings
from django.contrib.auth import get_user_model
from django.core.management.color import no_style
from django.db import DatabaseError, connection, connections, transaction
from django.db.models import Model
from django.db.utils import ConnectionHandler

from config import environment
from config.storage import backups, folder, schema
from config.terminal import HostingError, first_line, say
from config.terminal import gettext as _

SOURCE = "source"
# Few, because a row may be a picture.
ROWS_AT_A_TIME = 200


def move(options: Namespace) -> None:
    if not os.environ.get("DATABASE_URL"):
        raise HostingError(_("Set DATABASE_URL to the empty PostgreSQL database to move to."))
    folder.require_site()
    django.setup()
    source = {"default": {}, SOURCE: environment.sqlite(backups.live_database())}
    connections[SOURCE] = ConnectionHandler(source)[SOURCE]
    with folder.occupied(settings.DATA_DIR):
        if schema.is_behind(connections[SOURCE]):
            raise HostingError(_("Start Veillée once without DATABASE_URL, to upgrade the site."))
        schema.bring_up_to_date()
        try:
            rows = _copy_site()
        except DatabaseError as error:
            message = _("Nothing was moved: %(reason)s")
            raise HostingError(message % {"reason": first_line(error)}) from error
    message = _("Rows moved: %(rows)d. From now on, start Veillée with this DATABASE_URL.")
    say(message % {"rows": rows})


def _copy_site() -> int:
    models = [
        model
        for model in apps.get_models(include_auto_created=True)
        if model._meta.managed and not model._meta.proxy
    ]
    tables = [model._meta.db_table for model in models]
    with transaction.atomic(), connection.cursor() as cursor:
        if get_user_model().objects.exists():
            raise HostingError(_("This PostgreSQL database already holds a site. Use a new one."))
        # Migrating made permissions and content types, under ids that may not be the site's.
        connection.ops.execute_sql_flush(connection.ops.sql_flush(no_style(), tables))
        rows = sum(map(_copy_table, models))
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)
        cursor.execute("ANALYZE")
    return rows


def _copy_table(model: type[Model]) -> int:
    """Plain inserts, since saving a model would renew its automatic dates."""
    fields = [field for field in model._meta.local_concrete_fields if not field.generated]
    quote = connection.ops.quote_name
    columns = ", ".join(quote(str(field.column)) for field in fields)
    blanks = ", ".join(["%s"] * len(fields))
    insert = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({blanks})"
    stored = model._base_manager.using(SOURCE).order_by("pk")
    rows = (
        [
            field.get_db_prep_save(value, connection)
            for field, value in zip(fields, row, strict=True)
        ]
        for row in stored.values_list(*(field.attname for field in fields)).iterator(ROWS_AT_A_TIME)
    )
    with connection.cursor() as cursor:
        while batch := list(islice(rows, ROWS_AT_A_TIME)):
            cursor.executemany(insert, batch)
    return model._base_manager.count()
