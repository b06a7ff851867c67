"""The latest draw, which follows the GM from page to page until put away, or its session closes."""

from typing import Self

from campaigns.codec import decode
from sessions.features.draws.entries import Drawn, for_players, standing_draw, was_shown
from sessions.features.draws.finding import by_key
from sessions.features.notebook.offers import offers
from sessions.frame import mentions
from sessions.frame.journal.board import Board
from sessions.frame.journal.state import State
from sessions.frame.journal.viewer import Viewer
from sessions.frame.screens.panels import EVERY_PAGE, Context, panel
from sessions.models.page import PageContents
from sessions.passages.wikilinks import links_in

SHOWN = "draw-shown"
"""The topic of showing a draw."""


class LastDraw(State, frozen=True, kw_only=True):
    kind = "last-draw"

    draw: str = ""

    def seen_by(self, viewer: Viewer) -> Self | None:
        return None


@panel("last-draw", "sessions/draws/last_draw.html", page=EVERY_PAGE, slot="result")
def last_draw(board: Board, subject: str) -> Context | None:
    last = board.one(LastDraw) if board.is_gm else None
    if last is None or not last.draw:
        return None
    # Every undo touches the first.
    board.follow(mentions.TOPIC)
    board.follow(SHOWN)
    if (event := standing_draw(board, last.draw)) is None:
        return None
    if event.session and event.session.closed:
        return None
    drawn = decode(event.facts, Drawn)
    found = by_key(board, drawn.origin, drawn.table)
    deck = found.deck(board) if found else None
    return {
        # A plain list has no such switch in its page.
        "may_avoid_repeats": found and not found.table.is_random and not (deck and deck.on),
        "board": board,
        "drawn": drawn,
        "result": _as_page(board, drawn.text),
        "secrets": _as_page(board, drawn.secret_words),
        "shown": was_shown(board, event),
        "can_show": bool(for_players(board, drawn)),
    }


def _as_page(board: Board, text: str) -> PageContents:
    """A row that opens with a bare name, such as an item's, offers what a link to it would."""
    name = text.partition(" — ")[0].rstrip(".")
    page = PageContents(id="", title="", text=text)
    if links_in(name) or not any(offers(board, links_in(f"[[{name}]]"), page).values()):
        return page
    return PageContents(id="", title="", text=f"[[{name}]]{text.removeprefix(name)}")
