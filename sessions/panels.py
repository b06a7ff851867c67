"""Panels: the parts of a page that follow the board live."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from sessions.journal.board import Board
from sessions.registry import Registry

Context = Callable[[Board, str], dict[str, Any] | None]
"""From the board and the id of the page's subject, the template's context; None draws nothing."""

EVERY_PAGE = "*"


@dataclass(frozen=True)
class Panel:
    name: str
    template: str
    context: Context
    page: str
    slot: str
    order: int
    personal: bool
    """Whether two players may see it differently. If not, it is drawn once for all of them."""

    def render(self, board: Board, subject: str, request: HttpRequest | None = None) -> SafeString:
        context = self.context(board, subject)
        html = ""
        if context is not None:
            shared = {"campaign": board.campaign, "is_gm": board.is_gm}
            html = render_to_string(self.template, {**shared, **context}, request).strip()
        return format_html(
            '<div id="panel-{}" class="live-panel">{}</div>', self.name, mark_safe(html)
        )


PANELS = Registry[Panel]()


def panel(
    name: str,
    template: str,
    *,
    page: str = "table",
    slot: str = "scene",
    order: int = 50,
    personal: bool = False,
) -> Callable[[Context], Context]:
    def register(context: Context) -> Context:
        place = "calls" if page == EVERY_PAGE else slot
        PANELS.add(
            context.__module__, name, Panel(name, template, context, page, place, order, personal)
        )
        return context

    return register


def panels_of(game: str, page: str) -> list[Panel]:
    found = (panel for panel in PANELS.of(game).values() if panel.page in {page, EVERY_PAGE})
    return sorted(found, key=lambda panel: panel.order)
