from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import path

from campaigns import limits
from campaigns.pictures import picture_response
from sessions.features.maps.cards import card_of
from sessions.features.maps.extensions import PAGE
from sessions.features.maps.listing import listed
from sessions.features.maps.panels import map_on_table
from sessions.features.maps.state import Map
from sessions.features.maps.tiles import Tile
from sessions.frame.journal.board import Board
from sessions.frame.screens.pages import board_view, picture_view, render_live
from sessions.frame.screens.panels import Context


def _known(board: Board, key: str) -> Map:
    if (sheet := board.piece(Map, key)) is None:
        raise Http404
    return sheet


def _card(request: HttpRequest, board: Board, sheet: Map) -> Context:
    card = card_of(board, sheet, request.GET.get("at", "")[: limits.NAME])
    return {"campaign": board.campaign, "is_gm": board.is_gm, "map": sheet, "card": card}


def _list(request: HttpRequest, board: Board, sheet: Map) -> Context:
    typed = request.GET.get("q", "")[: limits.NAME]
    rows = listed(board, sheet, typed, request.GET.get("n", ""))
    return {"campaign": board.campaign, "map": sheet, "typed": typed, "rows": rows}


@board_view
def maps(request: HttpRequest, board: Board) -> HttpResponse:
    """The tab leads straight to the map on the table, or to the only one."""
    known = board.all(Map)
    sheet = known[0] if len(known) == 1 else map_on_table(board)
    if sheet and "all" not in request.GET:
        return redirect("map", board.campaign.public_id, sheet.id)
    return render_live(request, board, "sessions/maps/maps.html", page="maps")


@board_view
def read_map(request: HttpRequest, board: Board, map: str) -> HttpResponse:
    """Old entries link to maps that are deleted or hidden again. Any unknown id gets one answer."""
    if (sheet := board.piece(Map, map)) is None:
        return render(request, "sessions/maps/gone.html", status=404)
    context = {**_card(request, board, sheet), **_list(request, board, sheet)}
    template = "sessions/maps/map.html"
    return render_live(request, board, template, context, page=PAGE, subject=sheet.id)


@board_view
def read_card(request: HttpRequest, board: Board, map: str) -> HttpResponse:
    return render(request, "sessions/maps/card.html", _card(request, board, _known(board, map)))


@board_view
def read_list(request: HttpRequest, board: Board, map: str) -> HttpResponse:
    return render(request, "sessions/maps/list.html", _list(request, board, _known(board, map)))


@picture_view
def map_picture(
    request: HttpRequest, board: Board, map: str, picture: str, **tile: int
) -> HttpResponse:
    if _known(board, map).picture != picture:
        raise Http404
    key = Tile(**tile).id_in(picture) if tile else picture
    return picture_response(get_object_or_404(board.campaign.pictures, public_id=key))


urlpatterns = [
    path("", maps, name="maps"),
    path("<slug:map>/", read_map, name="map"),
    path("<slug:map>/card/", read_card, name="map-card"),
    path("<slug:map>/list/", read_list, name="map-list"),
    path("<slug:map>/picture/<slug:picture>/", map_picture, name="map-picture"),
    path(
        "<slug:map>/picture/<slug:picture>/<int:level>/<int:column>/<int:row>/",
        map_picture,
        name="map-tile",
    ),
]
