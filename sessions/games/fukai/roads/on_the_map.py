"""What roads add to a map's page: their lines, their cards, their rows and their tools."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from django.template.loader import render_to_string
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from campaigns.tables.spelling import unaccented
from rules import fukai
from sessions.features.maps.extensions import Extension, Layer, Row, Tool
from sessions.features.maps.points import nearest
from sessions.features.maps.shapes import INK, SECRET, Line, Shape
from sessions.features.maps.state import Map, Pin
from sessions.frame.journal.board import Board
from sessions.games.fukai.roads.drawing import BendRoad
from sessions.games.fukai.roads.network import Network
from sessions.games.fukai.roads.road_events import close_roads_to
from sessions.games.fukai.roads.state import MOST_STRETCHES, Road, survey_of
from sessions.games.fukai.roads.whereabouts import journey_warning
from sessions.games.fukai.travel.wording import km
from sessions.games.fukai.typed import tables_at

ORDER = 20
# From each difficulty on, a stretch has this colour.
COLOURS = ((12, "#8f1d35"), (10, "#a8500f"), (0, "#5b4630"))
ROAD_BUTTONS: list[Callable[[Board, Map, Road], str]] = []
"""Each gives safe HTML for a road's card."""

FROM_A_PIN = _("Pick each bend, then the pin where the road ends.")
DRAW = Tool(
    "write-road",
    _("Draw a road"),
    "route",
    picks="line",
    hint=_("Pick a pin, then each bend, then the pin where the road ends."),
)
SCALE = Tool(
    "map-scale",
    _("Set the scale"),
    "ruler",
    picks="two-points",
    hint=_("Pick two points whose distance you know."),
)


def _lines(board: Board, sheet: Map, sector: int | None) -> Iterator[Shape]:
    if sector is None:
        network = Network.whole(board, sheet)
    else:
        network = Network.in_sector(board, sheet, sector)
    atlas = network.atlas
    for key, road in network.roads.items():
        line, label = atlas.line(road.link), network.label(key)
        for stretch, start, end in road.link.spans():
            shares = start / fukai.WHOLE_ROAD, end / fukai.WHOLE_ROAD
            landscape = tables_at(board).landscapes.get(stretch.landscape)
            yield Line(
                [*map(nearest, fukai.line_between(line, *shares, atlas.aspect))],
                _colour(landscape) if network.is_public(road) else SECRET,
                stroke="dotted" if road.secret else "dashed" if stretch.transports else "solid",
                label=f"{label} · {landscape.name}" if landscape else label,
                card=key,
            )


def _colour(landscape: fukai.Landscape | None) -> str:
    reached = (colour for least, colour in COLOURS if landscape and landscape.difficulty >= least)
    return next(reached, INK)


def _tools(board: Board, sheet: Map) -> list[Tool]:
    if not board.is_gm:
        return []
    return [DRAW, replace(SCALE, in_menu=survey_of(board, sheet.id) is not None)]


def _pin_card(board: Board, sheet: Map, pin: Pin) -> str:
    network = Network.at_pin(board, sheet, pin)
    draw = replace(DRAW, label=_("Road from here"), hint=FROM_A_PIN, values={"start": pin.id})
    context = {
        "campaign": board.campaign,
        "map": sheet,
        "pin": pin,
        "roads": _listed(network),
        "reachable": network.roads or network.survey,
        "draw": draw.button(board, sheet.id) if board.is_gm else "",
    }
    return render_to_string("sessions/fukai/roads/pin_card.html", context)


def _card(board: Board, sheet: Map, key: str) -> str:
    network = Network.around(board, sheet, [key])
    road, tables = network.roads.get(key), tables_at(board)
    if road is None:
        return ""
    lengths, stretches = network.atlas.lengths(road.link), []
    for stretch, length in zip(road.link.stretches, lengths, strict=True):
        allowed = [tables.transports.get(one) for one in stretch.transports]
        stretches.append(
            {
                "landscape": tables.landscapes.get(stretch.landscape),
                "length": km(length),
                "transports": [row.name for row in allowed if row],
                "closed": allowed and not any(allowed),
            }
        )
    context = {
        "campaign": board.campaign,
        "is_gm": board.is_gm,
        "map": sheet,
        "road": road,
        "label": network.label(key),
        "ends": [network.pins[end] for end in road.ends],
        "length": km(sum(lengths)),
        "stretches": stretches,
        "unseen": board.is_gm and not network.is_public(road),
        "tools": [tool.button(board, sheet.id) for tool in _road_tools(network, road)],
        "buttons": [button(board, sheet, road) for button in ROAD_BUTTONS],
    }
    return render_to_string("sessions/fukai/roads/card.html", context)


def _road_tools(network: Network, road: Road) -> Iterator[Tool]:
    if not network.board.is_gm:
        return
    yield Tool(
        BendRoad.name,
        BendRoad.title,
        "spline",
        values={"road": road.id},
        at_once=not journey_warning(network.board, road.map, road.id),
        drags=[*map(nearest, network.atlas.line(road.link))],
    )
    again = {"road": road.id, "start": road.link.start}
    yield replace(DRAW, label=_("Draw it again"), hint=FROM_A_PIN, values=again)
    if len(road.link.stretches) < MOST_STRETCHES:
        hint = _("Pick the point of the road where the new stretch begins.")
        yield Tool("write-road", _("Cut a stretch"), "scissors", "point", hint, {"road": road.id})


def _listed(network: Network) -> list[Row]:
    tables, rows = tables_at(network.board), []
    for key, road in network.roads.items():
        crossed = (tables.landscapes.get(stretch.landscape) for stretch in road.link.stretches)
        names = ", ".join(dict.fromkeys(row.name for row in crossed if row))
        detail = f"{km(sum(network.atlas.lengths(road.link)))} · {names}"
        rows.append(Row(key, "route", network.label(key), detail, secret=road.secret))
    return sorted(rows, key=lambda row: unaccented(row.label))


def _pin_warning(board: Board, pin: Pin, deleting: bool) -> str:
    count = len(Network.at_pin(board, board.get(Map, pin.map), pin).roads) if deleting else 0
    words = ngettext("%(count)s road goes with it.", "%(count)s roads go with it.", count)
    return words % {"count": count} if count else ""


def _map_warning(board: Board, sheet: Map, deleting: bool) -> str:
    if deleting or survey_of(board, sheet.id) is None:
        return ""
    return gettext(
        "A picture of another shape changes the measured length of roads: "
        "check the scale afterwards."
    )


ROADS_ON_MAPS = Extension(
    game="fukai",
    layers=(Layer("roads", _lines, ORDER, by_sector=True),),
    tools=_tools,
    pin_card=_pin_card,
    card=_card,
    rows=lambda board, sheet: _listed(Network.whole(board, sheet)),
    pin_warning=_pin_warning,
    map_warning=_map_warning,
    pin_deleted=close_roads_to,
)
