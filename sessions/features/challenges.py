"""Rolls with two sides: the form that picks an opponent, and the roll that answers it."""

from functools import cached_property

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.refusals import Refusal
from characters.models import Character
from sessions.frame.actions.base import Action
from sessions.frame.actions.rolling import Roll
from sessions.frame.journal.board import Board
from sessions.frame.journal.play import Play
from sessions.frame.requests.state import Request


class ChallengeForm(Action):
    """A game's `perform` puts a request, which its `AnswerRoll` answers."""

    opponent = forms.ChoiceField(label=_("Opponent"))

    @classmethod
    def offered(cls, board: Board) -> bool:
        return bool(board.playable) and len(board.at_hand) > 1

    def rivals_of(self, challenger: str) -> list[Character]:
        """Those at hand that this character could face. The form is refused if there are none."""
        rivals = [other for other in self.board.at_hand if other.public_id != challenger]
        if not rivals:
            raise Refusal(gettext("There is nobody to face yet."))
        return rivals

    def opponent_in(self, play: Play) -> Character:
        chosen = self.needed("opponent", str)
        return play.character(chosen, play.among([chosen]))


class AnswerRoll(Roll):
    """One side's roll, made only at the request that a challenge put."""

    by_request_only = True
    two_sided = True

    request: Request

    @classmethod
    def sides(cls, request: Request) -> tuple[str, ...]:
        """The ids of both characters. A game that asks only one of them adds the other."""
        return request.asked

    @classmethod
    def obstacle(cls, board: Board, request: Request, character: Character) -> str:
        return cls.withdrawal(board, request) or cls.incapacity(board, character)

    @classmethod
    def withdrawal(cls, board: Board, request: Request) -> str:
        """Why the challenge no longer stands, in words that this reader may have."""
        if any(side is None or side.retired for side in map(board.find, cls.sides(request))):
            return gettext("The opponent has left the story.")
        return ""

    @classmethod
    def incapacity(cls, board: Board, character: Character) -> str:
        """Why this character cannot answer."""
        return board.unable(character) if cls.needs_standing else ""

    @cached_property
    def opponent(self) -> Character | None:
        """The other side, if the reader may know its sheet, and so the odds against it."""
        other = next(key for key in self.sides(self.request) if key != self.character.public_id)
        return self.board.readable(other)
