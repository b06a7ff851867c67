"""The requests on everyone's screen.

A player's card is three fragments: its frame, their own buttons, and the others' states. So
another's answer sends them only the last, and leaves alone what they have picked.
"""

from dataclasses import dataclass

from sessions.features.requests.buttons import gm_buttons, own_buttons
from sessions.features.requests.finished import on_a_card, unrevealed
from sessions.features.requests.results import results
from sessions.features.requests.turns import Turn, turns
from sessions.frame.actions.rolling import roll_named
from sessions.frame.journal.board import Board
from sessions.frame.requests.asking import may_cancel
from sessions.frame.requests.state import Request
from sessions.frame.screens.panels import EVERY_PAGE, PART, Context, panel


@dataclass(frozen=True)
class RequestCard:
    id: str
    action: str
    description: str
    secret: bool
    visibility: str | None
    extra: str
    cancellable: bool
    turns: list[Turn]

    @property
    def due(self) -> bool:
        return any(turn.due for turn in self.turns)

    @property
    def own(self) -> Turn | None:
        """The reader's next roll."""
        return next((turn for turn in self.turns if turn.mine and turn.due), None)

    @property
    def others(self) -> list[Turn]:
        own = self.own
        return [turn for turn in self.turns if turn is not own]


def _card(board: Board, request: Request) -> RequestCard:
    return RequestCard(
        id=request.id,
        action=request.action,
        description=request.describe(board),
        secret=request.secret,
        visibility=request.visibility,
        extra=roll_named(board.campaign.game, request.action).request_extra,
        cancellable=request.open and may_cancel(board, request),
        turns=turns(board, request),
    )


def _pending(board: Board, subject: str) -> RequestCard | None:
    request = board.piece(Request, subject)
    return _card(board, request) if request else None


@panel("requests", "sessions/panels/requests.html", page=EVERY_PAGE, order=0, personal=True)
def requests(board: Board, subject: str) -> Context | None:
    pending = board.all(Request)
    if board.is_gm:
        shown = [*pending, *unrevealed(board)]
    else:
        shown = [one for one in pending if any(turn.due for turn in turns(board, one))]
    return {"requests": [request.id for request in shown]} if shown else None


@panel("request-next", "sessions/requests/next.html", page=PART, personal=True)
def next_call(board: Board, subject: str) -> Context | None:
    """Brings a player's next card to the front, once they have answered the one before."""
    calling = (request for request in board.all(Request) if _card(board, request).own)
    return next(({"id": request.id} for request in calling), None)


@panel("request", "sessions/requests/card.html", page=PART, personal=True)
def frame(board: Board, subject: str) -> Context | None:
    card = _pending(board, subject)
    return {"card": card} if card else None


@panel("request-own", "sessions/requests/own.html", page=PART, personal=True)
def own(board: Board, subject: str) -> Context | None:
    card = _pending(board, subject)
    if card is None or (turn := card.own) is None:
        return None
    several = sum(other.mine for other in card.turns) > 1
    return {"card": card, "turn": turn, "shortcuts": own_buttons(turn), "named": several}


@panel("request-others", "sessions/requests/others.html", page=PART, personal=True)
def others(board: Board, subject: str) -> Context | None:
    card = _pending(board, subject)
    return {"card": card} if card else None


@panel("gm-request", "sessions/requests/gm_card.html", page=PART)
def gm_card(board: Board, subject: str) -> Context | None:
    if not board.is_gm or (request := on_a_card(board, subject)) is None:
        return None
    card, rolled = _card(board, request), results(board, request)
    return {
        "card": card,
        "rows": [
            (turn, gm_buttons(turn) if turn.due else None, rolled.get(turn.character.public_id))
            for turn in card.turns
        ],
        "finished": not request.open,
        "deserted": request.open and not any(turn.waiting for turn in card.turns),
        "remain": len(card.turns) > 1 and any(turn.remains for turn in card.turns),
        "revealable": request.can_be_revealed(board.campaign.game),
    }
