"""The ship that a journey uses."""

from rules import fukai
from sessions.frame.journal.board import Board
from sessions.games.fukai.ship.state import PartyShip, ships_for
from sessions.games.fukai.travel.state import Trip

NO_SHIP = "none"
"""In a form, for a vehicle that is not the party's own."""
BEFORE_MOVING = (fukai.Step.DAWN, fukai.Step.CONDITION, fukai.Step.ORIENTATION)


def ship_of(board: Board, trip: Trip) -> PartyShip | None:
    """None if it has none, or if the party has parted with it since."""
    owned = board.piece(PartyShip, trip.ship)
    return owned if owned and owned.ship.transport == trip.journey.transport else None


def aboard(board: Board, trip: Trip) -> fukai.Ship | None:
    """For the rules' `ship`."""
    owned = ship_of(board, trip)
    return owned.ship if owned else None


def usual_ship(board: Board, trip: Trip | None, transport: str) -> PartyShip | None:
    """The journey's own while its transport stays; or else the party's first that can go."""
    if trip and trip.journey.transport == transport:
        return ship_of(board, trip)
    return next((owned for owned in ships_for(board, transport) if not owned.ship.wrecked), None)


def is_stranded(board: Board, trip: Trip) -> bool:
    """Its ship is gone or wrecked. Once the party has moved, the day still ends as usual."""
    if not trip.ship or trip.journey.step not in BEFORE_MOVING:
        return False
    ship = aboard(board, trip)
    return ship is None or ship.wrecked
