"""What a game declares for each of its tables."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from enum import Enum, auto
from functools import cache
from typing import Any, Generic, TypeVar

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from campaigns.models.rows import TableRow
from campaigns.tables.columns import Column, Text
from campaigns.tables.names import Book, Row, key_of

T = TypeVar("T")

NAME = Text("name", _("Name"), aliases=("title", "titre", "label", "libellé", "intitulé"))
KEY_LABEL = _("Key")
SINGLE_KEY = "values"
WEIGHT = "weight"
"""A table with a column of this name is drawn from, and an import turns ranges into it."""
MAX_WEIGHT = 1000


class Shape(Enum):
    LIST = auto()
    """The GM adds, renames, orders and deletes rows."""
    FIXED = auto()
    """The rules name every row; only values change."""
    SINGLE = auto()
    """One row of values, under `SINGLE_KEY`."""


@dataclass(frozen=True)
class Fault:
    """Why a table cannot stand: a sentence, with the row and the column where there is one."""

    message: str
    key: str | None = None
    column: str | None = None


Check = Callable[[list[Row]], Iterable[Fault]]


def no_faults(rows: list[Row]) -> Iterable[Fault]:
    return ()


@dataclass(frozen=True, eq=False)
class Table:
    name: str
    model: type[TableRow]
    _: KW_ONLY
    title: StrOrPromise
    about: StrOrPromise
    values: tuple[Column, ...]
    noun: StrOrPromise = ""
    """What one row is, which is also a likely header for the names."""
    aliases: tuple[str, ...] = ()
    """Other headers that people give the names."""
    shape: Shape = Shape.LIST
    house: bool = True
    """Whether the stock values are ours rather than the game's."""
    original: tuple[str, ...] = ()
    """The rows of a house table that the game does give."""
    needed: tuple[str, ...] = ()
    """The rows that the rules name."""
    may_be_empty: bool = False
    added_later: bool = False
    """Archives from before it existed lack it, and get its stock rows."""
    later_columns: tuple[str, ...] = ()
    """Archives from before they existed lack them. A stock row gets its stock value there."""
    check: Check = no_faults
    """Faults that no cell shows alone. It is given rows whose cells are all sound."""
    advise: Check = no_faults
    """What is playable but probably a slip."""
    depends_on: Mapping[str, str] = field(default_factory=dict)
    """For a column that means nothing once another is empty, that other."""
    filters: tuple[str, ...] = ()
    sorted_by: Callable[[Row], float] | None = None
    """For a table whose values give its order."""
    fit_neighbours: Callable[[list[Row], str | None], list[Row]] | None = None
    """For ranges: the rows, with the others moved to meet the one of that key, or each other."""

    @property
    def columns(self) -> tuple[Column, ...]:
        return self.values if self.shape is Shape.SINGLE else (NAME, *self.values)

    @property
    def is_list(self) -> bool:
        return self.shape is Shape.LIST

    @property
    def is_single(self) -> bool:
        return self.shape is Shape.SINGLE

    @property
    def fields(self) -> list[str]:
        return ["key", "name", *(column.name for column in self.values)]

    def in_order(self, rows: list[Row], present: list[Row]) -> list[Row]:
        """Only a list whose values give no order takes that of `rows`."""
        if not self.is_list:
            places = {key_of(row): place for place, row in enumerate(present)}
            return sorted(rows, key=lambda row: places[key_of(row)])
        return sorted(rows, key=self.sorted_by) if self.sorted_by else rows

    def column(self, name: str) -> Column:
        return next(column for column in (NAME, *self.values) if column.name == name)


@dataclass(frozen=True)
class TableSet(Generic[T]):
    """A game's tables. `T` is what its rules call them."""

    tables: Sequence[Table]
    stock: Callable[[], Book]
    """The stock rows, in the active language."""
    playable: Callable[[Book], T]


TABLE_SETS: dict[str, TableSet[Any]] = {}


@cache
def tables_for(game: str) -> dict[str, Table]:
    return {table.name: table for table in TABLE_SETS[game].tables}
