"""The one way to write a page. Preparing is not playing: nothing here takes a place in the log."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Unpack

from django.utils import timezone
from django.utils.translation import gettext
from msgspec.structs import replace

from campaigns import limits
from campaigns.codec import decode
from campaigns.refusals import Refusal
from campaigns.statements import insert, update
from sessions.features.notebook.editing import gone, named_page, row_of, too_many_pages
from sessions.features.notebook.fields import Fields, check_length, with_fields
from sessions.features.notebook.pages import ANY_PAGE, find_page, may_edit, may_manage, seen
from sessions.features.notebook.renaming import with_former_names
from sessions.features.notebook.search import readable_words
from sessions.features.notebook.sources import unmasked
from sessions.frame.journal import topics
from sessions.frame.journal.board import Board
from sessions.frame.journal.page_index import (
    index,
    keep_version,
    note_readers,
    read_ahead,
    recut,
    sort_title,
)
from sessions.frame.journal.play import Play
from sessions.models.page import Page, PageContents
from sessions.passages.long_texts import is_long
from sessions.passages.putting_back import put_back
from sessions.passages.wikilinks import links_in, rewrite

NOBODY = "nobody"
"""A reader to whom nothing was revealed in private."""


def save_page(play: Play, page_id: str = "", **fields: Unpack[Fields]) -> PageContents:
    """Create a page, or change the given fields of one. Returns it as the seat gets it.

    A player's `text` is their edit of `editable_source`.
    """
    return named_page(play, put_page(play, page_id, fields))


def put_page(play: Play, page_id: str, fields: Fields, *, new_id: str = "") -> str:
    """As `save_page`, for batches: it returns only the id, which `new_id` may choose.

    Any refusal comes before anything is written, so the transaction may go on.
    """
    row = row_of(play, page_id) if page_id else _new_row(play, new_id)
    before, page = row.contents, _edited(play, row, fields)
    if page != before:
        _store(play, row, with_former_names(play, page, before) if page_id else page)
    return row.public_id


def rehearse_page(board: Board, page_id: str, fields: Fields) -> None:
    """Before the lock, read a long page as saving it will. It stores and refuses nothing."""
    with suppress(Refusal):
        row = row_of(board, page_id) if page_id else _blank_row(board)
        if is_long(row.text) or is_long(fields.get("text", "")):
            page = _edited(board, row, fields)
            read_ahead(page.text)
            for version in (row.contents, page):
                _open_digest(version)
            readable_words(page.seen_by(board.seat) or page)


def _edited(board: Board, row: Page, fields: Fields) -> PageContents:
    before = row.contents
    known = named_page(board, row.public_id) if row.pk else before
    if not may_edit(board, known):
        raise Refusal(gettext("You may read this page, but not change it."))
    page = with_fields(before, fields if row.pk else {"title": "", **fields})
    page = _within_rights(board, _placed(board, page, before, known), before)
    if "text" in fields:
        check_length(page)
        page = _by_the_gm(row, page) if board.is_gm else _by_a_player(board, page, before, known)
        check_length(page)
    return page


def delete_page(play: Play, page_id: str) -> None:
    """The pages under it stand at the top of the tree until it is brought back."""
    row = row_of(play, page_id)
    if not may_manage(play, row.outline):
        raise Refusal(gettext("Only its author or the GM may do this to a page."))
    _store(play, row, replace(row.contents, closed=True))


def restore_page(play: Play, page_id: str) -> None:
    row = play.rows.pages.get(page_id)
    if row is None or not any(may_manage(play, page) for page in seen(play, [row])):
        raise gone()
    if row.closed or row.removed:
        _take_room(play)
        row.removed = False
        _store(play, row, replace(row.contents, closed=False, on_table=False))


def _new_row(play: Play, public_id: str) -> Page:
    _take_room(play)
    row = _blank_row(play)
    row.public_id = public_id or row.public_id
    return row


def _blank_row(board: Board) -> Page:
    return Page(campaign=board.campaign, author="" if board.is_gm else board.seat.public_id)


def _take_room(play: Play) -> None:
    if play.rows.pages.count >= limits.PAGES:
        raise too_many_pages()
    play.rows.pages.count += 1


def _placed(
    board: Board, page: PageContents, before: PageContents, known: PageContents
) -> PageContents:
    """A parent or a character that the editor does not know of stays, unless they pick another."""
    if page.parent == known.parent:
        page = replace(page, parent=before.parent)
    if page.about == known.about:
        page = replace(page, about=before.about)
    if page.character == known.character:
        page = replace(page, character=before.character)
    if page.parent not in {"", before.parent}:
        if (parent := find_page(board, page.parent)) is None or parent.about:
            raise Refusal(gettext("This page no longer exists."), field="parent")
        if page.id in _line_of(board, page.parent):
            raise Refusal(gettext("A page cannot stand under itself."), field="parent")
    if page.about not in {"", before.about} and named_page(board, page.about).about:
        raise gone()
    if page.character not in {"", before.character} and not board.known([page.character]):
        raise Refusal(gettext("This character is not available."), field="character")
    return page


def _line_of(board: Board, page_id: str) -> Iterator[str]:
    """A page and those above it."""
    met = set()
    while page_id not in met and (row := board.rows.pages.get(page_id)):
        yield page_id
        met.add(page_id)
        page_id = row.parent


def _within_rights(board: Board, page: PageContents, before: PageContents) -> PageContents:
    """Whoever merely may edit a page leaves its readers as they are."""
    if not may_manage(board, before):
        page = replace(page, everyone=before.everyone, readers=before.readers)
        page = replace(page, party_edits=before.party_edits, about=before.about)
        page = replace(page, pinned=before.pinned)
    if not board.is_gm:
        page = replace(page, source=before.source)
    if before.author != board.seat.public_id:
        page = replace(page, private=False)
    if page.private:
        page = replace(page, everyone=False, readers=(), party_edits=False)
    return replace(page, on_table=page.on_table and (page.shown or not before.shown))


def _by_the_gm(row: Page, page: PageContents) -> PageContents:
    """Back at an earlier version's very text, passages that had left it find their readers."""
    before = row.contents
    if page.text == before.text:
        return page
    lost = {passage for passage, _ in before.grants.values()} - {p.id for p in before.passages}
    if lost and (version := row.versions.filter(contents__text=page.text).last()):
        return recut(page, decode(version.contents, PageContents))
    return recut(page, before)


