"""The requests on everyone's screen."""

from dataclasses import dataclass

from characters.models import Character
from sessions.frame.actions.rolling import roll_named
from sessions.frame.journal.board import Board
from sessions.frame.journal.visibility import plays
from sessions.frame.requests.asking import may_cancel
from sessions.frame.requests.state import Request
from sessions.frame.screens.panels import EVERY_PAGE, Context, panel


@dataclass(frozen=True)
class Turn:
    """One character's part in a request."""

    request_id: str
    character: Character
    waiting: bool
    obstacle: str
    """Why the request cannot be answered for this character just now."""
    playable: bool
    mine: bool
    """The reader is the one to answer: its player, or the GM for a seat with no account."""
    extra: object

    @property
    def due(self) -> bool:
        return self.waiting and not self.obstacle


def _turn(board: Board, request: Request, character: Character) -> Turn:
    owner = board.rows.seats.get(character.seat_id or 0)
    unattended = owner is None or owner.user_id is None
    roll = roll_named(board.campaign.game, request.action)
    waiting = request.awaits(character.public_id)
    obstacle = roll.obstacle(board, request, character) if waiting else ""
    return Turn(
        request_id=request.id,
        character=character,
        waiting=waiting,
        obstacle=obstacle,
        extra=roll.turn_context(board, request, character) if waiting and not obstacle else None,
        playable=plays(board.seat, character),
        mine=character.seat_id == board.seat.pk or (board.is_gm and unattended),
    )


def _card(board: Board, request: Request, turns: list[Turn]) -> Context:
    roll = roll_named(board.campaign.game, request.action)
    return {
        "id": request.id,
        "action": request.action,
        "description": request.describe(board),
        "secret": request.secret,
        "visibility": request.visibility,
        "ready": roll.ready(request.terms),
        "extra": roll.request_extra,
        "cancellable": may_cancel(board, request),
        "turns": turns,
        "calls": any(turn.mine and turn.due for turn in turns),
        "deserted": not any(turn.waiting for turn in turns),
    }


@panel("requests", "sessions/panels/requests.html", page=EVERY_PAGE, order=0, personal=True)
def requests(board: Board, subject: str) -> Context:
    cards = []
    for request in board.all(Request):
        turns = [_turn(board, request, character) for character in board.among(request.asked)]
        if board.is_gm or any(turn.due for turn in turns):
            cards.append(_card(board, request, turns))
    return {"cards": cards}
