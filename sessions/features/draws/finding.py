"""The table that a button or a name means, with its page and its deck."""

from dataclasses import dataclass

from django.utils.translation import gettext

from campaigns.refusals import Refusal
from rules import draws
from sessions.features.draws.decks import Deck, deck_of
from sessions.features.draws.faults import explain
from sessions.features.draws.page_tables import PageTable, table_called, tables_in
from sessions.features.notebook.links import resolve
from sessions.features.notebook.pages import find_page, lightly, outlines, within_reach
from sessions.frame.journal.board import Board
from sessions.frame.journal.page_index import keyed
from sessions.models.page import PageContents
from sessions.models.page_key import Place
from sessions.passages.wikilinks import links_in

TAG = "table"
"""It reads the same in both languages."""
MOST_LISTED = 100


@dataclass(frozen=True)
class Found:
    page: PageContents
    table: PageTable

    @property
    def name(self) -> str:
        return self.table.name or self.page.title

    @property
    def fields(self) -> dict[str, str]:
        """What an action takes to find it again."""
        return {"page": self.page.id, "table": self.table.key}

    def deck(self, board: Board) -> Deck | None:
        return deck_of(board, self.page.id, self.table, tables_in(self.page))

    def check(self) -> None:
        if fault := self.table.fault:
            words = {"table": self.name, "fault": explain(fault, self.table.source)}
            raise Refusal(gettext("“%(table)s” cannot be drawn from. %(fault)s") % words)

    def for_the_rules(self, board: Board) -> draws.Table:
        self.check()
        deck = self.deck(board)
        taken = deck.taken(self.table) if deck and deck.on else None
        return draws.Table(f"{self.page.id} {self.table.key}", self.name, self.table.rows, taken)


def by_key(board: Board, page_id: str, key: str) -> Found | None:
    """With no key, the page's own table."""
    if (page := find_page(board, page_id)) is None:
        return None
    keyed_tables = (table for table in tables_in(page) if table.key == key)
    table = next(keyed_tables, None) if key else table_called(page, "")
    return Found(page, table) if table else None


def by_name(board: Board, name: str, origin: PageContents | None = None) -> Found | None:
    """`Heading` in the page `origin`, or else `Page`, or `Page#Heading`; in brackets or not."""
    link = next(iter(links_in(name) or links_in(f"[[{name}]]")), None)
    if link is None:
        return None
    here = "" if link.target and link.heading else link.heading or link.target
    if origin and here and (table := table_called(origin, here)):
        return Found(origin, table)
    named = resolve(board, [link.target], origin.id if origin else "").get(link.target)
    page = find_page(board, named.id) if named else None
    table = table_called(page, link.heading) if page else None
    return Found(page, table) if page and table else None


def tagged(board: Board) -> list[PageContents]:
    """The pages that are tagged as tables, without their text."""
    pages = within_reach(board).filter(id__in=keyed(board.campaign, Place.TAG, [TAG]))
    return outlines(board, lightly(pages).order_by("sort_title")[:MOST_LISTED])
