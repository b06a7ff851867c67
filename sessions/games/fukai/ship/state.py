"""The party's ships."""

from typing import Annotated, Self

from msgspec import Meta
from msgspec.structs import replace

from campaigns import limits
from rules import RuleError, fukai
from sessions.frame.journal.board import Board
from sessions.frame.journal.state import State
from sessions.frame.journal.viewer import Viewer


class PartyShip(State, frozen=True, kw_only=True):
    """It is closed once the party has parted with it."""

    kind = "fukai.ship"

    ship: fukai.Ship
    picture: Annotated[str, Meta(pattern=r"\A([0-9a-f]{16})?\Z")] = ""
    tried_on: int | None = None
    """The day of the last attempt to repair it, as `Today` counts them."""

    def __post_init__(self) -> None:
        """An imported ship gets here unchecked."""
        try:
            fukai.validate_ship(self.ship)
        except RuleError as error:
            raise ValueError("a ship with impossible values") from error
        if len(self.name) > limits.NAME:
            raise ValueError("a ship whose name is too long")

    @property
    def name(self) -> str:
        return self.ship.name

    def as_now(self, ship: fukai.Ship) -> Self:
        return replace(self, ship=ship)

    def seen_by(self, viewer: Viewer) -> Self | None:
        """It is everyone's, like the bag."""
        return self


def ships_for(board: Board, transport: str) -> list[PartyShip]:
    """The party's of that kind, wrecks last."""
    found = (owned for owned in board.all(PartyShip) if owned.ship.transport == transport)
    return sorted(found, key=lambda owned: owned.ship.wrecked)
