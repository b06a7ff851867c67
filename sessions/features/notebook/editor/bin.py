"""The deleted pages that a viewer may bring back, the last to go first."""

from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from sessions.features.notebook.pages import AT_ONCE, seen
from sessions.frame.journal.board import Board
from sessions.frame.screens.pages import board_view
from sessions.models.page import IN_NOTEBOOK


@board_view
def bin_of_pages(request: HttpRequest, board: Board) -> HttpResponse:
    own = Q(author=board.seat.public_id)
    # Only those that will be shown are counted, or a short stretch would tell of the others.
    theirs = own | Q(private=False) if board.is_gm else own & Q(removed=False)
    rows = board.campaign.pages.exclude(IN_NOTEBOOK).filter(theirs).order_by("-changed", "-id")
    stretch = Paginator(rows, AT_ONCE).get_page(request.GET.get("n"))
    context = {
        "campaign": board.campaign,
        "is_gm": board.is_gm,
        "pages": seen(board, stretch.object_list),
        "stretch": stretch,
    }
    return render(request, "sessions/notebook/editor/bin.html", context)
