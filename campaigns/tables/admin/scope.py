"""The one table of the one campaign that a request may reach."""

from dataclasses import dataclass, replace
from functools import cached_property

from django.http import HttpRequest
from django.urls import reverse

from campaigns.models import Campaign, Seat
from campaigns.tables.names import Book, Names, Row, key_of
from campaigns.tables.storage import names_in, read_book, stamp_of, stock_rows
from campaigns.tables.table import Table


@dataclass(frozen=True)
class Scope:
    """It reads the tables once, when first asked."""

    seat: Seat
    table: Table

    @property
    def campaign(self) -> Campaign:
        return self.seat.campaign

    @cached_property
    def _stamped_book(self) -> tuple[str, Book]:
        return stamp_of(self.campaign.pk), read_book(self.campaign.pk, self.campaign.game)

    @property
    def stamp(self) -> str:
        return self._stamped_book[0]

    @property
    def book(self) -> Book:
        return self._stamped_book[1]

    @cached_property
    def names(self) -> Names:
        return names_in(self.campaign.game, self.book)

    @property
    def rows(self) -> list[Row]:
        return self.book[self.table.name]

    @cached_property
    def stock(self) -> dict[str, Row]:
        return {key_of(row): row for row in stock_rows(self.campaign, self.table)}

    def row(self, key: str) -> Row | None:
        return next((row for row in self.rows if key_of(row) == key), None)

    def url(self, route: str = "table-rows", *arguments: str) -> str:
        return reverse(route, args=[self.campaign.public_id, self.table.name, *arguments])

    def context(self, **more: object) -> dict[str, object]:
        return {"campaign": self.campaign, "table": self.table, "rows_url": self.url(), **more}


def scope_of(request: HttpRequest) -> Scope:
    """Set by the door in `urls`, without which no page of the admin works."""
    scope: Scope = request.scope  # type: ignore[attr-defined]
    return scope


def renew_scope(request: HttpRequest) -> None:
    """Forget the tables that were read."""
    request.scope = replace(scope_of(request))  # type: ignore[attr-defined]
