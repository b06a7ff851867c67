from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext

from campaigns import limits
from campaigns.access import is_htmx
from campaigns.tables.spelling import fold
from sessions.features.finder import finds
from sessions.frame.journal.board import Board
from sessions.frame.screens.pages import board_view

MOST_WORDS = 6


@board_view
def find(request: HttpRequest, board: Board) -> HttpResponse:
    """With no words, what is most often wanted: the party, and the actions of the menu."""
    typed = request.GET.get("q", "")[: limits.NAME]
    words = fold(typed).split()[:MOST_WORDS]
    groups = [
        (gettext("Characters"), finds.characters(board, words)),
        (gettext("Go to"), finds.tabs(board, words)),
        (gettext("Actions"), finds.free_dice(board, typed) + finds.actions(board, words)),
        (gettext("Pages"), finds.pages(board, words)),
        (gettext("Maps"), finds.places(board, words)),
    ]
    context = {"words": typed, "groups": [group for group in groups if group[1]]}
    template = "sessions/finder/found.html"
    return render(request, f"{template}#groups" if is_htmx(request) else template, context)
