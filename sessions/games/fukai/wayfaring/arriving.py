"""What the GM may open up at a place that the party has reached."""

from sessions.features.maps.state import Map, Pin
from sessions.features.notebook.pages import find_page
from sessions.frame.journal.board import Board
from sessions.frame.screens.panels import PART, Context, panel
from sessions.games.fukai.towns.state import Trade, market_of
from sessions.games.fukai.travel.state import Trip


@panel("arrival", "sessions/fukai/wayfaring/arrival.html", page=PART)
def arrival(board: Board, subject: str) -> Context | None:
    """The subject is a pin. Nothing is drawn once there is nothing left to offer."""
    pin, trip = (board.piece(Pin, subject), board.one(Trip)) if board.is_gm else (None, None)
    sheet = board.piece(Map, pin.map) if pin else None
    if not (pin and sheet and trip and trip.way):
        return None
    page = find_page(board, pin.page) if pin.page else None
    there = trip.way.pin_at(trip.journey.position) == pin.id
    market = market_of(board, page.id) if page and there else None
    offers = {
        "hidden_map": not sheet.shown,
        "hidden_pin": sheet.shown and not pin.everyone,
        "hidden_page": page and not page.everyone,
        "market": market and all(trade.market != market.id for trade in board.all(Trade)),
    }
    return {"pin": pin, "there": there, **offers} if any(offers.values()) else None
