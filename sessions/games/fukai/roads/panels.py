"""The routes that are saved or proposed, on the Journey tab and beside their map."""

from dataclasses import dataclass

from sessions.features.maps.extensions import PAGE
from sessions.features.maps.state import Map, Pin
from sessions.frame.journal.board import Board
from sessions.frame.screens.panels import Context, panel
from sessions.games.fukai.roads.itineraries import Route
from sessions.games.fukai.roads.state import Survey
from sessions.games.fukai.travel.state import Trip
from sessions.games.fukai.typed import tables_at


@dataclass(frozen=True)
class Kept:
    route: Route
    transport: str
    proposer: str


def kept_routes(board: Board, map_id: str = "") -> list[Kept]:
    """Proposals first, then the latest saved."""
    routes = [one for one in board.all(Route) if map_id in ("", one.itinerary.map)]
    maps = {sheet.id for sheet in board.several(Map, (one.itinerary.map for one in routes))}
    # In one query, for `named_anew`.
    board.several(Pin, (key for one in routes for key in (one.itinerary.start, one.itinerary.goal)))
    proposed = any(one.author for one in routes)
    names = {seat.public_id: seat.name for seat in board.rows.seats.values()} if proposed else {}
    kept = []
    for one in sorted(routes, key=lambda one: bool(one.author))[::-1]:
        if one.itinerary.map in maps:
            transport = tables_at(board).transports.get(one.itinerary.transport)
            means = transport.name if transport else ""
            kept.append(Kept(one.named_anew(board), means, names.get(one.author, "")))
    return kept


@panel("routes", "sessions/fukai/roads/panel.html", page="journey", order=60, personal=True)
def on_the_journey_tab(board: Board, subject: str) -> Context | None:
    maps = board.several(Map, (survey.map for survey in board.all(Survey)))
    routes = kept_routes(board)
    free = board.is_gm and routes and board.one(Trip) is None
    return {"maps": maps, "routes": routes, "may_set_out": free} if maps or routes else None


@panel("map-routes", "sessions/fukai/roads/panel.html", page=PAGE, slot="side", personal=True)
def beside_the_map(board: Board, subject: str) -> Context | None:
    sheet = board.piece(Map, subject)
    routes = kept_routes(board, subject) if sheet else []
    return {"maps": [sheet], "routes": routes} if routes else None
