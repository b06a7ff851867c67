"""What journeys add to a map: their roads and marks, the party, and the GM's hidden stops."""

from collections.abc import Iterator
from dataclasses import replace

from django.template.loader import render_to_string
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from rules import fukai
from sessions.features.maps.extensions import Extension, Layer, Row, Tool
from sessions.features.maps.points import Point, nearest
from sessions.features.maps.shapes import SECRET, Line, Marker
from sessions.features.maps.state import Map, Pin, placed
from sessions.frame.journal.board import Board
from sessions.games.fukai.roads.network import Network
from sessions.games.fukai.roads.state import Road
from sessions.games.fukai.travel.diary import DAYS_A_PAGE, Words
from sessions.games.fukai.travel.state import Trip
from sessions.games.fukai.travel.way_hooks import keys_of
from sessions.games.fukai.travel.wording import km, title_of
from sessions.games.fukai.wayfaring import trail
from sessions.games.fukai.wayfaring.secrets import follow_sight
from sessions.games.fukai.wayfaring.stop_playing import waiting_at
from sessions.games.fukai.wayfaring.stop_state import Stop
from sessions.games.fukai.wayfaring.stop_writing import WriteStop

TEMPLATES = "sessions/fukai/wayfaring"
STOP = "stop."
"""Before the id of one, for its card."""
PLACE_A_STOP = Tool(
    WriteStop.name,
    _("Hidden stop"),
    "flag",
    "point",
    _("Pick the point of a road where something waits for the party."),
    in_menu=True,
)


def _roads_travelled(board: Board, sheet: Map, sector: int | None) -> Iterator[Line]:
    for trip in trail.trips_on(board, sheet.id):
        yield from trail.ahead(trip)
        yield from trail.walked(trip)


def _marks(board: Board, sheet: Map, sector: int | None) -> Iterator[Marker]:
    made = trail.trips_on(board, sheet.id)
    words = board.finished(Words) if made else []
    for trip in made:
        yield from trail.markers(trip, words)


def _latest(board: Board, sheet: Map) -> Trip | None:
    trip = trail.latest_trip(board)
    return trip if trip and trip.way and trip.way.map == sheet.id else None


def _party(board: Board, sheet: Map, sector: int | None) -> list[Marker]:
    trip = _latest(board, sheet)
    return [trail.party_marker(trip)] if trip else []


def _stops_on(board: Board, sheet: Map) -> tuple[list[Stop], Network | None]:
    stops = placed(board, Stop, sheet.id) if board.is_gm else []
    return stops, Network.around(board, sheet, [one.road for one in stops]) if stops else None


def _spot(stop: Stop, network: Network | None) -> Point:
    if network is None or stop.road not in network.roads:
        return stop.near
    atlas = network.atlas
    line = atlas.line(atlas.roads[stop.road])
    return nearest(fukai.point_along(line, stop.along, atlas.aspect))


def _stops(board: Board, sheet: Map, sector: int | None) -> Iterator[Marker]:
    stops, network = _stops_on(board, sheet)
    for stop in stops:
        yield Marker(
            _spot(stop, network),
            "flag" if stop.waits else "check",
            waiting_at(board, stop).name,
            SECRET,
            "small",
            hollow=True,
            card=STOP + stop.id,
        )


def _state_of(stop: Stop, network: Network | None) -> str:
    if network is None or stop.road not in network.roads:
        return gettext("Its road has been deleted.")
    state = gettext("Each time that the party passes") if stop.repeats else ""
    return " · ".join(
        filter(None, [network.label(stop.road), state if stop.waits else gettext("Played")])
    )


def _rows(board: Board, sheet: Map) -> Iterator[Row]:
    if trip := _latest(board, sheet):
        yield Row(trail.PARTY, "footprints", gettext("The party"), trail.place_near(trip))
    for trip in reversed(trail.trips_on(board, sheet.id)):
        yield Row(trail.card_of(trip), "compass", title_of(trip), km(trip.journey.position))
    stops, network = _stops_on(board, sheet)
    for stop in stops:
        name = waiting_at(board, stop).name
        yield Row(STOP + stop.id, "flag", name, _state_of(stop, network), secret=True)


def _card(board: Board, sheet: Map, key: str) -> str:
    context = {"campaign": board.campaign, "is_gm": board.is_gm, "map": sheet}
    if key.startswith(STOP):
        stop = board.piece(Stop, key.removeprefix(STOP))
        if stop is None or stop.map != sheet.id:
            return ""
        state = _state_of(stop, Network.around(board, sheet, [stop.road]))
        context |= {"stop": stop, "waiting": waiting_at(board, stop), "state": state}
        return render_to_string(f"{TEMPLATES}/stop_card.html", context)
    trip, day = _journey_named(board, sheet, key)
    if trip is None:
        return ""
    words = [page for page in board.finished(Words, trip=trip.id) if page.text]
    marks = [mark for _, mark in sorted(trail.marks_of(trip, words).items())]
    marks = [mark for mark in marks if day in mark.days or not day]
    days = {one for mark in marks for one in mark.days} if day else set()
    context |= {
        "board": board,
        "trip": trip,
        "title": title_of(trip),
        "where": trail.place_near(trip) if key == trail.PARTY else "",
        "marks": [(mark, _diary_page(min(mark.days))) for mark in marks if key != trail.PARTY],
        "words": [page for page in words if page.day in days],
    }
    return render_to_string(f"{TEMPLATES}/journey_card.html", context)


def _diary_page(day: int) -> str:
    return f"?page={(day - 1) // DAYS_A_PAGE + 1}#day-{day}"


def _journey_named(board: Board, sheet: Map, key: str) -> tuple[Trip | None, int]:
    """And the day, which is 0 for them all."""
    if key == trail.PARTY:
        return _latest(board, sheet), 0
    if not (found := trail.CARD.fullmatch(key)):
        return None, 0
    named = (trip for trip in trail.trips_on(board, sheet.id) if trip.id == found["trip"])
    return next(named, None), int(found["day"])


def _tools(board: Board, sheet: Map) -> list[Tool]:
    return [PLACE_A_STOP] if board.is_gm else []


def road_button(board: Board, sheet: Map, road: Road) -> str:
    tool = replace(PLACE_A_STOP, values={"road": road.id}, in_menu=False)
    return tool.button(board, sheet.id) if board.is_gm else ""


def _pin_warning(board: Board, pin: Pin, deleting: bool) -> str:
    trip = board.one(Trip)
    if trip and trip.way and pin.id in keys_of(trip.way):
        return gettext("The journey under way passes here. It keeps the line that it set out on.")
    return ""


def _map_warning(board: Board, sheet: Map, deleting: bool) -> str:
    trip = board.one(Trip)
    if trip and trip.way and trip.way.map == sheet.id:
        return gettext("The journey under way is on this map. Its legs stay as they are.")
    return ""


JOURNEYS_ON_MAPS = Extension(
    game="fukai",
    layers=(
        Layer("journeys", _roads_travelled, 30),
        Layer("journey-marks", _marks, 40),
        Layer("stops", _stops, 45),
        Layer(trail.PARTY, _party, 70),
    ),
    tools=_tools,
    card=_card,
    rows=_rows,
    pin_warning=_pin_warning,
    map_warning=_map_warning,
    sight_changed=follow_sight,
)
