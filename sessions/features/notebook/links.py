"""Where links lead, for one viewer. A page that they may not read is, to them, no page."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice

from django.db.models import QuerySet

from campaigns.routes import route
from campaigns.tables.spelling import same_name
from sessions.features.notebook.pages import lightly, outlines, walk, with_ids, within_reach
from sessions.features.notebook.seen_as import eyes_query
from sessions.frame.journal.board import Board
from sessions.frame.journal.page_index import keyed
from sessions.models.page import FormerName, Page, PageContents
from sessions.models.page_key import Place
from sessions.passages.wikilinks import keys_for, links_in, name_key


def page_url(board: Board, public_id: str) -> str:
    return route("page", board.campaign.public_id, public_id) + eyes_query(board)


class Directory:
    """The pages that some names may mean, without their text."""

    def __init__(self, board: Board, names: Iterable[str]) -> None:
        self.board = board
        self.by_key: defaultdict[str, list[PageContents]] = defaultdict(list)
        self.former: dict[str, tuple[FormerName, ...]] = {}
        self.above: dict[str, tuple[str, str]] = {}
        """The title and the parent of the pages above those that share a name."""
        if keys := list({key for name in names for key in keys_for(name)}):
            self._load(keys)

    def _load(self, keys: list[str]) -> None:
        pages = within_reach(self.board)
        rows = list(lightly(pages.filter(id__in=keyed(self.board.campaign, Place.NAME, keys))))
        self.former = {row.public_id: row.outline.former_names for row in rows if row.former_names}
        for page in outlines(self.board, rows):
            names = page.title, *page.aliases, *(one.name for one in self.former.get(page.id, ()))
            for key in set(map(name_key, names)):
                self.by_key[key].append(page)
        namesakes = (page for found in self.by_key.values() if len(found) > 1 for page in found)
        parents = {page.parent for page in namesakes}
        while parents := parents - {"", *self.above}:
            found = with_ids(self.board, parents).values_list("public_id", "title", "parent")
            self.above |= {key: (title, parent) for key, title, parent in found}
            parents = {self.above[key][1] for key in parents if key in self.above}

    def find(self, name: str, origin: str = "") -> PageContents | None:
        """Among namesakes, the one that `Folder/Title` fits best; then the older."""
        *folders, last = name.split("/")
        for key in keys_for(name):
            claims = [
                (-self._fit(page, folders), claim, page.parent != "", page)
                for page in self.by_key[key]
                if (claim := min(self._claims(page, key, last, origin), default=0))
            ]
            if claims:
                return min(claims, key=lambda one: one[:3])[3]
        return None

    def _fit(self, page: PageContents, folders: list[str]) -> int:
        """How many of the folders are those above the page. An empty one is the top of the tree."""
        fit, parent = 0, page.parent
        for folder in reversed([""] * bool(folders) + folders):
            title, parent = self.above.get(parent, ("", ""))
            if name_key(title) != name_key(folder):
                break
            fit += 1
        return fit

    def _claims(self, page: PageContents, key: str, typed: str, origin: str) -> Iterator[int]:
        """The lowest is the best."""
        for former in self.former.get(page.id, ()):
            if name_key(former.name) == key and origin in former.linked_from:
                yield 1
            elif name_key(former.name) == key and (former.known or self.board.is_gm):
                yield 5
        if name_key(page.title) == key:
            yield 2 if same_name(page.title) == same_name(typed) else 3
        if key in map(name_key, page.aliases):
            yield 4


def resolve(board: Board, names: Iterable[str], origin: str = "") -> dict[str, PageContents]:
    """The pages, without their text, that links written in the page `origin` lead to."""
    wanted = list(dict.fromkeys(names))
    directory = Directory(board, wanted)
    return {name: page for name in wanted if (page := directory.find(name, origin))}


def targets_of(page: PageContents) -> list[str]:
    links = links_in(page.text)
    return [link.target for link in links if not (link.embed and link.target in page.embeds)]


def links_from(board: Board, page: PageContents) -> list[PageContents]:
    found = resolve(board, targets_of(page), page.id).values()
    return list({one.id: one for one in found if one.id != page.id}.values())


class LinksTo:
    """`among` narrows down the pages that link to one, and `fits` decides."""

    def __init__(self, board: Board, page: PageContents) -> None:
        row = board.rows.pages.get(page.id)
        former = row.outline.former_names if row else ()
        names = [page.title, *page.aliases, *(one.name for one in former)]
        self.page = page
        self.board = board
        self.keys = set(map(name_key, names))
        self.names = names
        self.directory: Directory | None = None

    def among(self, pages: QuerySet[Page]) -> QuerySet[Page]:
        return pages.filter(id__in=keyed(self.board.campaign, Place.LINK, list(self.keys)))

    def fits(self, other: PageContents) -> bool:
        self.directory = self.directory or Directory(self.board, self.names)
        near = (name for name in targets_of(other) if self.keys.intersection(keys_for(name)))
        found = (self.directory.find(name, other.id) for name in near)
        return other.id != self.page.id and any(one and one.id == self.page.id for one in found)


def backlinks(board: Board, page: PageContents, limit: int = 30) -> list[PageContents]:
    """The newest first."""
    links = LinksTo(board, page)
    linking = walk(board, links.among(within_reach(board)), newest_first=True, step=limit)
    return list(islice(filter(links.fits, linking), limit))
