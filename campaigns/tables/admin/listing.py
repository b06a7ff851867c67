"""The list of a table's rows: its cells, filters and links."""

from collections.abc import Callable
from typing import Any

from django.contrib import admin
from django.contrib.admin.views.main import ChangeList
from django.db.models import Model, QuerySet
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from django_stubs_ext import StrOrPromise

from campaigns.models.rows import TableRow
from campaigns.tables.admin.scope import Scope, scope_of
from campaigns.tables.choice_columns import Pick
from campaigns.tables.columns import Column, Whole
from campaigns.tables.names import Row, key_of
from campaigns.tables.spelling import fold

FILTER_PREFIX = "by_"

Cell = Callable[[TableRow], str]


class RowList(ChangeList):
    def __init__(self, request: HttpRequest, *args: Any, **kwargs: Any) -> None:
        self.scope = scope_of(request)
        super().__init__(request, *args, **kwargs)

    def url_for_result(self, result: Model) -> str:
        return self.scope.url("table-row", result.serializable_value("key"))


def cell(scope: Scope, column: Column) -> Cell:
    """On a phone each row is a card, so each value carries its label."""

    @admin.display(
        description=column.label, ordering=column.name if isinstance(column, Whole) else None
    )
    def value(row: TableRow) -> str:
        text = column.show(getattr(row, column.name), scope.names)
        return (
            format_html('<span class="cell-label">{}</span> {}', column.label, text) if text else ""
        )

    # The admin makes the cell's class of this name.
    value.__name__ = type(column).__name__.lower()
    return value


def origin_cell(scope: Scope) -> Cell:
    @admin.display(description=_("Origin"))
    def origin(row: TableRow) -> str:
        stock = scope.stock.get(row.key)
        if stock is None:
            tone, words = "accent", pgettext("tables", "Yours")
        elif any(getattr(row, field) != value for field, value in stock.items()):
            tone, words = "accent", pgettext("tables", "Edited")
        elif scope.table.house and row.key not in scope.table.original:
            tone, words = "house", pgettext("tables", "House")
        else:
            tone, words = "", pgettext("tables", "From the game")
        return format_html('<span class="badge {}">{}</span>', tone, words)

    return origin


def keep(rows: QuerySet[TableRow], scope: Scope, test: Callable[[Row], bool]) -> QuerySet[TableRow]:
    """Tested here, because SQLite can neither ignore accents nor look into a JSON list."""
    return rows.filter(key__in=[key_of(row) for row in scope.rows if test(row)])


def has_words(scope: Scope, search: str) -> Callable[[Row], bool]:
    words = fold(search[:200]).split()

    def test(row: Row) -> bool:
        text = fold(
            " ".join(column.show(row[column.name], scope.names) for column in scope.table.columns)
        )
        return all(word in text for word in words)

    return test


def filter_on(scope: Scope, column: Column) -> type[admin.SimpleListFilter]:
    def holds(row: Row, wanted: str) -> bool:
        value = row[column.name]
        if isinstance(column, Pick):
            return wanted in column.keys(value) or (not value and bool(column.when_empty))
        return wanted == str(int(bool(value)))

    class ColumnFilter(admin.SimpleListFilter):
        title = column.label
        parameter_name = FILTER_PREFIX + column.name

        def lookups(
            self, request: HttpRequest, model_admin: object
        ) -> list[tuple[str, StrOrPromise]]:
            if isinstance(column, Pick):
                return column.choices(scope.names)
            return [(str(int(value)), column.show(value, scope.names)) for value in (True, False)]

        def queryset(
            self, request: HttpRequest, queryset: QuerySet[TableRow]
        ) -> QuerySet[TableRow]:
            wanted = self.value()
            return keep(queryset, scope, lambda row: holds(row, wanted)) if wanted else queryset

    return ColumnFilter
