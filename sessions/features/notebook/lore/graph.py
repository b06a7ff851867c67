"""A page's neighbours as a small picture, from the pages that the reader may know alone."""

import textwrap
from dataclasses import dataclass
from math import cos, sin

from sessions.features.notebook.links import backlinks, links_from, page_url
from sessions.features.notebook.pages import ANY_PAGE, find_page
from sessions.frame.journal.board import Board
from sessions.frame.screens.panels import PART, Context, panel
from sessions.models.page import PageContents

MOST = 10
# In the picture's own units, which are pixels on a narrow phone.
WIDTH, ROW = 330, 52
BOX_WIDTH, BOX_HEIGHT = 118, 44
HUB_RADIUS = 20
LETTERS = 12


@dataclass(frozen=True)
class Neighbour:
    page: PageContents
    leads_here: bool
    is_led_to: bool


@dataclass(frozen=True)
class Node:
    neighbour: Neighbour
    url: str
    x: int
    y: int
    lines: list[str]
    edge: str
    """An SVG path, from the page to its neighbour."""


def neighbours(board: Board, page: PageContents) -> list[Neighbour]:
    """The parent first, then the pages linked both ways, then the others."""
    parent = find_page(board, page.parent) if page.parent else None
    outgoing = {one.id: one for one in links_from(board, page)}
    incoming = {one.id: one for one in backlinks(board, page, MOST + 1)}
    pages = {**outgoing, **incoming, **({parent.id: parent} if parent else {})}
    pages.pop(page.id, None)
    found = [Neighbour(one, key in incoming, key in outgoing) for key, one in pages.items()]
    return sorted(found, key=lambda n: (n.page.id != page.parent, -n.leads_here - n.is_led_to))


def _column(board: Board, column: list[Neighbour], middle: int, *, left: bool) -> list[Node]:
    side, hub = (-1 if left else 1), WIDTH // 2
    x = 1 if left else WIDTH - BOX_WIDTH - 1
    end = x + BOX_WIDTH if left else x
    nodes = []
    for rank, neighbour in enumerate(column):
        rise = (2 * rank + 1 - len(column)) * ROW // 2
        slope = rise / (2 * ROW) * 1.2
        start_x = hub + side * round(HUB_RADIUS * cos(slope))
        start_y = middle + round(HUB_RADIUS * sin(slope))
        y = middle + rise
        pull = f"{hub + side * round(36 * cos(slope))} {middle + round(46 * sin(slope))}"
        edge = f"M{start_x} {start_y}C{pull} {end - side * 28} {y} {end} {y}"
        lines = textwrap.wrap(neighbour.page.title, LETTERS, max_lines=3, placeholder="…")
        url = page_url(board, neighbour.page.id)
        nodes.append(Node(neighbour, url, x, y - BOX_HEIGHT // 2, lines, edge))
    return nodes


@panel("graph", "sessions/notebook/lore/graph.html", page=PART, personal=True)
def graph(board: Board, subject: str) -> Context | None:
    """What leads to the page tends to stand on its left, and what it leads to on its right."""
    board.follow(ANY_PAGE)
    if (page := find_page(board, subject)) is None or not (around := neighbours(board, page)):
        return None
    drawn = sorted(around[:MOST], key=lambda one: one.is_led_to - one.leads_here)
    half = (len(drawn) + (not drawn[0].is_led_to)) // 2
    height = ROW * max(half, len(drawn) - half)
    left = _column(board, drawn[:half], height // 2, left=True)
    right = _column(board, drawn[half:], height // 2, left=False)
    return {
        "page": page,
        "nodes": left + right,
        "capped": len(around) > MOST,
        "size": {"width": WIDTH, "height": height},
        "box": {"width": BOX_WIDTH, "height": BOX_HEIGHT},
        "hub": {"x": WIDTH // 2, "y": height // 2, "radius": HUB_RADIUS},
    }
