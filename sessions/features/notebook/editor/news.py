"""What is new to a reader since they last opened each page.

Only what they now read and did not then counts. So a secret's change is no news, and neither is
something that was taken away.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from hashlib import blake2b
from itertools import islice

import msgspec
from django.db.models import Exists, OuterRef, QuerySet
from django.utils.translation import gettext

from sessions.features.notebook.editor.comparing import adds_words
from sessions.features.notebook.pages import lightly, outlines, seen, within_reach
from sessions.features.notebook.search import readable_words
from sessions.frame.journal.board import Board
from sessions.models import PageVersion
from sessions.models.page import Page, PageContents
from sessions.models.page_visit import PageVisit

AT_ONCE = 50
REMEMBERED = ("changed", "title", "pictures", "passages", "words")


@dataclass(frozen=True)
class News:
    page: PageContents
    """Without its text, if they never opened it."""
    last_words: str | None = None
    """What the reader read last time. None if they never opened the page."""
    revealed: tuple[str, ...] = ()
    """The passages that they have been given since."""

    @property
    def label(self) -> str:
        if self.last_words is None:
            return gettext("New")
        return gettext("Newly revealed") if self.revealed else gettext("Changed")


def news_of(board: Board, ids: Iterable[str]) -> dict[str, News]:
    """For those of these pages that have any."""
    rows = _maybe_new(board).filter(id__in=_rows(board, ids).values("id"))
    return {news.page.id: news for news in _among(board, rows)}


def latest_news(board: Board, limit: int) -> list[News]:
    """First the pages that the reader knows, since a passage is revealed on an old one too."""
    rows = _maybe_new(board).order_by("-open_changed", "-id")
    visited = Exists(_visits(board))
    found = (news for some in (visited, ~visited) for news in _among(board, rows.filter(some)))
    return list(islice(found, limit))


def unread_pages(board: Board) -> Iterator[list[str]]:
    """Their ids, in batches."""
    ids = list(_maybe_new(board).values_list("public_id", flat=True))
    return (ids[start : start + AT_ONCE] for start in range(0, len(ids), AT_ONCE))


def record_visits(board: Board, pages: list[PageContents]) -> None:
    """Call it under the lock, with pages as the seat gets them."""
    rows = _rows(board, (page.id for page in pages))
    stamps = {row.public_id: row for row in rows.only("public_id", "campaign", "changed")}
    visits = [
        PageVisit(
            seat=board.seat,
            page=stamps[page.id],
            changed=stamps[page.id].changed,
            title=page.title,
            pictures=_pictures(page),
            passages=[passage.id for passage in page.passages],
            words=readable_words(page),
        )
        for page in pages
    ]
    PageVisit.objects.bulk_create(
        visits, update_conflicts=True, update_fields=REMEMBERED, unique_fields=["seat", "page"]
    )


def reading_digest(pages: list[PageContents]) -> str:
    """Of what a visit remembers."""
    read = [(page.id, page.title, _pictures(page), readable_words(page)) for page in pages]
    return blake2b(msgspec.json.encode(read), digest_size=6).hexdigest()


def is_up_to_date(board: Board, ids: list[str]) -> bool:
    return not within_reach(board).filter(~_unchanged(board), public_id__in=ids).exists()


def _rows(board: Board, ids: Iterable[str]) -> QuerySet[Page]:
    """Unsorted, or else SQLite walks the whole notebook in the order of its keys."""
    return board.campaign.pages.filter(public_id__in=list(ids)).order_by()


def _visits(board: Board) -> QuerySet[PageVisit]:
    return PageVisit.objects.filter(seat=board.seat.pk, page=OuterRef("pk"))


def _unchanged(board: Board) -> Exists:
    return Exists(_visits(board).filter(changed=OuterRef("changed")))


def _maybe_new(board: Board) -> QuerySet[Page]:
    """The GM, who reads every version, is spared those of their own writing or importing."""
    pages, seat = within_reach(board).filter(~_unchanged(board)), board.seat
    if board.is_public:
        return pages.none()
    if not board.is_gm:
        return pages
    read = PageVisit.objects.filter(
        seat=seat, page=OuterRef("page"), changed__gte=OuterRef("created")
    )
    unread = PageVersion.objects.filter(~Exists(read), page=OuterRef("pk"))
    return pages.filter(Exists(unread.exclude(author__in=["", seat.public_id])))


def _among(board: Board, rows: QuerySet[Page]) -> Iterator[News]:
    start = 0
    while batch := list(lightly(rows)[start : start + AT_ONCE]):
        visits = PageVisit.objects.filter(seat=board.seat, page__in=batch).select_related("page")
        visit_of = {visit.page.public_id: visit for visit in visits}
        whole = {page.id: page for page in seen(board, (v.page for v in visit_of.values()))}
        for page in outlines(board, batch):
            if news := _since(board, whole.get(page.id, page), visit_of.get(page.id)):
                yield news
        if len(batch) < AT_ONCE:
            return
        start += AT_ONCE


def _since(board: Board, page: PageContents, visit: PageVisit | None) -> News | None:
    me = board.seat.public_id
    if visit is None:
        return None if page.author == me else News(page)
    given = () if board.is_gm else (one.id for one in page.passages if one.author != me)
    revealed = tuple(key for key in given if key not in visit.passages)
    more = page.title != visit.title or not set(_pictures(page)) <= set(visit.pictures)
    if revealed or more or adds_words(visit.words, readable_words(page)):
        return News(page, visit.words, revealed)
    return None


def _pictures(page: PageContents) -> list[str]:
    return [*page.pictures, *page.embeds.values()]
