"""The GM reads the notebook through a player's eyes."""

from sessions.frame.journal.board import Board


class SeenAs(Board):
    """A player's board, drawn for the GM: its links keep those eyes from page to page."""


def eyes_query(board: Board) -> str:
    return f"?as={board.seat.public_id}" if isinstance(board, SeenAs) else ""
