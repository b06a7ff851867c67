from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from sessions.frame.games import INSTALLED
from sessions.frame.journal.board import Board
from sessions.frame.screens.pages import board_view


@board_view
def rules(request: HttpRequest, board: Board) -> HttpResponse:
    context = {
        "campaign": board.campaign,
        "is_gm": board.is_gm,
        "tables": board.tables,
        "chapters": INSTALLED[board.campaign.game].rulebook,
    }
    return render(request, "sessions/rules.html", context)
