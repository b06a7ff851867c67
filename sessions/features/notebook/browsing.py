"""The notebook's first page, and what a search or a filter makes of it."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, replace
from typing import Self
from urllib.parse import urlencode

from django.http import QueryDict

from campaigns import limits
from sessions.features.notebook import tree
from sessions.features.notebook.editor.news import news_of
from sessions.features.notebook.links import LinksTo
from sessions.features.notebook.pages import (
    AT_ONCE,
    find_page,
    lightly,
    listing,
    outlines,
    recent,
    within_reach,
)
from sessions.features.notebook.search import Search
from sessions.features.notebook.within_words import SearchWithinWords
from sessions.frame.journal.board import Board
from sessions.frame.journal.page_index import keyed
from sessions.frame.screens.panels import Context
from sessions.models.page import ICONS, Category, PageContents
from sessions.models.page_key import Place
from sessions.passages.wikilinks import name_key

RECENT = 8
MOST_PINNED = 24
MOST_TAGS = 30


@dataclass(frozen=True)
class Query:
    """What the address asks for. A screen tells it to its stream, so as to follow the same."""

    q: str = ""
    kind: str = ""
    tag: str = ""
    links: str = ""
    """Only the pages that link to this one."""
    start: str = ""
    under: str = ""
    skip: str = ""

    @classmethod
    def read(cls, values: Mapping[str, object]) -> Self:
        given = {"start": values.get("from", "")} | {
            n: values[n] for n in values if n in asdict(cls())
        }
        return cls(**{n: str(v).replace("\0", "").strip()[: limits.NAME] for n, v in given.items()})

    def __str__(self) -> str:
        return urlencode({name: value for name, value in asdict(self).items() if value})

    @property
    def narrows(self) -> bool:
        return any((self.q, self.kind, self.tag, self.links, self.start))

    def toggled(self, name: str, value: str) -> Self:
        chosen = "" if getattr(self, name) == value else value
        return replace(self, **{name: chosen, "start": "", "under": "", "skip": ""})


def browse(board: Board, subject: str) -> Context:
    query = Query.read(QueryDict(subject))
    kinds = [(kind, ICONS[kind], query.toggled("kind", kind)) for kind in Category]
    shared = {"board": board, "query": query, "kinds": kinds, "no_tag": replace(query, tag="")}
    return {**shared, **(_results(board, query) if query.narrows else _overview(board, query))}


def _results(board: Board, query: Query) -> Context:
    results = _found_by(Search(board, query.q), board, query)
    if query.q and not (results["hits"] or results["previous_url"]):
        return _found_by(SearchWithinWords(board, query.q), board, query)
    return results


def _found_by(search: Search, board: Board, query: Query) -> Context:
    pages = within_reach(board)
    tests: list[Callable[[PageContents], bool]] = []
    if query.kind:
        pages = pages.filter(category=query.kind, about="")
    if query.tag:
        pages = pages.filter(id__in=keyed(board.campaign, Place.TAG, [name_key(query.tag)]))
    if linked := find_page(board, query.links):
        links = LinksTo(board, linked)
        pages = links.among(pages)
        tests.append(links.fits)
    named = search.named(AT_ONCE, pages) if query.q and not linked else []
    if query.q:
        pages = search.among(pages).exclude(public_id__in=[page.id for page in named])
        tests.append(search.fits)
    found = listing(board, query.start, pages, lambda page: all(test(page) for test in tests))
    listed = found.pages if found.newer else [*named, *found.pages]
    return {
        "hits": [search.hit(page) for page in listed],
        "news": news_of(board, [page.id for page in listed]),
        "linked": linked,
        "previous_url": found.newer and f"?{replace(query, start=found.newer)}",
        "next_url": found.older and f"?{replace(query, start=found.older)}",
    }


def _overview(board: Board, query: Query) -> Context:
    under = find_page(board, query.under)
    skip = min(int(query.skip), limits.PAGES) if query.skip.isdecimal() else 0
    here = Query(under=under.id if under else "")
    branches = tree.tree(board, here.under, skip)
    pins = within_reach(board).filter(pinned=True).order_by("sort_title")
    pinned, latest = outlines(board, lightly(pins)[:MOST_PINNED]), recent(board, RECENT)
    return {
        "tree": branches,
        "under": under,
        "ancestors": tree.ancestors(board, under) if under else [],
        "previous_url": skip and f"?{replace(here, skip=str(max(skip - tree.AT_ONCE, 0)))}",
        "next_url": branches.more and f"?{replace(here, skip=str(skip + tree.AT_ONCE))}",
        "pinned": pinned,
        "recent": [Search(board, "").hit(page) for page in latest],
        "news": news_of(board, [*branches.ids, *(page.id for page in (*pinned, *latest))]),
        "tags": _commonest_tags(board),
    }


def _commonest_tags(board: Board) -> list[str]:
    lists = within_reach(board).exclude(tags=[]).values_list("tags", flat=True)
    counted = Counter(tag for tags in lists for tag in tags).most_common(MOST_TAGS)
    spellings = {name_key(tag): tag for tag, _ in reversed(counted)}
    return [spellings[key] for key in sorted(spellings)]
