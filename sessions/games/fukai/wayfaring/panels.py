"""The journey's map on the Journey tab, and the hidden stops that the party has met."""

from sessions.frame.journal.board import Board
from sessions.frame.screens.panels import PART, Context, panel
from sessions.games.fukai.travel.state import Trip
from sessions.games.fukai.travel.wording import km
from sessions.games.fukai.wayfaring.excerpts import excerpt_of
from sessions.games.fukai.wayfaring.stop_playing import waiting_at
from sessions.games.fukai.wayfaring.stop_state import Stop

TEMPLATES = "sessions/fukai/wayfaring"


@panel("journey-map", f"{TEMPLATES}/journey_map.html", page="journey", order=55, personal=True)
def journey_map(board: Board, subject: str) -> Context | None:
    trip = board.one(Trip)
    excerpt = excerpt_of(board, trip) if trip else ""
    return {"trip": trip, "excerpt": excerpt} if excerpt else None


@panel("stops-met", f"{TEMPLATES}/stops_met.html", page=PART)
def stops_met(board: Board, subject: str) -> Context | None:
    trip = board.piece(Trip, subject) if board.is_gm else None
    if trip is None:
        return None
    stops = sorted(board.several(Stop, trip.halts), key=lambda stop: trip.halts[stop.id])
    met = [(stop, waiting_at(board, stop), km(trip.halts[stop.id])) for stop in stops]
    return {"trip": trip, "met": met}
