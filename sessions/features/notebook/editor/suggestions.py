"""What the editor offers to complete a link or a name, from what its writer may know."""

from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext

from campaigns import limits
from campaigns.tables.spelling import fold
from sessions.features.notebook.editor.picking import AT_ONCE, CHARACTERS
from sessions.features.notebook.links import Directory
from sessions.features.notebook.pages import find_page, find_pages, recent
from sessions.features.notebook.search import complete
from sessions.features.notebook.sources import HEADING
from sessions.frame.journal.board import Board
from sessions.frame.screens.pages import board_view
from sessions.models.page import PageContents
from sessions.passages.unmarking import unmarked
from sessions.passages.wikilinks import as_target, plain_words


@dataclass(frozen=True)
class Suggestion:
    name: str
    """What goes in the field, or between the brackets."""
    label: str
    detail: str = ""
    id: str = ""


@board_view
def suggestions(request: HttpRequest, board: Board) -> HttpResponse:
    what, page, typed = (request.GET.get(key, "")[: 2 * limits.NAME] for key in ("of", "page", "q"))
    if what == "characters":
        like = CHARACTERS.like(board, typed).items()
        found = [Suggestion(name, name, id=key) for key, name in like]
    elif what == "parents":
        found = _parents(board, typed, page)
    elif "#" in typed:
        found = _headings(board, typed, page)
    else:
        found = _links(board, typed, page)
    return render(request, "sessions/notebook/editor/suggestions.html", {"suggestions": found})


def _in_place(board: Board, typed: str, editing: str) -> list[tuple[PageContents, str]]:
    """Each page, with its parent's title."""
    pages = complete(board, typed, AT_ONCE) if typed.strip() else recent(board, AT_ONCE)
    titles = {one.id: one.title for one in find_pages(board, (page.parent for page in pages))}
    return [(page, titles.get(page.parent, "")) for page in pages if page.id != editing]


def _detail(page: PageContents, parent: str) -> str:
    return " · ".join(filter(None, (str(page.category.label), parent)))


def _parents(board: Board, typed: str, editing: str) -> list[Suggestion]:
    found = _in_place(board, typed, editing)
    return [Suggestion(p.title, p.title, _detail(p, parent), p.id) for p, parent in found]


def _links(board: Board, typed: str, editing: str) -> list[Suggestion]:
    pages = [
        (p, _matching_name(p, typed), parent) for p, parent in _in_place(board, typed, editing)
    ]
    directory = Directory(board, (name for _, name, _ in pages))
    found = []
    for page, name, parent in pages:
        first = directory.find(name, editing)
        has_namesake = parent and first and first.id != page.id
        target = as_target(name)
        written = f"{as_target(parent)}/{target}|{target}" if has_namesake else target
        detail = _detail(page, parent) if name == page.title else page.title
        found.append(Suggestion(written, name, detail))
    if typed.strip() and fold(typed) not in {fold(one.label) for one in found}:
        found.append(Suggestion(typed.strip(), typed.strip(), gettext("A page to write later")))
    return found


def _matching_name(page: PageContents, typed: str) -> str:
    words = fold(typed).split()
    names = (page.title, *page.aliases)
    return next((name for name in names if all(word in fold(name) for word in words)), page.title)


def _headings(board: Board, typed: str, editing: str) -> list[Suggestion]:
    name, _, start = typed.partition("#")
    target = Directory(board, [name]).find(name, editing)
    if (page := find_page(board, target.id if target else "" if name else editing)) is None:
        return []
    lines = HEADING.findall(unmarked(page.text, page.passages, lambda passage: ("", "")))
    headings = dict.fromkeys(as_target(plain_words(line)) for line in lines)
    fitting = [one for one in headings if one and fold(start) in fold(one)]
    return [Suggestion(f"{name}#{one}", one, page.title) for one in fitting[: 4 * AT_ONCE]]
