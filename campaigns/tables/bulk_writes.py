"""Many rows, made ready for the database before the lock is taken.

`bulk_create` spends most of its time turning values into SQL, which needs no lock.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Model

MOST_VALUES = 999
"""In one statement, for the oldest SQLite that Django accepts."""


@dataclass(frozen=True)
class Batch:
    sql: str
    values: Sequence[Sequence[str | int | None]]

    def run(self) -> None:
        if self.values:
            with connection.cursor() as cursor:
                cursor.executemany(self.sql, self.values)


def insert_many(sql: str, rows: Sequence[Sequence[str | int]]) -> None:
    """`sql` holds `VALUES {rows}`. Small rows cost less than a statement each would."""
    if not rows:
        return
    slots, at_once = f"({', '.join(['%s'] * len(rows[0]))})", MOST_VALUES // len(rows[0])
    with connection.cursor() as cursor:
        for start in range(0, len(rows), at_once):
            some = rows[start : start + at_once]
            statement = sql.format(rows=", ".join([slots] * len(some)))
            cursor.execute(statement, list(chain.from_iterable(some)))


def delete_many(model: type[Model], ids: Sequence[int]) -> None:
    """For small rows, on which nothing hangs."""
    with connection.cursor() as cursor:
        for start in range(0, len(ids), MOST_VALUES):
            some = ids[start : start + MOST_VALUES]
            slots = ", ".join(["%s"] * len(some))
            cursor.execute(f'DELETE FROM "{model._meta.db_table}" WHERE id IN ({slots})', some)


def inserting(
    model: type[Model], rows: Iterable[Mapping[str, object]], unique: Sequence[str] = ()
) -> Batch:
    """Each row gives every column but the id. One that has the same `unique` columns is updated."""
    fields = [field for field in model._meta.concrete_fields if not field.primary_key]
    columns = [f'"{field.column}"' for field in fields]
    slots = ", ".join(["%s"] * len(fields))
    sql = f'INSERT INTO "{model._meta.db_table}" ({", ".join(columns)}) VALUES ({slots})'
    if unique:
        same = [f'"{column}"' for column in unique]
        changes = [f"{column} = excluded.{column}" for column in columns if column not in same]
        sql += f" ON CONFLICT ({', '.join(same)}) DO UPDATE SET {', '.join(changes)}"
    database = connections[DEFAULT_DB_ALIAS]
    return Batch(
        sql,
        [
            [field.get_db_prep_save(row[field.attname], database) for field in fields]
            for row in rows
        ],
    )


def updating(
    model: type[Model], columns: Sequence[str], rows: Mapping[int, Mapping[str, object]]
) -> Batch:
    """These columns of each row, by its id."""
    fields = [field for field in model._meta.concrete_fields if field.attname in columns]
    changes = ", ".join(f'"{field.column}" = %s' for field in fields)
    database = connections[DEFAULT_DB_ALIAS]
    return Batch(
        f'UPDATE "{model._meta.db_table}" SET {changes} WHERE id = %s',
        [
            [*(field.get_db_prep_save(row[field.attname], database) for field in fields), pk]
            for pk, row in rows.items()
        ],
    )


def deleting(model: type[Model], ids: Iterable[int]) -> Batch:
    return Batch(f'DELETE FROM "{model._meta.db_table}" WHERE id = %s', [[pk] for pk in ids])
