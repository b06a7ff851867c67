"""An action's hold on a page: assign to the row's columns, then record what happened."""

from django.utils.translation import gettext

from campaigns import limits
from campaigns.refusals import Refusal
from sessions.features.notebook.pages import find_page
from sessions.frame.journal.board import Board
from sessions.frame.journal.play import Play
from sessions.models.page import Page, PageContents


def named_page(board: Board, public_id: str) -> PageContents:
    if (page := find_page(board, public_id)) is None:
        raise gone()
    return page


def row_of(board: Board, public_id: str) -> Page:
    """The row, if the seat knows of the page."""
    page = board.rows.pages.get(public_id)
    if page is None or find_page(board, public_id) is None:
        raise gone()
    return page


def edit_page(play: Play, public_id: str) -> Page:
    """The row to assign to in play: the journal follows it. Writing goes through `save_page`."""
    page = row_of(play, public_id)
    play.ledger.watch(page)
    return page


def gone() -> Refusal:
    return Refusal(gettext("This is no longer in play."))


def too_many_pages() -> Refusal:
    return Refusal(gettext("A campaign holds at most %(limit)s pages.") % {"limit": limits.PAGES})
