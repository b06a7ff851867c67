from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import path

from campaigns.pictures import picture_response
from sessions.features.notebook.pages import Page, readable
from sessions.frame.journal.board import Board
from sessions.frame.screens.pages import board_view, render_live
from sessions.frame.screens.panels import panel


def _leaves(board: Board, pages: list[Page]) -> list[dict[str, Any]]:
    """Each page with its readers' names, which only the GM learns."""
    seats = board.rows.seats.values() if board.is_gm else ()
    return [
        {"page": page, "readers": [seat.name for seat in seats if seat.public_id in page.readers]}
        for page in pages
    ]


@panel("notebook", "sessions/notebook/pages.html", page="notebook", personal=True)
def all_pages(board: Board, subject: str) -> dict[str, Any]:
    return {"leaves": _leaves(board, readable(board))}


@panel("handouts", "sessions/notebook/handouts.html", order=80, personal=True)
def handouts(board: Board, subject: str) -> dict[str, Any]:
    return {"leaves": _leaves(board, [page for page in readable(board) if page.on_table])}


@board_view
def notebook(request: HttpRequest, board: Board) -> HttpResponse:
    return render_live(request, board, "sessions/notebook/notebook.html", page="notebook")


@board_view
def handout(request: HttpRequest, board: Board, picture: str) -> HttpResponse:
    if not any(picture in page.pictures for page in readable(board)):
        raise Http404
    return picture_response(get_object_or_404(board.campaign.pictures, public_id=picture))


urlpatterns = [
    path("", notebook, name="notebook"),
    path("picture/<slug:picture>/", handout, name="handout"),
]
