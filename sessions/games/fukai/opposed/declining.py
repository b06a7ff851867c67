"""Turning down another player's challenge. What the GM asks for, only the GM cancels."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from campaigns.refusals import Refusal
from characters.models import Character
from sessions.frame.actions.base import CharacterAction
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import Facts, Who
from sessions.frame.journal.play import Play
from sessions.frame.requests.state import Request


class Declined(Facts, frozen=True, kw_only=True):
    kind = "fukai.declined"
    heading = _("Declined challenge")
    template = "sessions/fukai/entries/declined.html"


def may_decline(board: Board, request: Request, character: Character) -> bool:
    players = {seat.public_id for seat in board.rows.seats.values() if not seat.is_gm}
    return (
        request.action == "opposed"
        and request.author in players - {board.seat.public_id}
        and character.seat_id == board.seat.pk
        and request.awaits(character.public_id)
    )


class Decline(CharacterAction):
    name = "decline"
    title = _("Decline")
    verb = title

    def prepare(self) -> None:
        super().prepare()
        self.request = self.board.get(Request, self.carry("request"))
        if not may_decline(self.board, self.request, self.character):
            raise Refusal(gettext("You cannot cancel this request."))

    def perform(self, play: Play) -> None:
        play.put(replace(self.request, closed=True))
        play.record(Declined(who=Who.of(self.character)))
