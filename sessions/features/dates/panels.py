"""The next date on its own page, and on the table between two sessions."""

from dataclasses import dataclass
from datetime import datetime

from campaigns.models import Seat
from sessions.features.dates.state import Evening, next_date
from sessions.frame.journal.board import Board
from sessions.frame.screens.panels import PART, Context, panel

PAGE = "next-date"


@dataclass(frozen=True)
class Line:
    key: str
    starts: datetime
    coming: list[str]
    away: list[str]
    mine: bool | None
    """The reader's answer."""

    @property
    def declined(self) -> bool:
        return self.mine is False


def _line(key: str, evening: Evening, players: list[Seat], reader: Seat) -> Line:
    answers = evening.answers
    return Line(
        key=key,
        starts=evening.starts,
        coming=[seat.name for seat in players if answers.get(seat.public_id)],
        away=[seat.name for seat in players if answers.get(seat.public_id) is False],
        mine=answers.get(reader.public_id),
    )


@panel("next-date", "sessions/dates/card.html", page=PART, personal=True)
def card(board: Board, subject: str) -> Context:
    if (date := next_date(board)) is None:
        return {}
    players = board.players
    lines = [_line(key, evening, players, board.seat) for key, evening in date.asked.items()]
    silent = [
        seat.name
        for seat in players
        if seat.user_id and any(seat.public_id not in one.answers for one in date.asked.values())
    ]
    return {
        "date": date,
        "lines": lines,
        "most": max((len(line.coming) for line in lines), default=0),
        "silent": silent,
        "without_account": [seat for seat in players if board.is_gm and lines and not seat.user_id],
        "answers": not (board.is_gm or board.is_public),
        "unanswered": any(line.mine is None for line in lines),
        "ticked": any(line.mine for line in lines),
        "is_public": board.is_public,
    }


@panel("date-between-sessions", "sessions/dates/panel.html", order=4)
def between_sessions(board: Board, subject: str) -> Context | None:
    """With no date, only the GM is prompted, and not before the first session has been played."""
    if board.session:
        return None
    return {} if next_date(board) or (board.is_gm and board.rows.last_session) else None


@panel("date-previously", "sessions/dates/panel.html", page="previously", slot="next_date")
def in_previously(board: Board, subject: str) -> Context | None:
    return {} if board.is_gm or next_date(board) else None


@panel("date-page", "sessions/dates/panel.html", page=PAGE)
def on_its_page(board: Board, subject: str) -> Context:
    return {}
