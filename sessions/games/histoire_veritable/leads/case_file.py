"""The case file's live page."""

from typing import Any

from django.http import HttpRequest, HttpResponse

from characters.histoire_veritable.terms import difficulty_name
from rules import histoire_veritable as hv
from sessions.frame.journal.board import Board
from sessions.frame.journal.visibility import plays
from sessions.frame.screens.pages import game_view, render_live
from sessions.frame.screens.panels import panel
from sessions.games.histoire_veritable.leads.state import FiledLead, closed_because, known_leads


@game_view("histoire_veritable")
def case_file(request: HttpRequest, board: Board) -> HttpResponse:
    return render_live(request, board, "histoire_veritable/case_file.html", page="case-file")


def _card(board: Board, filed: FiledLead) -> dict[str, Any]:
    card = {
        "id": filed.id,
        "title": filed.title,
        "summary": filed.summary,
        "shown": filed.shown,
        "difficulty": filed.difficulty or hv.Difficulty.NORMAL,
        "imposed": difficulty_name(filed.difficulty) if filed.difficulty else "",
        "by_request": filed.by_request,
        "destroyed": filed.lead.destroyed,
        "searchable": not closed_because(board, filed, hidden_too=True),
    }
    if not board.is_gm:
        own = [c.public_id for c in board.rows.party() if plays(board.seat, c)]
        private = hv.private_details(filed.lead, own)
        return card | {"known": hv.known_details(filed.lead), "private": private}
    details = [
        (key, detail, [c.name for c in map(board.find, detail.known_by) if c])
        for key, detail in hv.ordered_details(filed.lead)
    ]
    return card | {"details": details, "notes": filed.notes, "traces": filed.lead.traces}


@panel("leads", "histoire_veritable/panels/leads.html", page="case-file", personal=True)
def leads(board: Board, subject: str) -> dict[str, Any]:
    cards = [_card(board, filed) for filed in known_leads(board)]
    return {"leads": cards, "can_roll": bool(board.standing(board.playable))}
