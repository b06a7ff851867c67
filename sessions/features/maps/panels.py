"""The live fragments of a map's page, and what other pages show of maps."""

from django.utils.translation import gettext_lazy as _

from campaigns.tables.spelling import unaccented
from sessions.features.maps import svg
from sessions.features.maps.extensions import PAGE, Tool, extensions_of
from sessions.features.maps.finding import spots_leading_to
from sessions.features.maps.layers import layers_of
from sessions.features.maps.pin_actions import WritePin
from sessions.features.maps.pointing import PointAtSpot
from sessions.features.maps.points import SECTORS
from sessions.features.maps.state import Map
from sessions.features.maps.still import picture_url
from sessions.features.maps.tiles import TILE, last_level
from sessions.features.notebook.pages import find_page
from sessions.frame.journal.board import Board
from sessions.frame.screens.panels import PART, SHARED_SCREEN, Context, panel

ADD_PIN = Tool(WritePin.name, _("Add a pin"), "map-pin-plus", "point", _("Choose the pin’s spot."))
POINT = Tool(
    PointAtSpot.name,
    _("Point"),
    "locate-fixed",
    "point",
    _("Choose a spot for all to see. A long press or a right click does it too."),
    at_once=True,
)


def _by_name(board: Board) -> list[Map]:
    return sorted(board.all(Map), key=lambda sheet: unaccented(sheet.name))


def map_on_table(board: Board) -> Map | None:
    return next((sheet for sheet in board.all(Map) if sheet.on_table), None)


@panel("maps", "sessions/maps/shelf.html", page="maps")
def shelf(board: Board, subject: str) -> Context:
    return {"maps": [(sheet, _thumbnail(board, sheet)) for sheet in _by_name(board)]}


def _thumbnail(board: Board, sheet: Map) -> str:
    """The last level is one tile."""
    url = picture_url(board, sheet)
    return url and f"{url}{last_level(sheet.width, sheet.height)}/0/0/"


@panel("map-head", "sessions/maps/head.html", page=PAGE, slot="head", personal=True)
def head(board: Board, subject: str) -> Context:
    if (sheet := board.piece(Map, subject)) is None:
        return {}
    tools = [ADD_PIN, *[POINT] * sheet.shown]
    tools += [tool for extension in extensions_of(board) for tool in extension.tools(board, sheet)]
    return {
        "map": sheet,
        "several": len(board.all(Map)) > 1,
        "within": spots_leading_to(board, "leads_to", sheet.id),
        "tools": [tool.button(board, sheet.id) for tool in tools if not tool.in_menu],
        "more_tools": [tool.button(board, sheet.id) for tool in tools if tool.in_menu],
    }


def _sheet(board: Board, sheet: Map | None) -> Context | None:
    if sheet is None:
        return None
    parts = [
        f"{sheet.id}.{layer.name}.{sector}"
        for layer in layers_of(board)
        for sector in (SECTORS if layer.by_sector else [""])
    ]
    return {"map": sheet, "picture": picture_url(board, sheet), "parts": parts, "tile": TILE}


@panel("map-sheet", "sessions/maps/sheet.html", page=PAGE, slot="sheet")
def whole_sheet(board: Board, subject: str) -> Context | None:
    return _sheet(board, board.piece(Map, subject))


@panel("map-layer", "sessions/maps/layer.html", page=PART, personal=True)
def one_layer(board: Board, subject: str) -> Context | None:
    """`subject` names the map, the layer and perhaps one sector."""
    key, name, sector = subject.split(".")
    layer = next(one for one in layers_of(board) if one.name == name)
    sheet = board.piece(Map, key)
    shapes = layer.draw(board, sheet, int(sector) if sector else None) if sheet else ()
    return {"shapes": drawn} if (drawn := svg.drawn(shapes, live=True)) else None


@panel("watched-map", "sessions/maps/watched.html", page=SHARED_SCREEN, slot="map")
def watched_map(board: Board, subject: str) -> Context | None:
    return _sheet(board, map_on_table(board))


@panel("map-on-table", "sessions/maps/on_table.html", order=90)
def on_the_table(board: Board, subject: str) -> Context | None:
    return {"map": sheet} if (sheet := map_on_table(board)) else None


@panel("page-pins", "sessions/maps/page_pins.html", page=PART, slot="page", personal=True)
def pins_of_page(board: Board, subject: str) -> Context | None:
    spots = spots_leading_to(board, "page", subject) if subject else []
    return {"spots": spots} if spots and find_page(board, subject) else None
