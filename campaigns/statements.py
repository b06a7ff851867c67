"""Queries that every roll makes, turned into SQL once.

The ORM takes ten times as long to write a short query as the database takes to answer it.
Anywhere but on the way of a roll or of a screen, use the ORM as usual.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from inspect import signature
from typing import Any, Generic, TypeVar

import msgspec
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Expression, Field, JSONField, Model, QuerySet
from django.db.models.base import ModelState
from django.db.models.query import get_related_populators

M = TypeVar("M", bound=Model)
Converter = Callable[[object, BaseDatabaseWrapper], object]


class Blank(Expression):
    """Stands in a query for an argument that comes later."""

    def __init__(self, position: int) -> None:
        super().__init__(output_field=Field())
        self.position = position

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, tuple[Any, ...]]:
        return "%s", (self,)


@dataclass(frozen=True)
class Compiled:
    model: Any
    sql: str
    parameters: Sequence[Any]
    converters: dict[int, Converter]
    names: list[str]
    related: list[Any]


class Select(Generic[M]):
    """Decorates a function from integers and strings to a queryset, which may `select_related`.

    The function runs once, on blanks. Each call then reads the database, and returns the rows.
    """

    def __init__(self, query: Callable[..., QuerySet[M]]) -> None:
        self.query = query

    @cached_property
    def _compiled(self) -> Compiled:
        blanks = map(Blank, range(len(signature(self.query).parameters)))
        compiler: Any = self.query(*blanks).query.get_compiler(DEFAULT_DB_ALIAS)
        sql, parameters = compiler.as_sql()
        columns, shape = [column for column, *_ in compiler.select], compiler.klass_info
        # The stubs describe a later Django, where it takes one more argument.
        related = get_related_populators(shape, compiler.select, DEFAULT_DB_ALIAS)  # type: ignore[call-arg]
        return Compiled(
            model=shape["model"],
            sql=sql,
            parameters=parameters,
            converters={
                position: _converter(column, converters)
                for position, (converters, column) in compiler.get_converters(columns).items()
            },
            names=[columns[position].target.attname for position in shape["select_fields"]],
            related=related,
        )

    def __call__(self, *arguments: int | str) -> list[M]:
        compiled, connection = self._compiled, connections[DEFAULT_DB_ALIAS]
        values = [arguments[p.position] if isinstance(p, Blank) else p for p in compiled.parameters]
        with connection.cursor() as cursor:
            cursor.execute(compiled.sql, values)
            rows = cursor.fetchall()
        return [_instance(compiled, list(row), connection) for row in rows]

    def first(self, *arguments: int | str) -> M | None:
        return next(iter(self(*arguments)), None)


def _converter(column: Expression, steps: Sequence[Callable[..., object]]) -> Converter:
    if isinstance(column.output_field, JSONField):
        return lambda value, _: msgspec.json.decode(value) if isinstance(value, str) else value

    def convert(value: object, connection: BaseDatabaseWrapper) -> object:
        for step in steps:
            value = step(value, column, connection)
        return value

    return convert


def _instance(compiled: Compiled, row: list[object], connection: BaseDatabaseWrapper) -> Any:
    """Made as unpickling makes one: no model of ours has an `__init__`, or listens for one."""
    for position, convert in compiled.converters.items():
        row[position] = convert(row[position], connection)
    instance = compiled.model.__new__(compiled.model)
    instance.__dict__.update(zip(compiled.names, row, strict=False), _state=ModelState())
    instance._state.adding, instance._state.db = False, DEFAULT_DB_ALIAS
    for related in compiled.related:
        related.populate(row, instance)
    return instance


def insert(row: Model) -> None:
    """Store a new row and give it its id. Like `bulk_create`, it does not call `save`."""
    connection = connections[DEFAULT_DB_ALIAS]
    sql, values = _insertion(type(row)), _values(row)
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute(sql, values)
            row.pk = cursor.lastrowid
        else:
            cursor.execute(f"{sql} RETURNING id", values)
            [row.pk] = cursor.fetchone()
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS


def update(row: Model) -> None:
    """Store every column of a row that exists. It does not call `save` either."""
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(_updating(type(row)), [*_values(row), row.pk])


def _values(row: Model) -> list[Any]:
    connection, adding = connections[DEFAULT_DB_ALIAS], row._state.adding
    row._prepare_related_fields_for_save("save")  # type: ignore[attr-defined]
    return [f.get_db_prep_save(f.pre_save(row, adding), connection) for f in _fields(type(row))]


@cache
def _fields(model: type[Model]) -> "list[Field[Any, Any]]":
    return [field for field in model._meta.concrete_fields if not field.primary_key]


@cache
def _insertion(model: type[Model]) -> str:
    columns = ", ".join(f'"{field.column}"' for field in _fields(model))
    slots = ", ".join(["%s"] * len(_fields(model)))
    return f'INSERT INTO "{model._meta.db_table}" ({columns}) VALUES ({slots})'


@cache
def _updating(model: type[Model]) -> str:
    columns = ", ".join(f'"{field.column}" = %s' for field in _fields(model))
    return f'UPDATE "{model._meta.db_table}" SET {columns} WHERE id = %s'
