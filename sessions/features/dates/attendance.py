"""When a session opens on the fixed date, the answers suggest who is present."""

from datetime import timedelta

from django import forms
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from campaigns.refusals import Refusal
from characters.models import Character
from sessions.features.characters.roster import Edited
from sessions.features.dates.state import NextDate
from sessions.frame.actions.base import Action
from sessions.frame.journal.board import Board
from sessions.frame.journal.play import Play
from sessions.frame.journal.preparing import prepare
from sessions.frame.screens.panels import Context, panel

AROUND = timedelta(hours=12)


def is_tonight(date: NextDate) -> bool:
    return bool(date.starts and not date.called_off and abs(date.starts - timezone.now()) < AROUND)


def _to_call(board: Board) -> NextDate | None:
    tonight = (date for date in board.all(NextDate) if is_tonight(date) and not date.roll_called)
    return next(tonight, None)


def _misplaced(board: Board, date: NextDate) -> list[Character]:
    """Those whose player's answer is not what the table says. No answer changes nothing."""
    answers, seats = date.evenings[date.fixed].answers, board.rows.seats
    return [
        character
        for character in board.party
        if (seat := seats.get(character.seat_id or 0))
        and answers.get(seat.public_id, character.present) != character.present
    ]


@panel("roll-call", "sessions/dates/roll_call.html", order=2)
def roll_call(board: Board, subject: str) -> Context | None:
    date = _to_call(board) if board.is_gm and board.session else None
    if date is None or not (misplaced := _misplaced(board, date)):
        return None
    return {
        "away": [character.name for character in misplaced if character.present],
        "back": [character.name for character in misplaced if not character.present],
    }


class CallTheRoll(Action):
    name = "call-the-roll"
    title = _("Who is present?")
    gm_only = True

    follow = forms.BooleanField(label=_("Follow the answers"), required=False)

    def prepare(self) -> None:
        if (date := _to_call(self.board)) is None:
            raise Refusal(gettext("The answers have nothing more to suggest."))
        self.date = date

    def perform(self, play: Play) -> None:
        called = replace(self.date, roll_called=True)
        if not self.cleaned_data["follow"] or not (misplaced := _misplaced(play, self.date)):
            prepare(play, called)
            return
        for character in misplaced:
            character.present = not character.present
        play.put(called)
        play.record(Edited())
