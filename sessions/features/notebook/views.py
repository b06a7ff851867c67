from django.core.validators import slug_re
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import path

from campaigns import limits
from campaigns.pictures import picture_response
from sessions.features.notebook.browsing import Query
from sessions.features.notebook.pages import deleted_page, find_page, sees_picture
from sessions.frame.journal.board import Board
from sessions.frame.screens.pages import board_view, picture_view, render_live


@board_view
def notebook(request: HttpRequest, board: Board) -> HttpResponse:
    query = Query.read(request.GET)
    template, context = "sessions/notebook/notebook.html", {"query": query, "board": board}
    return render_live(request, board, template, context, page="notebook", subject=str(query))


@board_view
def read_page(request: HttpRequest, board: Board, page: str) -> HttpResponse:
    if (found := find_page(board, page) or deleted_page(board, page)) is None:
        raise Http404
    eyes = request.GET.get("as", "")[: limits.NAME]
    subject = f"{page} {eyes}" if board.is_gm and slug_re.match(eyes) else page
    template, context = "sessions/notebook/read_page.html", {"page": found, "board": board}
    return render_live(request, board, template, context, page="page", subject=subject)


@picture_view
def handout(request: HttpRequest, board: Board, picture: str) -> HttpResponse:
    if not sees_picture(board, picture):
        raise Http404
    return picture_response(get_object_or_404(board.campaign.pictures, public_id=picture))


urlpatterns = [
    path("", notebook, name="notebook"),
    path("page/<slug:page>/", read_page, name="page"),
    path("picture/<slug:picture>/", handout, name="handout"),
]
