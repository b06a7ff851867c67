from django.core.validators import slug_re
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import path

from campaigns import limits
from campaigns.pictures import picture_response
from sessions.features.notebook.pages import sees_picture
from sessions.features.notebook.panels import subject_for
from sessions.frame.journal.board import Board
from sessions.frame.screens.pages import board_view, render_live


@board_view
def notebook(request: HttpRequest, board: Board) -> HttpResponse:
    search, start = (request.GET.get(name, "").strip()[: limits.NAME] for name in ("q", "from"))
    return render_live(
        request,
        board,
        "sessions/notebook/notebook.html",
        {"search": search},
        page="notebook",
        subject=subject_for(search, start if slug_re.match(start) else ""),
    )


@board_view
def handout(request: HttpRequest, board: Board, picture: str) -> HttpResponse:
    if not sees_picture(board, picture):
        raise Http404
    return picture_response(get_object_or_404(board.campaign.pictures, public_id=picture))


urlpatterns = [
    path("", notebook, name="notebook"),
    path("picture/<slug:picture>/", handout, name="handout"),
]
