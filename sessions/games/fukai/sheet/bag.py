"""The party's bag: items and coins that belong to everyone."""

from typing import Self

import msgspec

from characters.fukai.display import lines
from rules.fukai import Bag, Item
from sessions.frame.journal.board import Board
from sessions.frame.journal.play import Play
from sessions.frame.journal.state import State
from sessions.frame.journal.viewer import Viewer
from sessions.frame.screens.panels import Context, panel
from sessions.games.fukai.typed import tables_at


class PartyBag(State, frozen=True, kw_only=True):
    kind = "fukai.bag"

    items: dict[str, Item] = {}
    coins: int = 0

    def seen_by(self, viewer: Viewer) -> Self | None:
        """It is everyone's, whoever put something in."""
        return self


def bag_of(board: Board) -> Bag:
    piece = board.one(PartyBag)
    return Bag(piece.items, piece.coins) if piece else Bag()


def keep_bag(play: Play, bag: Bag) -> None:
    if bag != bag_of(play):
        piece = play.one(PartyBag) or PartyBag()
        play.put(msgspec.structs.replace(piece, items=bag.items, coins=bag.coins))


@panel("bag", "sessions/fukai/sheet/bag.html", slot="sheet", order=60, personal=True)
def bag_panel(board: Board, subject: str) -> Context:
    bag = bag_of(board)
    editable = board.is_gm or bool(board.playable)
    return {"items": lines(bag.items, tables_at(board)), "coins": bag.coins, "editable": editable}
