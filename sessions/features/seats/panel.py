"""On the table page: who asks the GM for a seat, and what became of one's own request."""

from campaigns import seat_requests
from sessions.frame.journal.board import Board
from sessions.frame.screens.panels import Context, panel


@panel("seat-requests", "sessions/seats/panel.html", order=0, personal=True)
def requests_for_seats(board: Board, subject: str) -> Context | None:
    seats = board.rows.seats
    pending = seat_requests.pending(seats.values())
    if board.is_gm:
        return {"pending": pending} if pending else None
    me = seats.get(board.seat.pk, board.seat)
    if awaited := dict(pending).get(me):
        return {"awaited": awaited}
    if board.playable:
        return None
    if me.wanted_id:
        return {"refused": seats[me.wanted_id]}
    return {} if any(seat.is_waiting for seat in seats.values()) else None
