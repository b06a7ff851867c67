"""What a game's demo is written with: it plays through the real actions, with chosen dice."""

from dataclasses import dataclass
from typing import Self

from campaigns.forms.typed import Posted
from campaigns.models import Seat
from rules.dice import Scripted
from sessions.features.characters.roster import bring_in
from sessions.frame.actions.performing import form_data, perform
from sessions.frame.journal.board import Board
from sessions.frame.journal.storage import playing
from sessions.frame.requests.state import Request


def do(seat: Seat, action: str, *dice: int, **fields: Posted) -> None:
    """Send an action's form, the server's dice showing `dice`."""
    perform(seat, action, form_data(**fields), roller=Scripted(dice))


@dataclass(frozen=True)
class Actor:
    """A character, and the seat that acts for it."""

    seat: Seat
    id: str

    @classmethod
    def hero(cls, seat: Seat, name: str, sheet: object) -> Self:
        with playing(seat) as play:
            return cls(seat, bring_in(play, name=name, sheet=sheet, seat=seat).public_id)

    @classmethod
    def npc(cls, gm: Seat, **fields: Posted) -> Self:
        """Made with the game's own form."""
        do(gm, "npc", **fields)
        return cls(gm, Board(gm).cast[-1].public_id)

    @property
    def request(self) -> Request:
        """The latest that waits for this character."""
        return [one for one in Board(self.seat).all(Request) if one.awaits(self.id)][-1]

    def do(self, action: str, *dice: int, **fields: Posted) -> None:
        do(self.seat, action, *dice, character=self.id, **fields)

    def answer(self, *dice: int, **fields: Posted) -> None:
        request = self.request
        self.do(request.action, *dice, request=request.id, **fields)
