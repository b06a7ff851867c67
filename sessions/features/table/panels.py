"""The panels of the table that every game has: the session, the party and the tools."""

from typing import NamedTuple

from campaigns import seat_requests
from characters.models import Character
from sessions.features.characters.health import shortcuts_among
from sessions.frame.actions.base import Action
from sessions.frame.actions.shelves import CHECKS
from sessions.frame.games import INSTALLED
from sessions.frame.journal.board import Board
from sessions.frame.journal.rows import in_order
from sessions.frame.screens.panels import Context, panel

ON_THE_TABLE = 12
"""How many non-player characters the table shows. The others are on the characters' page."""


class Tool(NamedTuple):
    name: str
    title: str
    one_tap: bool

    @classmethod
    def of(cls, action: type[Action]) -> "Tool":
        return cls(action.name, str(action.title), action.one_tap)


class Row(NamedTuple):
    public_id: str
    name: str
    mine: bool

    @classmethod
    def of(cls, character: Character, board: Board) -> "Row":
        return cls(character.public_id, character.name, character.seat_id == board.seat.pk)


@panel("session", "sessions/panels/session.html", slot="top")
def session(board: Board, subject: str) -> Context:
    return {"session": board.session, "played": board.rows.last_session is not None}


def _on_the_table(cast: list[Character]) -> list[Character]:
    """The latest to enter. Those in sight come first, but leave a few places to the hidden."""
    cast = sorted(cast, key=lambda character: character.entered)
    hidden = [character for character in cast if character.hidden]
    room = ON_THE_TABLE - min(len(hidden), ON_THE_TABLE // 3)
    in_sight = [character for character in cast if not character.hidden][-room:]
    return in_order([*in_sight, *hidden[::-1][: ON_THE_TABLE - len(in_sight)]])


@panel("party", "sessions/panels/party.html", slot="party", personal=True, frozen=True)
def party(board: Board, subject: str) -> Context:
    """The reader's own characters come first. The GM's buttons stand outside the cards, so that a
    wound does not send them again."""
    cast = board.cast
    rows = [Row.of(character, board) for character in board.party]
    actions = INSTALLED[board.campaign.game].actions.values()
    return {
        "party": tuple(sorted(rows, key=lambda row: not row.mine)),
        "others": tuple(Row.of(character, board) for character in _on_the_table(cast)),
        "more": len(cast) > ON_THE_TABLE,
        "shortcuts": shortcuts_among(actions, board) if board.is_gm else None,
    }


@panel("tools", "sessions/panels/tools.html", slot="tools", personal=True, frozen=True)
def tools(board: Board, subject: str) -> Context:
    """The Roll button and a menu. The GM's first tool for checks has a button of its own."""
    listed = (a for a in INSTALLED[board.campaign.game].actions.values() if a.menu is not None)
    offered = [a for a in listed if (board.is_gm or not a.gm_only) and a.offered(board)]
    offered.sort(key=lambda action: action.menu or 0)
    first = next((a for a in offered if board.is_gm and a.shelf is CHECKS), None)
    shelves: dict[str, list[Tool]] = {}
    for action in offered:
        if action is not first:
            shelves.setdefault(str(action.shelf) if board.is_gm else "", []).append(Tool.of(action))
    return {
        "rolls": bool(board.playable),
        "first": Tool.of(first) if first else None,
        "shelves": tuple((heading, tuple(shelf)) for heading, shelf in shelves.items()),
    }


@panel("newcomer", "sessions/panels/newcomer.html", order=1, personal=True)
def newcomer(board: Board, subject: str) -> Context | None:
    if board.is_gm or board.is_public or board.playable:
        return None
    return None if board.seat in dict(seat_requests.pending(board.rows.seats.values())) else {}
