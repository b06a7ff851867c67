"""Tables that are drawn without repeats."""

from typing import Self

from sessions.features.draws.page_tables import PageTable
from sessions.frame.journal.board import Board
from sessions.frame.journal.state import State
from sessions.frame.journal.viewer import Viewer

SAMPLE = 30


class Deck(State, frozen=True, kw_only=True):
    """`drawn` holds the keys of the rows that are out, so each draw is undone by itself."""

    kind = "deck"

    page: str
    table: str
    sample: tuple[str, ...] = ()
    """Some of its rows, to know the table by when its heading has changed."""
    on: bool = True
    drawn: dict[str, bool] = {}

    def seen_by(self, viewer: Viewer) -> Self | None:
        return None

    def taken(self, table: PageTable) -> frozenset[int]:
        return frozenset(place for place, key in enumerate(table.row_keys) if key in self.drawn)


def deck_of(
    board: Board, page: str, table: PageTable, others: tuple[PageTable, ...]
) -> Deck | None:
    """The one that has most of the table's rows; or else its name, if it fits none of `others`."""
    decks = [deck for deck in board.all(Deck) if deck.page == page]
    alike = [deck for deck in decks if _fits(deck, table)]
    named = [deck for deck in decks if deck.table == table.key]
    by_both = [deck for deck in alike if deck in named]
    by_rows = [d for d in alike if not any(d.table == one.key and _fits(d, one) for one in others)]
    by_name = [deck for deck in named if not any(_fits(deck, one) for one in others)]
    return next(iter(by_both + by_rows + by_name), None)


def _fits(deck: Deck, table: PageTable) -> bool:
    return table.fault is None and 2 * len({*deck.sample} & {*table.row_keys}) > len(deck.sample)
