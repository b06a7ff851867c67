"""Telling the GM which of the campaign's values are still ours and not the book's."""

from typing import Any

from campaigns.reves.tables import TABLES
from rules import reves
from sessions.journal.board import Board
from sessions.panels import panel


@panel("house", "sessions/reves/panels/house.html", slot="party", order=90)
def house(board: Board, subject: str) -> dict[str, Any] | None:
    ours = [t for t in TABLES if getattr(board.tables, t.name) == getattr(reves.STOCK, t.name)]
    return {"tables": ours} if board.is_gm and ours else None
