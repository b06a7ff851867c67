"""What stands beside the text while it is typed: the page as it would read, and who would."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.safestring import SafeString
from django.views.decorators.http import require_POST

from campaigns import limits
from campaigns.access import member_view
from campaigns.models import Seat
from campaigns.routes import route
from sessions.features.notebook import rendering
from sessions.features.notebook.editor.pictures import embeds_in, waiting_pictures
from sessions.features.notebook.editor.readership import Readership, in_words, readership_of
from sessions.features.notebook.pages import find_page, may_edit
from sessions.frame.journal.board import Board
from sessions.frame.screens.panels import Context
from sessions.models.page import PageContents


def blank_page(board: Board) -> PageContents:
    """A player's new page is theirs alone until they share it."""
    author = "" if board.is_gm else board.seat.public_id
    return PageContents(id="", title="", author=author, private=bool(author))


def editable_page(board: Board, public_id: str) -> PageContents | None:
    page = find_page(board, public_id)
    return page if page and may_edit(board, page) else None


def previewed(board: Board, page: PageContents, text: str, chosen: str) -> Context:
    text = text.replace("\r\n", "\n").replace("\0", "")[: limits.PAGE_TEXT]
    readership = Readership(chosen) if chosen in set(Readership) else readership_of(board, page)
    return {
        "preview": _html(board, page, text) if text.strip() else "",
        "readers": in_words(board, page, readership, text),
    }


def _html(board: Board, page: PageContents, text: str) -> SafeString:
    """Pictures that are not saved yet have an address of their own."""
    embeds, campaign = embeds_in(text, waiting_pictures(board.seat)), board.campaign.public_id
    html = str(rendering.preview(board, text, page.id, embeds))
    for key in embeds.values():
        html = html.replace(route("handout", campaign, key), route("page-picture", campaign, key))
    return SafeString(html)


@member_view
@require_POST
def preview(request: HttpRequest, seat: Seat) -> HttpResponse:
    board = Board(seat)
    page = editable_page(board, request.GET.get("page", "")) or blank_page(board)
    text, chosen = (request.POST.get(name, "") for name in ("text", "readership"))
    context = previewed(board, page, text, chosen)
    return render(request, "sessions/notebook/editor/preview.html", context)
