"""The panels of the table that every game has: the session, the party and the tools."""

from campaigns import seat_requests
from characters.models import Character
from sessions.frame.games import INSTALLED
from sessions.frame.journal.board import Board
from sessions.frame.journal.rows import in_order
from sessions.frame.screens.panels import Context, panel

ON_THE_TABLE = 12
"""How many non-player characters the table shows. The others are on the characters' page."""


@panel("session", "sessions/panels/session.html", slot="top")
def session(board: Board, subject: str) -> Context:
    return {"session": board.session}


def _on_the_table(cast: list[Character]) -> list[Character]:
    """The latest to enter. Those in sight come first, but leave a few places to the hidden."""
    cast = sorted(cast, key=lambda character: character.entered)
    hidden = [character for character in cast if character.hidden]
    room = ON_THE_TABLE - min(len(hidden), ON_THE_TABLE // 3)
    in_sight = [character for character in cast if not character.hidden][-room:]
    return in_order([*in_sight, *hidden[::-1][: ON_THE_TABLE - len(in_sight)]])


@panel("party", "sessions/panels/party.html", slot="party")
def party(board: Board, subject: str) -> Context:
    cast = board.cast
    return {
        "party": [character.public_id for character in board.party],
        "others": [character.public_id for character in _on_the_table(cast)],
        "more": len(cast) > ON_THE_TABLE,
    }


@panel("tools", "sessions/panels/tools.html", slot="tools", personal=True)
def tools(board: Board, subject: str) -> Context | None:
    listed = (a for a in INSTALLED[board.campaign.game].actions.values() if a.menu is not None)
    offered = [a for a in listed if (board.is_gm or not a.gm_only) and a.offered(board)]
    offered.sort(key=lambda action: action.menu or 0)
    shelves: dict[str, list[tuple[str, str, bool]]] = {}
    for action in offered:
        heading = str(action.shelf) if board.is_gm else ""
        shelves.setdefault(heading, []).append((action.name, str(action.title), action.one_tap))
    return {"shelves": shelves.items()} if shelves else None


@panel("newcomer", "sessions/panels/newcomer.html", order=1, personal=True)
def newcomer(board: Board, subject: str) -> Context | None:
    if board.is_gm or board.playable:
        return None
    return None if board.seat in dict(seat_requests.pending(board.rows.seats.values())) else {}
