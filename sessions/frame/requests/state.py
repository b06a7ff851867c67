from enum import StrEnum
from typing import ClassVar, Self, TypeVar

from msgspec.structs import replace

from sessions.frame.actions.base import Action
from sessions.frame.games import INSTALLED
from sessions.frame.journal.board import Board
from sessions.frame.journal.state import State
from sessions.frame.journal.viewer import Viewer
from sessions.frame.requests.terms import Terms
from sessions.models import Audience


class Visibility(StrEnum):
    ALL = "all"
    PRIVATE = "private"
    BLIND = "blind"
    HIDDEN = "hidden"


class Requestable(Action):
    """What a request knows of the roll that answers it."""

    secret_terms: ClassVar[tuple[str, ...]] = ("difficulty",)
    """The terms that a secret request keeps from players."""
    two_sided: ClassVar[bool] = False
    """Its answers end in one entry, which is revealed on its own."""

    @classmethod
    def describe(cls, terms: Terms) -> str:
        """A request in a few words. `secret_terms` are missing for those who may not know them."""
        raise NotImplementedError

    @classmethod
    def open_terms(cls, terms: Terms) -> Terms:
        return {name: value for name, value in terms.items() if name not in cls.secret_terms}

    @classmethod
    def terms_seen_by(cls, viewer: Viewer, terms: Terms) -> Terms:
        """A request's terms without what a player may not know, beside `secret_terms`."""
        return terms


R = TypeVar("R", bound=Requestable)


def action_named(game: str, name: str, base: type[R]) -> type[R]:
    action = INSTALLED[game].actions[name]
    if not issubclass(action, base):
        raise LookupError(f"{name} answers no request")
    return action


class Request(State, frozen=True, kw_only=True):
    kind = "request"

    action: str
    """The name of the `Roll` that answers it."""
    terms: Terms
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
    about: Terms = {}
    """What the GM hopes that it finds, such as a page's lock. Players never get it."""

    @property
    def open(self) -> bool:
        return not self.closed and any(map(self.awaits, self.asked))

    @property
    def audience(self) -> Audience:
        return Audience.OWNER if self.discreet else Audience.ALL

    @property
    def rolls_hidden(self) -> bool:
        return self.visibility not in (None, Visibility.ALL)

    def can_be_revealed(self, game: str) -> bool:
        """Whether its difficulty or its rolls are secret, and one reveal would open them all."""
        whole = not action_named(game, self.action, Requestable).two_sided
        return whole and (self.secret or self.rolls_hidden)

    def seen_by(self, viewer: Viewer) -> Self | None:
        if self.discreet and self.author != viewer.seat.public_id:
            return None
        known = {character.public_id for character in viewer.known(self.asked)}
        if not known:
            return None
        answered = {key: value for key, value in self.answered.items() if key in known}
        roll = action_named(viewer.campaign.game, self.action, Requestable)
        terms = roll.open_terms(self.terms) if self.secret else self.terms
        return replace(self, answered=answered, terms=roll.terms_seen_by(viewer, terms), about={})

    def awaits(self, character: str) -> bool:
        return character in self.asked and character not in self.answered

    def answered_by(self, character: str) -> Self:
        return replace(self, answered={**self.answered, character: True})

    def describe(self, board: Board) -> str:
        """As the viewer knows it, even under the lock, where the request is whole."""
        seen = self if board.is_gm else self.seen_by(board)
        roll = action_named(board.campaign.game, self.action, Requestable)
        return roll.describe(seen.terms) if seen else ""
