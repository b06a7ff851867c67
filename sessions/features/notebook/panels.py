"""The notebook, a page that is being read, a page beside the table, and the handouts on it."""

from sessions.features.notebook import tree
from sessions.features.notebook.browsing import browse
from sessions.features.notebook.links import backlinks
from sessions.features.notebook.pages import (
    deleted_page,
    find_page,
    may_edit,
    may_manage,
    on_the_table,
)
from sessions.features.notebook.seen_as import SeenAs, eyes_query
from sessions.frame.journal.board import Board
from sessions.frame.screens.panels import PART, Context, panel
from sessions.models.page import PageContents

LISTED = 12
"""How many of the pages under a page, or that link to it, stand beside it."""

notebook = panel("notebook", "sessions/notebook/pages.html", page="notebook", personal=True)(browse)


@panel("reading", "sessions/notebook/reading.html", page="page", personal=True)
def reading(board: Board, subject: str) -> Context:
    """The subject is a page, and for the GM maybe the player whose eyes to borrow."""
    page_id, _, eyes = subject.partition(" ")
    if (page := find_page(board, page_id)) is None:
        return {"deleted": deleted_page(board, page_id)}
    players = board.players if board.is_gm else []
    player = next((seat for seat in players if seat.public_id == eyes), None)
    shared = {"players": players, "as_player": player, "page_id": page.id, "title": page.title}
    if player:
        board = SeenAs(player, board.rows)
        shared["eyes"] = eyes_query(board)
        if (page := find_page(board, page_id)) is None:
            return shared
    below, linking = tree.children(board, page.id, LISTED + 1), backlinks(board, page, LISTED + 1)
    return {
        **shared,
        **about(board, page),
        "ancestors": tree.ancestors(board, page),
        "children": below[:LISTED],
        "more_children": len(below) > LISTED,
        "backlinks": linking[:LISTED],
        "more_backlinks": len(linking) > LISTED,
    }


def about(board: Board, page: PageContents) -> Context:
    seats = board.rows.seats.values() if page.readers or page.author else ()
    return {
        "board": board,
        "is_gm": board.is_gm,
        "page": page,
        "readers": [seat.name for seat in seats if seat.public_id in page.readers],
        "author": next((seat.name for seat in seats if seat.public_id == page.author), ""),
        "unclosed": next((one for one in page.passages if one.unclosed and board.is_gm), None),
        "may_edit": may_edit(board, page),
        "may_manage": may_manage(board, page),
    }


@panel("handouts", "sessions/notebook/handouts.html", order=80, personal=True)
def handouts(board: Board, subject: str) -> Context | None:
    return None if board.is_public else {"pages": on_the_table(board)}


def _one_page(board: Board, subject: str) -> Context | None:
    return about(board, page) if (page := find_page(board, subject)) else None


page_part = panel("page", "sessions/notebook/page.html", page=PART, personal=True)(_one_page)
handout_part = panel("handout", "sessions/notebook/handout.html", page=PART, personal=True)(
    _one_page
)
