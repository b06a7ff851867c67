"""The entries that people have talked of, the latest talk first."""

from django.core.paginator import Paginator
from django.db.models import Max
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from sessions.features.fireside.panels import THREADS, talked_of, threads
from sessions.features.fireside.talk import comments_for
from sessions.features.history.paging import session_or_404
from sessions.frame.journal.board import Board
from sessions.frame.screens.pages import board_view


@board_view
def fireside(request: HttpRequest, board: Board) -> HttpResponse:
    """With a session, all of its own instead, reactions too, in the order of the log."""
    wanted, number = request.GET.get("session", ""), request.GET.get("page")
    if session := session_or_404(board, wanted) if wanted else None:
        page = Paginator(talked_of(board, session), THREADS).get_page(number)
    else:
        latest = comments_for(board.seat).values("event").annotate(last=Max("id")).order_by("-last")
        page = Paginator(latest.values_list("event", flat=True), THREADS).get_page(number)
    context = {
        "campaign": board.campaign,
        "is_gm": board.is_gm,
        "reader": board.seat,
        "session": session,
        "page": page,
        "threads": threads(board, list(page)),
    }
    return render(request, "sessions/fireside/page.html", context)
