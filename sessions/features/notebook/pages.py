"""The pages that a viewer may read. A query only narrows the search: `seen_by` decides."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from django.db.models import Exists, OuterRef, Q, QuerySet, TextField
from django.db.models.functions import Cast
from msgspec.structs import replace

from sessions.frame.journal import topics
from sessions.frame.journal.board import Board
from sessions.frame.journal.page_index import keyed
from sessions.models.page import BODY_COLUMNS, IN_NOTEBOOK, Page, PageContents
from sessions.models.page_key import Place

AT_ONCE = 20
ANY_PAGE = topics.pieces(Page.kind)
EDITORS: list[Callable[[Board, str], bool]] = []
"""Other features put here who else may edit a page, given its id."""


@dataclass(frozen=True)
class Listing:
    """A stretch of the notebook, newest first, and the ids from which its neighbours start."""

    pages: list[PageContents]
    newer: str = ""
    older: str = ""


def find_page(board: Board, public_id: str) -> PageContents | None:
    page = board.rows.pages.get(public_id)
    if page is None or page.closed or page.removed:
        return None
    return next(iter(seen(board, [page])), None)


def deleted_page(board: Board, public_id: str) -> PageContents | None:
    """If the viewer may bring it back."""
    row = board.rows.pages.get(public_id)
    found = seen(board, [row] if row and (row.closed or row.removed) else [])
    return next((page for page in found if may_manage(board, page)), None)


def find_pages(board: Board, ids: Iterable[str]) -> list[PageContents]:
    wanted = list(dict.fromkeys(ids))
    found = {page.id: page for page in seen(board, with_ids(board, wanted))}
    return [found[key] for key in wanted if key in found]


def on_the_table(board: Board) -> list[PageContents]:
    """The one that was shown last comes first."""
    return seen(board, board.rows.pages.on_table())


def recent(board: Board, limit: int) -> list[PageContents]:
    """For a player, an edit of a secret moves no page up."""
    latest = within_reach(board).filter(about="")
    order = "-changed" if board.is_gm else "-open_changed"
    return seen(board, latest.order_by(order, "-id")[:limit])


def notes_under(board: Board, public_id: str) -> list[PageContents]:
    return seen(board, within_reach(board).filter(about=public_id)) if public_id else []


def pages_of_character(board: Board, character: str) -> list[PageContents]:
    if not board.known([character]):
        return []
    return seen(board, within_reach(board).filter(character=character))


def every_page(board: Board) -> Iterator[PageContents]:
    """Oldest first, with the notes, and never all in memory."""
    return walk(board, within_reach(board))


def may_manage(board: Board, page: PageContents) -> bool:
    return board.is_gm or page.author == board.seat.public_id


def may_edit(board: Board, page: PageContents) -> bool:
    if may_manage(board, page) or (page.party_edits and not board.is_public):
        return True
    return any(edits(board, page.id) for edits in EDITORS)


def listing(
    board: Board,
    start: str = "",
    among: QuerySet[Page] | None = None,
    fits: Callable[[PageContents], bool] = lambda page: True,
) -> Listing:
    """From the top, or from the page `start`. One that the viewer may not know is as none."""
    pages = within_reach(board) if among is None else among
    newer: list[PageContents] = []
    if find_page(board, start) and (first := board.rows.pages.get(start)):
        newer = list(islice(filter(fits, walk(board, pages.filter(id__gt=first.pk))), AT_ONCE))
        if len(newer) == AT_ONCE:
            pages = pages.filter(id__lte=first.pk)
    found = list(islice(filter(fits, walk(board, pages, newest_first=True)), AT_ONCE + 1))
    return Listing(
        pages=found[:AT_ONCE],
        newer=newer[-1].id if len(newer) == AT_ONCE else "",
        older=found[-1].id if len(found) > AT_ONCE else "",
    )


def walk(
    board: Board, pages: QuerySet[Page], *, newest_first: bool = False, step: int = AT_ONCE + 1
) -> Iterator[PageContents]:
    """A few at a time, for a caller who stops once it has enough."""
    rest = pages = pages.order_by("-id" if newest_first else "id")
    while batch := list(rest[:step]):
        yield from seen(board, batch)
        if len(batch) < step:
            return
        rest = pages.filter(**{"id__lt" if newest_first else "id__gt": batch[-1].pk})


def sees_picture(board: Board, picture: str) -> bool:
    """The GM also gets those of earlier versions, but none that is a player's alone."""
    holders = keyed(board.campaign, Place.PICTURE, [picture])
    pages = walk(board, within_reach(board).filter(id__in=holders))
    if any(picture in (*page.pictures, *page.embeds.values()) for page in pages):
        return True
    if not board.is_gm or board.campaign.pages.filter(id__in=holders, private=True).exists():
        return False
    return board.campaign.pictures.filter(public_id=picture, pasted=None).exists()


def within_reach(board: Board) -> QuerySet[Page]:
    board.follow(ANY_PAGE)
    return _reach(board.campaign.pk, board.seat.public_id, is_gm=board.is_gm).all()


@lru_cache(maxsize=256)
def _reach(campaign: int, seat: str, *, is_gm: bool) -> QuerySet[Page]:
    """Only the query is remembered: building it takes longer than running it."""
    pages = Page.objects.filter(IN_NOTEBOOK, campaign_id=campaign)
    let_in = Q(private=False)
    if not is_gm:
        pages = pages.alias(named=Cast("readers", TextField()))
        let_in &= Q(everyone=True) | Q(named__contains=seat)
    pages = pages.filter(let_in | Q(author=seat))
    under_one = Exists(pages.filter(public_id=OuterRef("about")))
    return pages.filter(Q(about="") | Q(author=seat) | under_one)


def with_ids(board: Board, ids: Iterable[str]) -> QuerySet[Page]:
    """In no order: to give one, SQLite would walk the whole notebook."""
    return within_reach(board).filter(public_id__in=ids).order_by()


def seen(board: Board, rows: Iterable[Page]) -> list[PageContents]:
    return _placed(board, (row.seen_by(board.seat) for row in rows))


def outlines(board: Board, rows: Iterable[Page]) -> list[PageContents]:
    """As `seen`, without their text. Load the rows through `lightly`."""
    return _placed(board, (row.outline.seen_by(board.seat) for row in rows))


def lightly(pages: QuerySet[Page]) -> QuerySet[Page]:
    return pages.defer(*BODY_COLUMNS)


def _placed(board: Board, found: Iterable[PageContents | None]) -> list[PageContents]:
    """They name no page and no character that the viewer may not know of."""
    pages = [page for page in found if page]
    known = {""}
    if named := {key for page in pages for key in (page.parent, page.about)} - known:
        board.rows.read.update(map(topics.piece, named))
        known.update(with_ids(board, named).values_list("public_id", flat=True))
    known.update(one.public_id for one in board.known(page.character for page in pages))
    return [
        replace(
            page,
            parent=page.parent if page.parent in known else "",
            about=page.about if page.about in known else "",
            character=page.character if page.character in known else "",
        )
        for page in pages
        if page.about in known or page.author == board.seat.public_id
    ]
