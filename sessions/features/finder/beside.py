"""The pane in which a sheet or a page opens beside the table, and follows the board."""

import re

from sessions.frame.journal.board import Board
from sessions.frame.screens.panels import BESIDE, Context, panel

PARTS = {"page": "page", "sheet": "one-sheet"}
"""The part that draws each kind of thing. It alone decides what the viewer gets."""
OPENED = re.compile(rf"({'|'.join(PARTS)}):([0-9a-f]{{16}})")


@panel(BESIDE, "sessions/finder/opened.html", page=BESIDE)
def beside(board: Board, subject: str) -> Context | None:
    """`subject` is a link's `data-beside`."""
    found = OPENED.fullmatch(subject)
    return {"opened": subject, "part": PARTS[found[1]], "id": found[2]} if found else None
