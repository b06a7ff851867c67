"""Who has helped a pending check, who still may, and who may turn it down."""

from dataclasses import dataclass

from characters.models import Character
from sessions.frame.journal.board import Board
from sessions.frame.requests.state import Request
from sessions.games.fukai.help_terms import helps
from sessions.games.fukai.opposed.declining import may_decline
from sessions.games.fukai.opposed.sides import sides_in


@dataclass(frozen=True)
class Support:
    helpers: list[tuple[str, bool]]
    """Each name, and whether the help succeeded."""
    may_help: bool
    may_decline: bool


def free_to_help(board: Board, request: Request, helped: str) -> list[Character]:
    """The reader's characters in the scene, but for the one helped and those who have tried."""
    taken = {helped, *helps(request.terms, helped), *sides_in(request.terms)}
    return [c for c in board.playable if c.present and not c.hidden and c.public_id not in taken]


def support(board: Board, request: Request, character: Character) -> Support:
    tried = helps(request.terms, character.public_id)
    return Support(
        helpers=[(c.name, tried[c.public_id]) for c in board.known(tried)],
        may_help=bool(free_to_help(board, request, character.public_id)),
        may_decline=may_decline(board, request, character),
    )
