"""The known pages of the notebook, by kind and then by title, each with the notes under it."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from django.template.loader import render_to_string
from django.utils.translation import gettext, pgettext_lazy

from campaigns.routes import route
from sessions.features.book.parts import Part, Section
from sessions.features.notebook.pages import AT_ONCE, find_pages, lightly, outlines, within_reach
from sessions.features.notebook.rendering import render_bare
from sessions.frame.journal.board import Board
from sessions.models.page import Category, PageContents

TEMPLATE = "sessions/book/pages.html"
TITLES = {
    Category.PLACE: pgettext_lazy("book", "Places"),
    Category.PERSON: pgettext_lazy("book", "People"),
    Category.CREATURE: pgettext_lazy("book", "Creatures"),
    Category.FACTION: pgettext_lazy("book", "Factions"),
    Category.OBJECT: pgettext_lazy("book", "Objects"),
    Category.GOAL: pgettext_lazy("book", "Goals"),
    Category.NOTE: pgettext_lazy("book", "Notes"),
}
INDEXED_FROM = 6
"""A kind with this many pages opens on a list of them."""


def known_pages(board: Board) -> list[PageContents]:
    """Without their text."""
    pages = lightly(within_reach(board)).order_by("sort_title", "id")
    return outlines(board, pages.iterator(500))


class _Notebook:
    def __init__(self, pages: list[PageContents]) -> None:
        self.titles = {page.id: page.title for page in pages if not page.about}
        self.notes: defaultdict[str, list[str]] = defaultdict(list)
        self.kinds: dict[Category, list[PageContents]] = {kind: [] for kind in TITLES}
        for page in pages:
            if page.about in self.titles:
                self.notes[page.about].append(page.id)
            else:
                self.kinds[page.category].append(page)
        listed = (page for some in self.kinds.values() for page in some)
        self.anchors = {page.id: f"page-{rank}" for rank, page in enumerate(listed, 1)}

    def write(self, pages: list[PageContents], board: Board) -> Iterator[str]:
        if len(pages) >= INDEXED_FROM:
            index = [(page.title, self.anchors[page.id]) for page in pages]
            yield render_to_string(f"{TEMPLATE}#index", {"index": index})
        for start in range(0, len(pages), AT_ONCE):
            board = Board(board.seat)
            for page in find_pages(board, (one.id for one in pages[start : start + AT_ONCE])):
                yield self._entry(board, page)

    def _entry(self, board: Board, page: PageContents) -> str:
        notes = find_pages(board, self.notes[page.id]) if page.id in self.notes else []
        context = {
            **_body(board, page),
            "anchor": self.anchors[page.id],
            "parent": self.titles.get(page.parent, ""),
            "parent_anchor": self.anchors.get(page.parent, ""),
            "notes": [_body(board, note) for note in notes],
        }
        return render_to_string(f"{TEMPLATE}#page", context)


def _body(board: Board, page: PageContents) -> dict[str, object]:
    authors = board.rows.seats.values() if page.author else ()
    return {
        "page": page,
        "html": render_bare(board, page, top=5),
        "pictures": [route("handout", board.campaign.public_id, one) for one in page.pictures],
        "author": next((seat.name for seat in authors if seat.public_id == page.author), ""),
        "secret": page.private or (board.is_gm and not page.everyone),
    }


def gazetteer(board: Board, pages: list[PageContents]) -> Part:
    notebook, campaign = _Notebook(pages), board.campaign.public_id
    sections = [
        Section(anchor=f"kind-{kind}", title=str(TITLES[kind]), write=partial(notebook.write, some))
        for kind, some in notebook.kinds.items()
        if some
    ]
    places = {route("page", campaign, key): anchor for key, anchor in notebook.anchors.items()}
    title = gettext("Notebook")
    return Part(anchor="notebook", title=title, sections=sections, places=places, runs_on=True)
