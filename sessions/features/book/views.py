"""Taking the book away."""

from django.http import HttpRequest, StreamingHttpResponse
from django.utils.translation import gettext

from sessions.features.archive.views import attachment
from sessions.features.book.writing import write_book
from sessions.features.history.downloads import for_reader
from sessions.frame.journal.board import Board
from sessions.frame.journal.viewer import the_public
from sessions.frame.screens.pages import board_view


@board_view
def download(request: HttpRequest, board: Board) -> StreamingHttpResponse:
    """The reader's own copy bears their name, so that it is not sent on for the public's."""
    seat, name = board.seat, board.campaign.name
    if request.GET.get("for") == "everyone":
        seat = the_public(board.campaign)
    else:
        name = f"{name} {gettext('GM') if seat.is_gm else seat.name}"
    return StreamingHttpResponse(
        for_reader(write_book(seat)),
        content_type="text/html; charset=utf-8",
        headers=attachment(name, "html"),
    )
