"""An action's hold on a page: assign to the row's columns, then record what happened."""

from django.utils.translation import gettext

from campaigns import limits
from campaigns.refusals import Refusal
from sessions.features.notebook.pages import find_page
from sessions.frame.journal.board import Board
from sessions.frame.journal.play import Play
from sessions.models.page import IN_NOTEBOOK, Page, PageContents


def named_page(board: Board, public_id: str) -> PageContents:
    if (page := find_page(board, public_id)) is None:
        raise _gone()
    return page


def edit_page(play: Play, public_id: str) -> Page:
    """The row to assign to, if the seat knows of the page. The journal follows it."""
    page = play.rows.pages.get(public_id)
    if page is None or find_page(play, public_id) is None:
        raise _gone()
    play.ledger.watch(page)
    return page


def new_page(play: Play) -> Page:
    if play.campaign.pages.filter(IN_NOTEBOOK).count() >= limits.PAGES:
        raise too_many_pages()
    page = Page(campaign=play.campaign)
    play.ledger.watch(page)
    return page


def _gone() -> Refusal:
    return Refusal(gettext("This is no longer in play."))


def too_many_pages() -> Refusal:
    return Refusal(gettext("A campaign holds at most %(limit)s pages.") % {"limit": limits.PAGES})
