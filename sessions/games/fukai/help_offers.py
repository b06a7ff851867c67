"""Who has helped a pending check, who still may, and who may turn it down."""

from dataclasses import dataclass

from django.db.models import Q

from characters.models import Character
from sessions.features.cast import newest_where
from sessions.frame.journal import topics
from sessions.frame.journal.board import Board
from sessions.frame.journal.visibility import plays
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
    helper: str
    """The one character with whom a player can help at one tap, having nothing to choose."""


def free_to_help(request: Request, helped: str) -> Q:
    """Those in the scene, but for the one helped and those who have tried."""
    return Q(present=True, hidden=False) & ~Q(public_id__in=_taken(request, helped))


def _taken(request: Request, helped: str) -> set[str]:
    return {helped, *helps(request.terms, helped), *sides_in(request.terms)}


def who_may_help(characters: list[Character], request: Request, helped: str) -> list[Character]:
    taken = _taken(request, helped)
    return [c for c in characters if c.present and not c.hidden and c.public_id not in taken]


def _cast_may_help(board: Board, request: Request, helped: str) -> bool:
    if not board.is_gm:
        return False
    board.follow(topics.CAST)
    return bool(newest_where(board, free_to_help(request, helped)))


def support(board: Board, request: Request, character: Character, *, ready: bool) -> Support:
    """The cast is read only where the party has nobody left."""
    helped = character.public_id
    tried = helps(request.terms, helped)
    free = who_may_help([c for c in board.party if plays(board.seat, c)], request, helped)
    return Support(
        helpers=[(c.name, tried[c.public_id]) for c in board.known(tried)],
        may_help=bool(free) or _cast_may_help(board, request, helped),
        may_decline=may_decline(board, request, character),
        helper=free[0].public_id if ready and len(free) == 1 and not board.is_gm else "",
    )
