"""Taking the history away."""

from collections.abc import Iterator
from datetime import tzinfo

from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.formats import get_format
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext

from sessions.features.history import exports
from sessions.features.history.markdown import as_markdown
from sessions.features.history.recap import recap_of
from sessions.features.history.search import Search
from sessions.features.history.views import find_session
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
    language = translation.get_language()
    if extension == "csv":
        # A spreadsheet that writes decimals with a comma expects semicolons between cells.
        usual = ";" if get_format("DECIMAL_SEPARATOR") == "," else ","
        separator = SEPARATORS.get(request.GET.get("separator", ""), usual)
        chunks = exports.as_csv(board, search.events, separator)
    else:
        chunks = exports.as_json(board, search.events)
    chunks = for_reader(chunks, language, timezone.get_current_timezone())
    response = StreamingHttpResponse(chunks, content_type=TYPES[extension])
    return _attach(response, board.campaign.name + " " + gettext("History"), extension)


@board_view
def recap(request: HttpRequest, board: Board, session: str) -> HttpResponseBase:
    found = find_session(board, session)
    text = as_markdown(recap_of(story_of(board, found)), board.campaign)
    response = HttpResponse(text, content_type="text/markdown; charset=utf-8")
    return _attach(response, f"{board.campaign.name} {found}", "md")


def for_reader(chunks: Iterator[bytes], language: str | None, zone: tzinfo) -> Iterator[bytes]:
    """A stream is written after its request has ended, and with it the reader's preferences."""
    while True:
        with translation.override(language), timezone.override(zone):
            chunk = next(chunks, None)
        if chunk is None:
            return
        yield chunk


def _attach(response: HttpResponseBase, title: str, extension: str) -> HttpResponseBase:
    name = f"{slugify(title) or 'veillee'}.{extension}"
    response["Content-Disposition"] = content_disposition_header(True, name) or ""
    return response
