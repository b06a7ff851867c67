"""The workshop's lists. Only names and tags are read, until a page of them is drawn."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils.translation import gettext

from campaigns.forms.typed import Choice
from campaigns.tables.spelling import unaccented
from characters.models.character import Backstage
from sessions.features.notebook.pages import within_reach
from sessions.features.workshop.keeping import waiting
from sessions.features.workshop.sources import Origin, find_sources, stock_of
from sessions.features.workshop.state import Encounter
from sessions.frame.journal.board import Board
from sessions.frame.journal.play import Play
from sessions.models import Page

OFFERED = 60
"""How many of a kind a form lists before it must be searched."""


class Label(NamedTuple):
    key: str
    name: str
    tags: Sequence[str] = ()


def in_reserve(board: Board) -> list[Label]:
    """The last to have been made or sent back come first."""
    characters = waiting(board, Backstage.RESERVE).order_by("-entered", "id")
    return [Label(*row) for row in characters.values_list("public_id", "name", "tags")]


def _labels(pages: QuerySet[Page]) -> list[Label]:
    return [Label(*row) for row in pages.values_list("public_id", "title", "tags")]


def own_entries(board: Board) -> list[Label]:
    sheets = waiting(board, Backstage.BESTIARY).values("public_id")
    return _labels(within_reach(board).filter(character__in=sheets).order_by("sort_title", "id"))


def stock_entries(board: Board, own: Iterable[Label]) -> list[Label]:
    """An entry of the GM's takes the place of its namesake."""
    taken = {unaccented(label.name) for label in own}
    stock = stock_of(board).values()
    return [Label(one.key, one.name) for one in stock if unaccented(one.name) not in taken]


def encounters(board: Board) -> list[Label]:
    """Newest first."""
    pages = [encounter.page for encounter in board.all(Encounter)]
    return _labels(within_reach(board).filter(public_id__in=pages).order_by("-id")) if pages else []


def narrowed(labels: Iterable[Label], words: str, tag: str = "") -> list[Label]:
    """Those that bear the tag, and have every word in their name or their tags."""
    wanted = unaccented(words).split()

    def fits(label: Label) -> bool:
        text = unaccented(" ".join([label.name, *label.tags]))
        tagged = not tag or unaccented(tag) in map(unaccented, label.tags)
        return tagged and all(word in text for word in wanted)

    return list(filter(fits, labels))


def usual_tags(labels: Iterable[Label], most: int) -> list[str]:
    counts = Counter(tag for label in labels for tag in label.tags)
    return sorted((tag for tag, _count in counts.most_common(most)), key=unaccented)


def _headed(board: Board) -> dict[Origin, tuple[str, list[Label]]]:
    """Under the lock nobody will read the lists, so they are left empty."""
    own, reserve, stock = [], [], []
    if not isinstance(board, Play):
        own, reserve = own_entries(board), in_reserve(board)
        stock = stock_entries(board, own)
    return {
        Origin.ENTRY: (gettext("Your bestiary"), own),
        Origin.PERSON: (gettext("Reserve"), reserve),
        Origin.STOCK: (gettext("Stock (house values)"), stock),
    }


class Choices:
    """What a form offers to bring on. Those `chosen` are always among them."""

    def __init__(self, board: Board, words: str, chosen: Iterable[str]) -> None:
        shelves, kept = _headed(board), find_sources(board, chosen).values()
        self.cut_short = any(len(labels) > OFFERED for _heading, labels in shelves.values())
        self.groups: list[tuple[str, list[Choice]]] = []
        for origin, (heading, labels) in shelves.items():
            names = {label.key: label.name for label in narrowed(labels, words)[:OFFERED]}
            names |= {source.key: source.name for source in kept if source.origin == origin}
            if names:
                self.groups.append((heading, list(names.items())))
