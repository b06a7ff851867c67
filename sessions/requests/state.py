from enum import StrEnum
from typing import TYPE_CHECKING, Any, Self, cast

from msgspec.structs import replace

from campaigns.models import Seat
from sessions.actions.base import ACTIONS
from sessions.journal.board import Board
from sessions.journal.state import State
from sessions.models import Audience

if TYPE_CHECKING:
    from sessions.actions.rolling import Roll


class Visibility(StrEnum):
    ALL = "all"
    PRIVATE = "private"
    BLIND = "blind"
    HIDDEN = "hidden"


def roll_named(game: str, name: str) -> type["Roll"]:
    return cast("type[Roll]", ACTIONS.of(game)[name])


def open_terms(roll: type["Roll"], terms: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in terms.items() if name not in roll.secret_terms}


class Request(State, frozen=True, kw_only=True):
    kind = "request"

    action: str
    """The name of the `Roll` that answers it."""
    terms: dict[str, Any]
    asked: tuple[str, ...]
    answered: dict[str, bool] = {}
    secret: bool = False
    visibility: Visibility | None = None
    """None leaves it to the player."""
    group: str = ""
    author: str = ""
    """The seat that made it, which may cancel it as the GM may."""
    cancellable: bool = True
    discreet: bool = False
    """Only its author and the GM know of it."""

    @property
    def open(self) -> bool:
        return not self.closed and any(map(self.awaits, self.asked))

    @property
    def audience(self) -> Audience:
        return Audience.OWNER if self.discreet else Audience.ALL

    def known_to(self, seat: Seat) -> bool:
        return seat.is_gm or not self.discreet or self.author == seat.public_id

    def awaits(self, character: str) -> bool:
        return character in self.asked and character not in self.answered

    def answered_by(self, character: str) -> Self:
        return replace(self, answered={**self.answered, character: True})

    def describe(self, board: Board) -> str:
        roll = roll_named(board.campaign.game, self.action)
        veiled = self.secret and not board.is_gm
        return roll.describe(open_terms(roll, self.terms) if veiled else self.terms)
