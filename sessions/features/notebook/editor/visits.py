"""A browser says what it has shown, so that it is no longer new."""

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRefresh

from campaigns.access import is_htmx, member_view
from campaigns.locking import locked
from campaigns.models import Seat
from campaigns.routes import route
from sessions.features.notebook.editor import news
from sessions.features.notebook.links import page_url
from sessions.features.notebook.pages import find_pages
from sessions.frame.journal.board import Board


@member_view
@require_POST
def mark_read(request: HttpRequest, seat: Seat) -> HttpResponse:
    """A page that has changed since it was drawn stays new. It takes the lock only for news."""
    board = Board(seat)
    ids = [key for key in request.GET.getlist("page") if key.isalnum()]
    if not news.is_up_to_date(board, ids):
        with locked(seat.campaign_id):
            pages = find_pages(board, ids)
            if news.reading_digest(pages) == request.GET.get("digest"):
                news.record_visits(board, pages)
    if is_htmx(request) or not ids:
        return HttpResponse(status=204)
    return HttpResponseRedirect(page_url(board, ids[0]), status=303)


@member_view
@require_POST
def mark_all_read(request: HttpRequest, seat: Seat) -> HttpResponse:
    board = Board(seat)
    for ids in news.unread_pages(board):
        with locked(seat.campaign_id):
            news.record_visits(board, find_pages(board, ids))
    if is_htmx(request):
        return HttpResponseClientRefresh()
    return HttpResponseRedirect(route("notebook", seat.campaign.public_id), status=303)
