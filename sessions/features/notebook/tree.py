"""The notebook as a tree. A page whose parent the viewer may not read stands at the top."""

from dataclasses import dataclass, field

from django.db.models import Count, Q, QuerySet

from sessions.features.notebook.pages import find_page, lightly, outlines, within_reach
from sessions.frame.journal.board import Board
from sessions.models.page import Page, PageContents

AT_ONCE = 60
UNFOLDED = 200
"""How many pages a tree holds below its first level. A larger branch is a link to its own tree."""
DEEPEST = 12


@dataclass
class Branch:
    page: PageContents
    size: int = 0
    """How many pages stand directly under it."""
    branches: list["Branch"] = field(default_factory=list)


@dataclass(frozen=True)
class Tree:
    branches: list[Branch]
    more: bool
    ids: list[str]
    """Of all its pages, at any depth."""


def tree(board: Board, under: str = "", skip: int = 0) -> Tree:
    top = children(board, under, AT_ONCE + 1, skip)
    level = branches = [Branch(page) for page in top[:AT_ONCE]]
    room, ids = UNFOLDED, [branch.page.id for branch in branches]
    for _ in range(DEEPEST):
        level = _unfold(board, level, room)
        room -= len(level)
        ids += (branch.page.id for branch in level)
        if not level:
            break
    return Tree(branches, more=len(top) > AT_ONCE, ids=ids)


def children(board: Board, under: str, limit: int, skip: int = 0) -> list[PageContents]:
    pages = _pages(board)
    there = Q(parent=under) if under else ~Q(parent__in=pages.values("public_id"))
    return outlines(board, lightly(pages.filter(there))[skip : skip + limit])


def ancestors(board: Board, page: PageContents) -> list[PageContents]:
    """From the top down, as far as the viewer may follow them."""
    line: list[PageContents] = []
    above = page.about or page.parent
    while len(line) < DEEPEST and above and (parent := find_page(board, above)):
        line.insert(0, parent)
        above = parent.parent
    return line


def _pages(board: Board) -> QuerySet[Page]:
    return within_reach(board).filter(about="").order_by("sort_title", "id")


def _unfold(board: Board, level: list[Branch], room: int) -> list[Branch]:
    by_id = {branch.page.id: branch for branch in level}
    below = _pages(board).filter(parent__in=by_id)
    for parent, size in below.order_by().values_list("parent").annotate(Count("id")):
        by_id[parent].size = size
    opened = []
    for branch in level:
        if 0 < branch.size <= min(room, AT_ONCE):
            opened.append(branch.page.id)
            room -= branch.size
    found = [Branch(page) for page in outlines(board, lightly(below.filter(parent__in=opened)))]
    for branch in found:
        by_id[branch.page.parent].branches.append(branch)
    return found
