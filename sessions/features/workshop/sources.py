"""Whatever can come on stage: a stock creature, an entry of the bestiary, or someone in reserve."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum

from characters.models import Character
from characters.models.character import Backstage
from sessions.features.notebook.lore.per_board import PerBoard
from sessions.features.notebook.pages import find_pages
from sessions.features.workshop.game_rules import rules_of
from sessions.frame.journal.board import Board
from sessions.frame.journal.rows import ID
from sessions.models.page import PageContents

STOCK = "stock-"


class Origin(StrEnum):
    STOCK = "stock"
    ENTRY = "entry"
    PERSON = "person"
    """It comes on itself, with its wounds, where the others give copies."""


@dataclass(frozen=True)
class Source:
    key: str
    """An entry goes by its page's id, and a person by their own."""
    origin: Origin
    name: str
    sheet: object
    text: str = ""
    tags: tuple[str, ...] = ()
    character: Character | None = None
    """An entry's sheet, or the person."""

    @property
    def person(self) -> Character | None:
        return self.character if self.origin == Origin.PERSON else None


Groups = list[tuple[Source, int]]
"""Who, and how many."""

_stocks = PerBoard[Mapping[str, Source]]()


def stock_of(board: Board) -> Mapping[str, Source]:
    def read() -> dict[str, Source]:
        return {
            STOCK + key: Source(STOCK + key, Origin.STOCK, one.name, one.sheet, one.behaviour)
            for key, one in rules_of(board).stock(board).items()
        }

    return _stocks.get(board, STOCK, read)


def sheet_of_entry(board: Board, page: PageContents) -> Character | None:
    """None if the page is not in the bestiary."""
    found = board.known([page.character])
    return next((one for one in found if one.backstage == Backstage.BESTIARY), None)


def is_available(character: Character) -> bool:
    """In reserve, or on stage already."""
    waits = character.backstage == Backstage.RESERVE
    return character.is_npc and (waits or not character.retired)


def find_sources(board: Board, keys: Iterable[str]) -> dict[str, Source]:
    """In the order given, without those that are gone."""
    wanted = list(dict.fromkeys(keys))
    found = dict(stock_of(board)) if any(key.startswith(STOCK) for key in wanted) else {}
    for one in filter(is_available, board.known(wanted)):
        key, tags = one.public_id, tuple(one.tags)
        found[key] = Source(key, Origin.PERSON, one.name, one.sheet, one.notes, tags, one)
    others = [key for key in wanted if key not in found and ID.fullmatch(key)]
    for page in find_pages(board, others) if others else ():
        if model := sheet_of_entry(board, page):
            entry = Source(
                page.id, Origin.ENTRY, page.title, model.sheet, page.text, page.tags, model
            )
            found[page.id] = entry
    return {key: found[key] for key in wanted if key in found}
