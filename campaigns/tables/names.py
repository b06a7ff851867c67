"""Finding a row, or a term of the game, from what someone typed."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import TypeVar

from django_stubs_ext import StrOrPromise

from campaigns.codec import JsonObject
from campaigns.tables.spelling import fold, same_name, spellings
from campaigns.values import needed

Key = TypeVar("Key", bound=str)

Row = JsonObject
"""A key, a name and a plain JSON value for each column."""
Book = dict[str, list[Row]]
"""A campaign's tables by name, each with its rows in order."""


def key_of(row: Row) -> str:
    return needed(row, "key", str)


def name_of(row: Row) -> str:
    return needed(row, "name", str)


class Options:
    """What a cell may name. The closest spelling wins; one that fits two options fits none."""

    def __init__(
        self, labels: Mapping[str, StrOrPromise], others: Iterable[tuple[str, str]] = ()
    ) -> None:
        self.labels = labels
        known = [(fold(words), key) for words, key in others if key in labels]
        self._stock_names = set(known)
        self._exact = {same_name(str(label)): key for key, label in labels.items()}
        self._loose = [
            _unambiguous((fold(str(label)), key) for key, label in labels.items()),
            _unambiguous((fold(key), key) for key in labels),
            _unambiguous(known),
        ]

    def find(self, text: str) -> str | None:
        if found := self._exact.get(same_name(text)):
            return found
        if text in self.labels:
            return text
        folded = fold(text)
        return next((index[folded] for index in self._loose if folded in index), None)

    def find_by_name(self, name: str) -> str | None:
        """As `find`, but a row that was renamed no longer answers to what it was called."""
        key = self.find(name)
        if key is None:
            return None
        label = fold(str(self.labels[key]))
        return key if label == fold(name) or (label, key) in self._stock_names else None


def _unambiguous(pairs: Iterable[tuple[str, str]]) -> dict[str, str | None]:
    index: dict[str, str | None] = {}
    for words, key in pairs:
        if words:
            index[words] = key if index.get(words, key) == key else None
    return index


class Terms:
    """Fixed words of a game, such as its attributes, with any other names that they go by."""

    def __init__(
        self, labels: Mapping[Key, StrOrPromise], *others: Mapping[Key, StrOrPromise]
    ) -> None:
        self.labels = {str(key): label for key, label in labels.items()}
        self.others = [{str(key): label for key, label in more.items()} for more in others]

    def every_spelling(self) -> list[tuple[str, str]]:
        known = (pair for labels in (self.labels, *self.others) for pair in labels.items())
        return [(words, key) for key, label in known for words in spellings(label)]


class Names:
    """The options of each column that picks from a book. Stock rows answer in either language."""

    def __init__(self, book: Book, stocks: Iterable[Book] = ()) -> None:
        self._book = book
        self._stocks = list(stocks)
        self.options = cache(self._options)

    def _options(self, source: str | Terms, also: Terms | None = None) -> Options:
        if isinstance(source, Terms):
            return Options(source.labels, source.every_spelling())
        labels: dict[str, StrOrPromise] = {key_of(row): name_of(row) for row in self._book[source]}
        others = [(name_of(row), key_of(row)) for book in self._stocks for row in book[source]]
        if also:
            labels |= {key: label for key, label in also.labels.items() if key not in labels}
            others += also.every_spelling()
        return Options(labels, others)
