"""The diary's latest pages, on the Journey tab. Each follows its own day."""

from sessions.frame.journal.board import Board
from sessions.frame.screens.panels import PART, Context, panel
from sessions.games.fukai.travel.diary import last_page, pages, trips
from sessions.games.fukai.travel.wording import title_of

LATEST_PAGES = 3


@panel("diary", "sessions/fukai/travel/latest.html", page="journey", slot="diary")
def latest_pages(board: Board, subject: str) -> Context:
    known = trips(board)
    if not known:
        return {}
    trip = known[-1]
    last = last_page(board, trip)
    if not pages(board, trip.id, range(last, last + 1)):
        last -= 1
    days = range(last, 0, -1)[:LATEST_PAGES]
    return {
        "trip": trip,
        "latest": [f"{trip.id}.{day}" for day in days],
        "past": [(earlier, title_of(earlier)) for earlier in reversed(known) if earlier.closed],
    }


@panel("diary-page", "sessions/fukai/travel/pages.html", page=PART, personal=True)
def one_page(board: Board, subject: str) -> Context:
    trip, _, day = subject.partition(".")
    days = range(int(day), int(day) + 1)
    return {"pages": pages(board, trip, days), "me": board.seat.public_id, "board": board}
