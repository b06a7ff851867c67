"""Taking the history away."""

from collections.abc import Iterator

from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.formats import get_format
from django.utils.translation import gettext

from sessions.features.archive.views import attachment
from sessions.features.history import exports
from sessions.features.history.markdown import as_markdown
from sessions.features.history.paging import session_or_404
from sessions.features.history.recap import recap_of
from sessions.features.history.search import Search
from sessions.features.story.stories import story_of
from sessions.frame.journal.board import Board
from sessions.frame.screens.pages import board_view

SEPARATORS = {"comma": ",", "semicolon": ";"}
TYPES = {"csv": "text/csv; charset=utf-8", "json": "application/json"}


@board_view
def history(request: HttpRequest, board: Board, extension: str) -> HttpResponseBase:
    search = Search(board, request.GET)
    if not search.is_valid():
        page = reverse("journal", args=[board.campaign.public_id])
        return redirect(f"{page}?{request.GET.urlencode()}")
    if extension == "csv":
        # A spreadsheet that writes decimals with a comma expects semicolons between cells.
        usual = ";" if get_format("DECIMAL_SEPARATOR") == "," else ","
        separator = SEPARATORS.get(request.GET.get("separator", ""), usual)
        chunks = exports.as_csv(board, search.events, separator)
    else:
        chunks = exports.as_json(board, search.events)
    headers = attachment(board.campaign.name + " " + gettext("History"), extension, dated=False)
    return StreamingHttpResponse(for_reader(chunks), TYPES[extension], headers=headers)


@board_view
def recap(request: HttpRequest, board: Board, session: str) -> HttpResponseBase:
    found = session_or_404(board, session)
    text = as_markdown(recap_of(story_of(board, found)), board.campaign)
    headers = attachment(f"{board.campaign.name} {found}", "md", dated=False)
    return HttpResponse(text, "text/markdown; charset=utf-8", headers=headers)


def for_reader(chunks: Iterator[bytes]) -> Iterator[bytes]:
    """A stream is written after its request has ended, and with it the reader's preferences."""
    language, zone = translation.get_language(), timezone.get_current_timezone()

    def stream() -> Iterator[bytes]:
        while True:
            with translation.override(language), timezone.override(zone):
                chunk = next(chunks, None)
            if chunk is None:
                return
            yield chunk

    return stream()
