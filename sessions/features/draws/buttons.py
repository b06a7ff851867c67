"""Where a page offers a draw: above each table, after a link to one, and for `{draw: name}`."""

import re
from collections.abc import Iterator

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext

from rules import draws
from rules.draws.drawing import DRAW
from sessions.features.draws.faults import explain
from sessions.features.draws.finding import TAG, Found, by_name
from sessions.features.draws.page_tables import table_called, tables_in
from sessions.features.notebook.lore.buttons import Button, drawn, faulty
from sessions.features.notebook.lore.per_board import PerBoard
from sessions.features.notebook.offers import Linked
from sessions.frame.journal.board import Board
from sessions.models.page import PageContents
from sessions.passages.wikilinks import name_key

NOTATION = re.compile(DRAW, re.IGNORECASE)
MOST_TABLES = 100
"""In one page. Further ones get no button of their own."""

_named = PerBoard[Found | None]()


def draw_button(found: Found, label: str = "") -> Button:
    hint = gettext("Draw on “%(table)s”, for your eyes only") % {"table": found.name}
    label = label or gettext("Draw at random")
    return Button(label, hint, "shuffle", "draw", found.fields, at_once=True)


def above_tables(board: Board, page: PageContents, live: bool) -> Iterator[tuple[int, SafeString]]:
    for table in tables_in(page)[:MOST_TABLES]:
        if not (live or table.is_random):
            continue
        found = Found(page, table)
        context: dict[str, object] = {"campaign": board.campaign, "found": found, "live": live}
        if table.fault:
            context["fault"] = explain(table.fault, table.source)
        elif (deck := found.deck(board)) and deck.on:
            context["left"] = len(draws.left(table.rows, deck.taken(table)))
            context["total"] = len(draws.left(table.rows))
        yield table.line, mark_safe(render_to_string("sessions/draws/bar.html", context).strip())


def offer(linked: Linked) -> list[Button]:
    """A draw, if the link leads to a table's heading, or to a page that is mostly a table."""
    page, heading = linked.page, linked.link.heading
    if page is None or (table := table_called(page, heading)) is None:
        return []
    fills_page = 2 * sum(len(line.text) for line in table.lines) > len(page.text)
    if heading or TAG in map(name_key, page.tags) or (table.is_random and fills_page):
        return [draw_button(Found(page, table))]
    return []


def written(
    match: re.Match[str], board: Board, page: PageContents | None, live: bool
) -> SafeString:
    """Players are not told which table it is."""
    if not board.is_gm:
        return SafeString("…")
    name = match["table"].strip()
    if found := _named.get(board, (name, page and page.text), lambda: by_name(board, name, page)):
        return drawn(board, draw_button(found, name.lstrip("#").replace("#", " › ")), live=live)
    if page is None and not live:
        # The preview of a page that is not saved yet, whose own headings it may name.
        return drawn(board, Button(name, "", "shuffle", "draw", {}), live=False)
    return faulty(match[0], gettext("No page or heading of this name holds a table."))
