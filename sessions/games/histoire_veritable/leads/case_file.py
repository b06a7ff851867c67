"""The case file's live page: a page of leads, each drawn and sent on its own."""

from urllib.parse import urlencode

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse

from campaigns import limits
from campaigns.tables.spelling import unaccented
from characters.histoire_veritable.terms import difficulty_name
from rules import histoire_veritable as hv
from sessions.features.notebook.rendering import render_text
from sessions.frame.entry_links import as_read
from sessions.frame.journal.board import Board
from sessions.frame.screens.pages import game_view, render_live
from sessions.frame.screens.panels import PART, Context, panel
from sessions.games.histoire_veritable.leads.page import page_of
from sessions.games.histoire_veritable.leads.state import FiledLead, closed_because

PAGE = 24


@game_view("histoire_veritable")
def case_file(request: HttpRequest, board: Board) -> HttpResponse:
    """The subject of its panels is the page's number, a space, and the words looked for."""
    number = "".join(request.GET.get("page", "").split())[:9]
    search = request.GET.get("q", "")[: limits.NAME].strip()
    template, subject = "sessions/histoire_veritable/case_file.html", f"{number} {search}"
    return render_live(request, board, template, page="case-file", subject=subject)


def _holds(filed: FiledLead, words: list[str]) -> bool:
    details = (detail.text for detail in filed.lead.details.values())
    text = unaccented(as_read(" ".join((filed.title, filed.summary, filed.notes, *details))))
    return all(word in text for word in words)


@panel("leads", "sessions/histoire_veritable/panels/leads.html", page="case-file", personal=True)
def leads(board: Board, subject: str) -> Context:
    """The first page holds the newest leads, in their order of arrival."""
    number, _, search = subject.partition(" ")
    words = unaccented(search).split()
    found = [filed.id for filed in board.all(FiledLead) if not words or _holds(filed, words)]
    page = Paginator(found[::-1], PAGE).get_page(number)
    query = urlencode({"q": search})
    return {"leads": list(page)[::-1], "page": page, "search": search, "query": query}


@panel("lead", "sessions/histoire_veritable/panels/lead.html", page=PART, personal=True)
def lead(board: Board, subject: str) -> Context | None:
    filed = board.piece(FiledLead, subject)
    if filed is None:
        return None
    details = [
        (
            key,
            detail,
            render_text(board, detail.text),
            [c.name for c in map(board.find, detail.known_by) if c],
        )
        for key, detail in hv.ordered_details(filed.lead)
    ]
    return {
        "filed": filed,
        "summary": render_text(board, filed.summary),
        "notes": render_text(board, filed.notes),
        "page": page_of(board, filed),
        "details": details,
        "difficulty": filed.difficulty or hv.Difficulty.NORMAL,
        "imposed": difficulty_name(filed.difficulty) if filed.difficulty else "",
        "searchable": not closed_because(board, filed, hidden_too=True),
        "can_roll": not board.is_gm and bool(board.standing(board.playable)),
    }