def _by_a_player(
    board: Board, page: PageContents, before: PageContents, known: PageContents
) -> PageContents:
    # Guessing the name of a secret's picture must not show it.
    secret = before.embeds.keys() - known.embeds.keys()
    if before.author == board.seat.public_id:
        secret &= {link.target for link in links_in(before.text) if link.embed}
    embeds = page.embeds | {name: before.embeds[name] for name in secret}
    edited = unmasked(board, known, page.text)
    edited = rewrite(edited, lambda link: link.raw[link.embed and link.target in secret :])
    whole = put_back(before.text, before.passages, board.seat.public_id, edited)
    if whole is None:
        message = gettext("Check that each secret mark is closed, then save again.")
        raise Refusal(message, field="text")
    return replace(page, text=whole[0], passages=whole[1], embeds=embeds)


def _store(play: Play, row: Page, page: PageContents) -> None:
    before, new = row.contents, row.pk is None
    written = new or page.digest != before.digest
    moved = (page.parent, page.character) != (before.parent, before.character)
    row.changed = timezone.now()
    opened = page.shown and not before.shown and not page.author
    if new or opened or (written and _open_digest(page) != _open_digest(before)):
        row.open_changed = row.changed
    if (written or moved) and before.shown:
        note_readers(row)
    play.ledger.overlook(row)
    row.fill(page)
    row.sort_title = sort_title(page.title)
    (insert if new else update)(row)
    play.rows.pages.hold([row])
    if written:
        index(row, new=new)
    if written or moved:
        keep_version(row, play.seat.public_id)
    play.touch(ANY_PAGE, topics.piece(row.public_id))


def _open_digest(page: PageContents) -> str:
    return page.as_read_by(NOBODY).digest


def after_undo(play: Play) -> None:
    """Writing a page was once an event. Undoing one of those changes the page as a save does."""
    for row, snapshot in play.ledger.watched.values():
        if isinstance(row, Page) and snapshot:
            before = Page(**snapshot).contents
            if row.contents.digest != before.digest:
                row.fill(recut(row.contents, before))
                row.sort_title, row.changed = sort_title(row.title), timezone.now()
                index(row)
                keep_version(row, play.seat.public_id)
