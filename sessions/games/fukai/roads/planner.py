"""Finding ways on a map, and playing each of them many times. It changes nothing."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction

from msgspec import structs

from campaigns.refusals import Refusal
from rules import fukai
from sessions.frame.journal.board import Board
from sessions.games.fukai.roads.itineraries import Itinerary, exits_of, way_of
from sessions.games.fukai.roads.network import Network
from sessions.games.fukai.roads.whereabouts import Whereabouts, whereabouts
from sessions.games.fukai.sheet.bag import bag_of
from sessions.games.fukai.travel.aboard import usual_ship
from sessions.games.fukai.travel.drafts import draft, staffed
from sessions.games.fukai.travel.state import travellers
from sessions.games.fukai.typed import tables_at


@dataclass(frozen=True)
class Candidate:
    itinerary: Itinerary
    way: fukai.Way


def leaving_now(network: Network, start: str) -> Whereabouts | None:
    """The journey under way, if a route from there would be the rest of it."""
    here = whereabouts(network.board, network.map.id)
    return here if here and start in ("", here.pin) else None


def _journey(
    board: Board, here: Whereabouts | None, legs: Sequence[fukai.Leg], transport: str
) -> fukai.Journey:
    journey = draft(board, here.trip if here else None, legs, transport)
    return staffed(board, journey) if board.present else journey


def find_routes(
    network: Network, start: str, goal: str, transport: str, over: Sequence[fukai.Overflown] = ()
) -> list[Candidate]:
    """Up to `fukai.MAX_WAYS`: a straight flight `over` these landscapes, then ways by road."""
    board, tables, found = network.board, tables_at(network.board), []
    wish = Itinerary(map=network.map.id, start=start, goal=goal, transport=transport)
    if over:
        flight = structs.replace(wish, over=tuple(over))
        with suppress(Refusal):
            found.append(Candidate(flight, way_of(network, flight)))
    here = leaving_now(network, start)
    anywhere = [fukai.Leg(min(tables.landscapes), Fraction(1))]
    journey = _journey(board, here, anywhere, transport)
    # Before anyone has a character, routes are found for an ordinary traveller.
    party = travellers(board) or {journey.roles.holder(r): fukai.Sheet() for r in fukai.Role}
    finder = fukai.RouteFinder(
        network.atlas,
        exits_of(network, start, transport),
        transport,
        fukai.goings(journey, party, tables),
        here.legs_left if here else fukai.MAX_LEGS,
    )
    for one in finder.ways(goal):
        first = "" if start else one.first
        itinerary = structs.replace(wish, first=first, roads=one.roads)
        found.append(Candidate(itinerary, one.way))
    return found[: fukai.MAX_WAYS]


def forecast_of(network: Network, candidate: Candidate) -> fukai.Forecast:
    """For a party that has a traveller."""
    board, itinerary = network.board, candidate.itinerary
    here = leaving_now(network, itinerary.start)
    journey = _journey(board, here, candidate.way.legs, itinerary.transport)
    if here is None:
        journey = replace(journey, from_town=candidate.way.from_town)
    owned = usual_ship(board, here.trip if here else None, itinerary.transport)
    party, ship = travellers(board), owned.ship if owned else None
    return fukai.forecast(journey, party, tables_at(board), bag=bag_of(board), ship=ship)
