"""A page's earlier versions, as one of its editors may know them."""

from dataclasses import dataclass
from datetime import datetime

from msgspec.structs import replace

from campaigns.codec import decode
from campaigns.models import Seat
from sessions.features.notebook.editor.exposure import restoring_exposes
from sessions.features.notebook.pages import find_page, may_edit
from sessions.frame.journal.board import Board
from sessions.models.page import PageContents

MOST_LISTED = 200


@dataclass(frozen=True)
class Version:
    id: str
    author: str
    created: datetime
    page: PageContents


def versions_of(board: Board, page_id: str) -> list[Version]:
    """The latest first."""
    page, row = find_page(board, page_id), board.rows.pages.get(page_id)
    if page is None or row is None or not may_edit(board, page):
        return []
    seats = {seat.public_id: seat for seat in board.rows.seats.values()}
    found: list[Version] = []
    later_author: Seat | None = None
    later_text = ""
    for rank, stored in enumerate(row.versions.reverse().iterator(50)):
        contents = decode(stored.contents, PageContents) if rank else row.contents
        if (then := _as_seen(board, contents, page)) is None:
            continue
        same = bool(found) and _writing(then) == _writing(found[-1].page)
        if found and not board.is_gm and _took_back(then, found[-1].page):
            if later_author is None or later_author.is_gm:
                break
            if later_author != board.seat and restoring_exposes(contents.text, later_text):
                break
        if same:
            found.pop()
        elif len(found) == MOST_LISTED:
            break
        author = seats.get(stored.author)
        later_author, later_text = author, contents.text
        found.append(Version(stored.public_id, author.name if author else "", stored.created, then))
    return found


def _as_seen(board: Board, contents: PageContents, now: PageContents) -> PageContents | None:
    """Nothing from before the viewer could read it. For a player, no secret but their own."""
    then = replace(contents, grants={}).seen_by(board.seat)
    if then is None or board.is_gm:
        return then
    return replace(then, parent=now.parent, character=now.character)


def _writing(page: PageContents) -> tuple[str, ...]:
    return page.digest, page.parent, page.character


def _took_back(before: PageContents, after: PageContents) -> bool:
    """What was taken out of the open text may have become a secret: earlier versions hold it."""
    return not _words(before) <= _words(after)


def _words(page: PageContents) -> set[str]:
    return {page.title, *page.aliases, *page.tags, *page.pictures, *page.text.splitlines()}
