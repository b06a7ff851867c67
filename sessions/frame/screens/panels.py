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


def panel(
    name: str,
    template: str,
    *,
    page: str = "table",
    slot: str = "scene",
    order: int = 50,
    personal: bool = False,
    open_to_all: bool = False,
) -> Callable[[Drawer], Panel]:
    def declare(context: Drawer) -> Panel:
        place = "calls" if page == EVERY_PAGE else slot
        return Panel(name, template, context, page, place, order, personal, open_to_all)

    return declare
