"""A journey that is only being considered, for previews and forecasts."""

from collections.abc import Sequence

from rules import fukai
from sessions.frame.journal.board import Board
from sessions.games.fukai.sheet.bag import bag_of
from sessions.games.fukai.travel.state import Trip, travellers
from sessions.games.fukai.typed import tables_at

NOBODY = fukai.Roles("", "", "")
# The route form's fields that go to a forecast, and come back with its road.
CARRIED = (
    "start",
    "label",
    "origin",
    "from_town",
    "same_day",
    "ship",
    "veiled",
    *map(str, fukai.Role),
)


def draft(
    board: Board, trip: Trip | None, ahead: Sequence[fukai.Leg], transport: str
) -> fukai.Journey:
    """The journey under way, turned onto these legs; with none, a new one with its roles vacant."""
    if trip is None:
        return fukai.start_journey(ahead, transport, NOBODY, tables_at(board))
    turned = fukai.turn_off(trip.journey, ahead, tables_at(board))
    return fukai.change_transport(turned, transport, tables_at(board))


def staffed(board: Board, journey: fukai.Journey) -> fukai.Journey:
    """Each role that no traveller holds goes to whoever is best at it."""
    party = travellers(board)
    best = fukai.best_roles(journey, party, tables_at(board), bag=bag_of(board))
    holders = ((journey.roles.holder(role), best.holder(role)) for role in fukai.Role)
    return fukai.change_roles(
        journey, fukai.Roles(*(held if held in party else able for held, able in holders))
    )
