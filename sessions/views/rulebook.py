from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _

from sessions.journal.board import Board
from sessions.registry import Tab, add_tab
from sessions.views.pages import board_view

add_tab(__name__, Tab("rules", _("Rules"), 60))


@board_view
def rules(request: HttpRequest, board: Board) -> HttpResponse:
    context = {
        "campaign": board.campaign,
        "is_gm": board.is_gm,
        "tables": board.tables,
        "chapters": f"rulebook/{board.campaign.game}.html",
    }
    return render(request, "sessions/rules.html", context)
