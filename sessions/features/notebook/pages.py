"""The pages that a viewer may read. A query only narrows the search: `Page.seen_by` decides."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import Q, QuerySet, TextField
from django.db.models.functions import Cast

from campaigns.tables.spelling import fold
from sessions.frame.journal import topics
from sessions.frame.journal.board import Board
from sessions.models.page import IN_NOTEBOOK, Page, PageContents

AT_ONCE = 20


@dataclass(frozen=True)
class Listing:
    """A stretch of the notebook, newest first, and the ids from which its neighbours start."""

    pages: list[PageContents]
    newer: str = ""
    older: str = ""


def find_page(board: Board, public_id: str) -> PageContents | None:
    page = board.rows.pages.get(public_id)
    return None if page is None or page.closed or page.removed else page.seen_by(board.seat)


def on_the_table(board: Board) -> list[PageContents]:
    return _seen(board, board.rows.pages.on_table())


def listing(board: Board, search: str = "", start: str = "") -> Listing:
    """The pages that hold every word of `search`, from the top or else from the page `start`.

    A start that the viewer may not know of is the same as none.
    """
    board.follow(topics.pieces(Page.kind))
    pages = _holding(_within_reach(board), search)
    newer: list[PageContents] = []
    if (first := board.rows.pages.get(start)) and first.seen_by(board.seat):
        newer = _seen(board, pages.filter(id__gt=first.pk)[:AT_ONCE])
        if len(newer) == AT_ONCE:
            pages = pages.filter(id__lte=first.pk)
    found = _seen(board, pages.reverse()[: AT_ONCE + 1])
    return Listing(
        pages=found[:AT_ONCE],
        newer=newer[-1].id if len(newer) == AT_ONCE else "",
        older=found[-1].id if len(found) > AT_ONCE else "",
    )


def sees_picture(board: Board, picture: str) -> bool:
    pages = _within_reach(board).alias(others=Cast("more_pictures", TextField()))
    holders = pages.filter(Q(picture=picture) | Q(others__contains=f'"{picture}"'))
    return any(picture in page.pictures for page in _seen(board, holders))


def _within_reach(board: Board) -> QuerySet[Page]:
    pages = board.campaign.pages.filter(IN_NOTEBOOK)
    if board.is_gm:
        return pages
    named = Q(named__contains=board.seat.public_id)
    return pages.alias(named=Cast("readers", TextField())).filter(Q(everyone=True) | named)


def _holding(pages: QuerySet[Page], search: str) -> QuerySet[Page]:
    words = fold(search).split()
    if search and not words:
        return pages.none()
    return pages.filter(*(Q(words__contains=word) for word in words))


def _seen(board: Board, pages: Iterable[Page]) -> list[PageContents]:
    return [seen for page in board.rows.pages.hold(pages) if (seen := page.seen_by(board.seat))]
