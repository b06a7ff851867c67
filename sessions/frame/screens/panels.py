"""Panels: the keyed fragments of a page, which follow the board live."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from sessions.frame.journal.board import Board

Context = Mapping[str, object]
Drawer = Callable[[Board, str], Context | None]
"""From the board and the id of the subject, the template's context; None draws nothing."""

EVERY_PAGE = "*"
PART = ""
"""The page of a panel that only stands inside others, once for each subject: `{% part %}`."""
BESIDE = "beside"
"""The name and the page of the panel that a screen adds to its own, when it opens its side pane."""
SHARED_SCREEN = "shared-screen"
"""The page that the public watches. It also has the table's panels of `WATCHED_SLOTS`."""
WATCHED_SLOTS = frozenset({"turn", "calls", "scene"})


@dataclass(frozen=True)
class Panel:
    name: str
    template: str
    context: Drawer
    page: str
    slot: str
    order: int
    personal: bool
    """Whether two players may see it differently. If not, they all get the public's."""
    open_to_all: bool
    """It never holds a secret, so that the GM too gets the public's."""
    frozen: bool
    """Its context is all frozen values, and its template is drawn once for the same ones."""

    def stands_on(self, page: str) -> bool:
        if page == SHARED_SCREEN and self.page == "table":
            return self.slot in WATCHED_SLOTS
        return self.page != PART and self.page in {page, EVERY_PAGE}


def panel(
    name: str,
    template: str,
    *,
    page: str = "table",
    slot: str = "scene",
    order: int = 50,
    personal: bool = False,
    open_to_all: bool = False,
    frozen: bool = False,
) -> Callable[[Drawer], Panel]:
    def declare(context: Drawer) -> Panel:
        place = "calls" if page == EVERY_PAGE and slot == "scene" else slot
        return Panel(name, template, context, page, place, order, personal, open_to_all, frozen)

    return declare
