"""Build a campaign once in each process, and give later tests a copy of its rows."""

from django.apps import apps
from django.db import connection

from campaigns.models import Campaign, User

PROJECT = ("campaigns.", "characters.", "sessions.")
_built = {}


def built_once(key, build):
    """The campaign that `build()` makes and returns, with all that it stores along the way."""
    if Campaign.objects.exists() or User.objects.exists():  # The copy's ids may be taken.
        return build()
    if key in _built:
        pk, tables = _built[key]
        _write(tables)
    else:
        pk = build().pk
        _built[key] = pk, _read()
    return Campaign.objects.get(pk=pk)


def _read():
    models = apps.get_models(include_auto_created=True)
    names = {model._meta.db_table for model in models if model.__module__.startswith(PROJECT)}
    with connection.cursor() as cursor:
        tables = {}
        for name in sorted(names):
            cursor.execute(f'SELECT * FROM "{name}"')
            tables[name] = cursor.fetchall()
    return {name: rows for name, rows in tables.items() if rows}


def _write(tables):
    with connection.cursor() as cursor:
        for name, rows in tables.items():
            slots = ", ".join(["%s"] * len(rows[0]))
            cursor.executemany(f'INSERT INTO "{name}" VALUES ({slots})', rows)
