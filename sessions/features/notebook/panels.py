"""The notebook and the table's handouts: lists of ids, in which each page is a part."""

from sessions.features.notebook.pages import find_page, listing, on_the_table
from sessions.frame.journal.board import Board
from sessions.frame.screens.panels import PART, Context, panel


def subject_for(search: str, start: str) -> str:
    """What a screen tells its stream, so as to follow the same stretch of the notebook."""
    return f"{start} {search}".rstrip()


@panel("notebook", "sessions/notebook/pages.html", page="notebook", personal=True)
def all_pages(board: Board, subject: str) -> Context:
    start, _, search = subject.partition(" ")
    return {"listing": listing(board, search, start), "search": search}


@panel("handouts", "sessions/notebook/handouts.html", order=80, personal=True)
def handouts(board: Board, subject: str) -> Context:
    return {"pages": on_the_table(board)}


def _one_page(board: Board, subject: str) -> Context | None:
    if (page := find_page(board, subject)) is None:
        return None
    seats = board.rows.seats.values() if page.readers else ()
    return {"page": page, "readers": [s.name for s in seats if s.public_id in page.readers]}


page_part = panel("page", "sessions/notebook/page.html", page=PART, personal=True)(_one_page)
handout_part = panel("handout", "sessions/notebook/handout.html", page=PART, personal=True)(
    _one_page
)
