"""What the campaign's pages share: their door, and going live."""

from collections import defaultdict
from collections.abc import Callable
from functools import wraps
from typing import Concatenate
from urllib.parse import urlencode

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from campaigns import screen_links
from campaigns.access import View, find_seat, member_view
from campaigns.models import Seat
from sessions.frame.games import INSTALLED
from sessions.frame.journal.board import Board
from sessions.frame.journal.viewer import the_public
from sessions.frame.live import handover
from sessions.frame.live.cursor import cursor_of
from sessions.frame.live.screen import reader_of
from sessions.frame.screens import log
from sessions.frame.screens.drawing import Drawing, key_of
from sessions.frame.screens.panels import Context

BoardView = Callable[Concatenate[HttpRequest, Board, ...], HttpResponseBase]


def board_view(view: BoardView, *, gm_only: bool = False, game: str = "") -> View:
    """A read-only page, called with the reader's board."""

    @wraps(view)
    def page(request: HttpRequest, seat: Seat, **arguments: str) -> HttpResponseBase:
        if game not in {"", seat.campaign.game}:
            raise Http404
        return view(request, Board(seat), **arguments)

    return member_view(require_safe(page), gm_only=gm_only)


def picture_view(view: BoardView) -> View:
    """As `board_view`, but the shared screen may ask too, and gets the public's board."""
    for_members = board_view(view)

    @wraps(view)
    def picture(request: HttpRequest, campaign: str, **arguments: str) -> HttpResponseBase:
        link = screen_links.remembered(request.COOKIES, campaign)
        if link and not find_seat(request.user.pk, campaign):
            return require_safe(view)(request, Board(the_public(link.campaign)), **arguments)
        return for_members(request, campaign, **arguments)

    return picture


def gm_board_view(view: BoardView) -> View:
    return board_view(view, gm_only=True)


def game_view(game: str, *, gm_only: bool = False) -> Callable[[BoardView], View]:
    """One game's page, which is 404 in the others."""
    return lambda view: board_view(view, gm_only=gm_only, game=game)


def render_live(
    request: HttpRequest,
    board: Board,
    template: str,
    context: Context | None = None,
    *,
    page: str,
    subject: str = "",
) -> HttpResponse:
    """Render a template that extends `sessions/live.html`, with its panels in `slots`."""
    slots: defaultdict[str, SafeString] = defaultdict(SafeString)
    drawing = Drawing(board, csrf_token=get_token(request))
    for panel in INSTALLED[board.campaign.game].panels_on(page):
        slots[panel.slot] += drawing.html(key_of(panel.name, subject))
    reader, language = reader_of(board.seat), get_language()
    query = urlencode({"page": page, "subject": subject, "language": language, "reader": reader})
    cursor = cursor_of(board.campaign)
    left = handover.Left(board.campaign.revision, drawing.marks)
    handover.keep(handover.ticket(cursor, board.seat, page, subject), left)
    live = {
        "url": f"{board.campaign.get_absolute_url()}stream/?{query}",
        "cursor": cursor,
        "heartbeat": settings.VEILLEE_HEARTBEAT_SECONDS,
        "streams": settings.VEILLEE_STREAMS_PER_PERSON,
        "length": log.LENGTH,
    }
    shared = {"campaign": board.campaign, "is_gm": board.is_gm, "slots": slots, "live": live}
    return render(request, template, {**shared, **(context or {})})
