"""Each character's part in a request, as one reader sees it."""

from dataclasses import dataclass
from functools import cached_property

from characters.models import Character
from sessions.features.characters.cards import Card, face
from sessions.frame.actions.rolling import Roll, roll_named
from sessions.frame.journal.board import Board
from sessions.frame.journal.visibility import plays
from sessions.frame.requests.state import Request


@dataclass(frozen=True)
class Turn:
    """Its values are worked out when asked for, so that a fragment follows only what it shows."""

    board: Board
    request: Request
    character: Character

    @property
    def roll(self) -> type[Roll]:
        return roll_named(self.board.campaign.game, self.request.action)

    @property
    def face(self) -> Card:
        return face(self.board, self.character)

    @property
    def waiting(self) -> bool:
        return self.request.awaits(self.character.public_id)

    @cached_property
    def obstacle(self) -> str:
        """Why the request cannot be answered for this character just now."""
        return self.roll.obstacle(self.board, self.request, self.character) if self.waiting else ""

    @property
    def due(self) -> bool:
        return self.waiting and not self.obstacle

    @property
    def playable(self) -> bool:
        return plays(self.board.seat, self.character)

    @property
    def mine(self) -> bool:
        """The reader is the one to answer: its player, or the GM for a seat with no account."""
        owner = self.board.rows.seats.get(self.character.seat_id or 0)
        unattended = owner is None or owner.user_id is None
        return self.character.seat_id == self.board.seat.pk or (self.board.is_gm and unattended)

    @property
    def down(self) -> str:
        """The game's word for it. Where the fallen may still roll, that is the GM's decision."""
        return self.board.fallen(self.character) if self.roll.needs_standing else ""

    @property
    def remains(self) -> bool:
        """Whether "roll for all" takes it: they stand in the scene, with nothing to choose."""
        in_scene = self.character.present and not self.down
        return self.due and in_scene and self.roll.ready(self.request.terms)

    @cached_property
    def extra(self) -> object:
        return self.roll.turn_context(self.board, self.request, self.character)


def turns(board: Board, request: Request) -> list[Turn]:
    return [Turn(board, request, character) for character in board.among(request.asked)]
