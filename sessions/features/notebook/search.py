"""Finds pages by the starts of their words, whatever the accents and the case."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from django.db.models import Exists, OuterRef, Q, QuerySet, TextField
from django.db.models.functions import Cast
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe

from campaigns.tables.spelling import fold
from sessions.features.notebook.links import page_url
from sessions.features.notebook.pages import seen, walk, within_reach
from sessions.frame.journal.board import Board
from sessions.frame.journal.page_index import keyed, word_range, words_in
from sessions.models.page import EVERYONE, Page, PageContents
from sessions.models.page_key import PageKey, Place
from sessions.passages.unmarking import unmarked
from sessions.passages.wikilinks import name_key, plain_words

MOST_WORDS = 8
WORDS_BEFORE = 8
WORDS_QUOTED = 28
LONGEST_WORD = 60
_WORD = re.compile(r"(?:[^\W_]|[\u0300-\u036f])+")
_fold = lru_cache(maxsize=20_000)(fold)


@dataclass(frozen=True)
class Hit:
    page: PageContents
    url: str
    excerpt: SafeString


class Search:
    """`among` narrows down the pages that hold every word, and `fits` decides."""

    def __init__(self, board: Board, words: str) -> None:
        self.board = board
        self.typed = words
        self.words = tuple(dict.fromkeys(fold(words).split()))[:MOST_WORDS]

    def among(self, pages: QuerySet[Page]) -> QuerySet[Page]:
        openly = [Place.NAME_WORD, Place.OPEN_WORD]
        keys = words_in(self.board.campaign, [*openly, Place.SECRET_WORD])
        if not self.board.is_gm:
            keys = keys.filter(Q(place__in=openly) | Exists(self._confiding()))
        return self._holding(pages, keys)

    def _confiding(self) -> QuerySet[Page]:
        """A key's page, if one of its passages may be this player's to read."""
        seat = self.board.seat.public_id
        page = Page.objects.filter(pk=OuterRef("page"))
        page = page.alias(given=Cast("grants", TextField()), cut=Cast("passages", TextField()))
        return page.filter(
            Q(given__contains=seat) | Q(given__contains=EVERYONE) | Q(cut__contains=seat)
        )

    def _holding(self, pages: QuerySet[Page], keys: QuerySet[PageKey]) -> QuerySet[Page]:
        for word in self.words:
            pages = pages.filter(id__in=keys.filter(key__range=word_range(word)).values("page"))
        return pages if self.words else pages.none()

    def fits(self, page: PageContents) -> bool:
        return self._all_in(" ".join([page.title, *page.aliases, *page.tags, readable_words(page)]))

    def _all_in(self, text: str) -> bool:
        folded = " " + " ".join(map(_fold, set(_WORD.findall(text))))
        return all(f" {word}" in folded for word in self.words)

    def named(self, limit: int, pages: QuerySet[Page]) -> list[PageContents]:
        """Those whose names hold the words. The one that is called just that comes first."""
        pages = self._holding(pages, words_in(self.board.campaign, [Place.NAME_WORD]))
        found = walk(self.board, pages, newest_first=True, step=limit)
        fitting = list(islice((p for p in found if self._names(p)), limit))
        if len(fitting) == limit:
            called = keyed(self.board.campaign, Place.NAME, [name_key(self.typed)])
            fitting += filter(self._names, seen(self.board, pages.filter(id__in=called)[:limit]))
        distinct = {page.id: page for page in fitting}.values()
        return sorted(distinct, key=self._distance)[:limit]

    def _names(self, page: PageContents) -> bool:
        return self._all_in(" ".join([page.title, *page.aliases]))

    def _distance(self, page: PageContents) -> tuple[bool, bool, int]:
        exact = fold(self.typed) in map(fold, (page.title, *page.aliases))
        return not exact, not self._all_in(page.title), len(page.title)

    def hit(self, page: PageContents) -> Hit:
        return Hit(page, page_url(self.board, page.id), self._excerpt(readable_words(page).split()))

    def _excerpt(self, words: list[str]) -> SafeString:
        matching = (
            n for n, word in enumerate(words) if any(map(self._wanted, _WORD.findall(word)))
        )
        start = max(next(matching, 0) - WORDS_BEFORE, 0) if self.words else 0
        quoted = " ".join(word[:LONGEST_WORD] for word in words[start : start + WORDS_QUOTED])
        parts, at = ["… " * bool(start)], 0
        for word in _WORD.finditer(quoted):
            if self._wanted(word[0]):
                parts.append(format_html("{}<mark>{}</mark>", quoted[at : word.start()], word[0]))
                at = word.end()
        parts += escape(quoted[at:]), " …" * (start + WORDS_QUOTED < len(words))
        return mark_safe("".join(parts))

    def _wanted(self, word: str) -> bool:
        return _fold(word).startswith(self.words)


def readable_words(page: PageContents) -> str:
    return plain_words(unmarked(page.text, page.passages, lambda passage: ("", "")))


def find(board: Board, words: str, limit: int) -> list[Hit]:
    """Those that are named so come first, then the newest of those that hold the words."""
    search = Search(board, words)
    found = {page.id: page for page in search.named(limit, within_reach(board))}
    holding = walk(board, search.among(within_reach(board)), newest_first=True)
    others = (page for page in holding if page.id not in found and search.fits(page))
    return [search.hit(page) for page in (*found.values(), *islice(others, limit - len(found)))]


def complete(board: Board, words: str, limit: int) -> list[PageContents]:
    return Search(board, words).named(limit, within_reach(board))
