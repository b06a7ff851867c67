"""What the GM sees beside a locked passage: its check and margin, and the buttons that ask."""

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from sessions.features.notebook.lore.asking import awaited
from sessions.features.notebook.lore.locks import Locks
from sessions.features.notebook.lore.per_board import PerBoard
from sessions.features.notebook.lore.seeking import margin_name
from sessions.features.notebook.pages import find_page
from sessions.frame.journal.board import Board
from sessions.frame.screens.panels import PART, Context, panel
from sessions.models.page import PageContents
from sessions.passages.cutting import Passage

_read = PerBoard[Locks]()


def _locks(board: Board, page: PageContents) -> Locks:
    return _read.get(board, (page.id, page.text), lambda: Locks(board, page))


def passage_tools(board: Board, page: PageContents, passage: Passage) -> SafeString:
    if not passage.terms:
        return SafeString()
    locks = _locks(board, page)
    lock = locks.of.get(passage.id)
    context = {
        "terms": passage.terms,
        "fault": locks.faults.get(passage.id),
        "lock": lock,
        "margin": margin_name(lock.tiers[passage.id]) if lock else "",
        "subject": f"{page.id}.{passage.id}" if lock and lock.first == passage.id else "",
    }
    return render_to_string("sessions/notebook/lore/lock.html", context)


@panel("lock", "sessions/notebook/lore/lock_asking.html", page=PART)
def lock_part(board: Board, subject: str) -> Context | None:
    """A part of its own, so that a request does not draw the page again."""
    key, _, passage = subject.partition(".")
    page = find_page(board, key) if board.is_gm else None
    if page is None or (lock := _locks(board, page).of.get(passage)) is None:
        return None
    waiting = [character.name for character in awaited(board, page.id, lock)]
    return {"page": page, "passage": passage, "waiting": waiting}
