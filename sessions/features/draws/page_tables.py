"""Finds the tables and the lists of a page, and reads their rows."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, lru_cache
from hashlib import blake2b

from markdown_it import MarkdownIt

from rules import RuleError, draws
from rules.draws import markdown
from rules.draws.chances import DIE, die_in
from rules.draws.ranges import split_range
from rules.draws.rows import find_rows, weights_of
from sessions.features.draws import secret_words
from sessions.features.draws.secret_words import CLOSE, OPEN, Line, without_marks
from sessions.models.page import PageContents
from sessions.passages.cutting import Passage
from sessions.passages.wikilinks import name_key, plain_words

LONGEST_CAPTION = 60
HIGHEST_FIRST_RANGE = 111
"""That of a d666. A table that starts higher holds years or prices."""

_blocks = MarkdownIt("js-default", {"maxNesting": 20}).disable("inline")
_LISTS = ("bullet_list_open", "ordered_list_open")
_ITEM = re.compile(r"[ \t>]*(?:[-*+]|\d{1,9}[.)]) +(?P<task>\[[ xX]\] )?")
# "Rumours (d6)" and "d6 Rumours" name their die; "Claws, for 1d6 damage" does not.
_TITLES_DIE = re.compile(rf"(?i:{DIE.pattern})\s*(?:[):}}]|$)|^(?i:{DIE.pattern})\s+[^a-zà-ÿ]")
_NAMED_DIE = re.compile(rf"\{{[^{{}}]*\}}|\(? ?{DIE.pattern} ?\)?", re.IGNORECASE)


def digest(text: str) -> str:
    return blake2b(text.encode(), digest_size=5).hexdigest()


@dataclass(frozen=True)
class PageTable:
    """`line` is where it starts, and `titles` what stands above it, the nearest first."""

    key: str
    line: int
    titles: tuple[str, ...]
    lines: tuple[Line, ...]

    @property
    def name(self) -> str:
        return next(filter(None, map(_as_name, self.titles)), "")

    def is_called(self, name: str) -> bool:
        names = (one for title in self.titles for one in (title, _as_name(title)))
        return name_key(name) in map(name_key, names)

    @cached_property
    def has_header(self) -> bool:
        return markdown.has_table([line.text.lstrip("> ") for line in self.lines[1:2]])

    @cached_property
    def die(self) -> str:
        header = markdown.cells(self.lines[0].text.lstrip("> "))[:1] if self.has_header else []
        titles = (title for title in self.titles if _TITLES_DIE.search(title))
        return next(filter(None, map(die_in, (*header, *titles))), "")

    @cached_property
    def thrown_die(self) -> str:
        """None is thrown for unnumbered rows that are not as many as its results."""
        return self.die if self.die and weights_of(find_rows(self.source)) else ""

    @cached_property
    def is_random(self) -> bool:
        """Whether it was written to be drawn from. Only then are its faults worth naming."""
        ranges = [found[0] for line in self.lines if (found := split_range(_words(line.text)))]
        ranged = any(one.is_wide for one in ranges) and 2 * len(ranges) >= len(self.lines) - 2
        return bool(self.die) or (ranged and ranges[0].low <= HIGHEST_FIRST_RANGE)

    @cached_property
    def source(self) -> str:
        """As the rules read it, under a line that names its die."""
        whole = secret_words.around(self.lines)
        lines = [secret_words.marked(line, whole) for line in self.lines]
        lines[0] = self.lines[0].text if self.has_header else lines[0]
        return "\n".join([self.die and f"# {self.die}", *lines])

    @cached_property
    def rows(self) -> tuple[draws.Row, ...]:
        """Raises `RuleError`."""
        try:
            rows = draws.read(self.source)
        except RuleError as error:
            if self.is_random or error.reason == "draw_too_many_rows":
                raise
            rows = self._even_rows()
        whole = secret_words.around(self.lines)
        lines = enumerate(self.lines, 2)
        hidden = {number for number, line in lines if secret_words.has_secret_number(line, whole)}
        return tuple(
            replace(row, text=f"{OPEN}{row.text}{CLOSE}") if row.line in hidden else row
            for row in rows
        )

    @cached_property
    def fault(self) -> RuleError | None:
        try:
            return None if self.rows else RuleError("draw_empty")
        except RuleError as error:
            return error

    def _even_rows(self) -> tuple[draws.Row, ...]:
        """Numbers that make no die, such as dates, are only words."""
        lines = list(enumerate(self.source.split("\n"), 1))[3 if self.has_header else 1 :]
        if self.has_header:
            texts = [(n, " — ".join(markdown.cells(line.lstrip("> ")))) for n, line in lines]
        else:
            texts = [(n, _words(line)) for n, line in lines if _words(line)]
        return tuple(draws.Row(text, Fraction(1, len(texts)), n) for n, text in texts)

    @cached_property
    def row_keys(self) -> tuple[str, ...]:
        """They follow the rows' words, so that an edit elsewhere in the table changes none."""
        return tuple(_keys([without_marks(row.text) for row in self.rows]))


def _keys(texts: Sequence[str]) -> Iterator[str]:
    met = Counter[str]()
    for text in texts:
        met[text] += 1
        yield digest(f"{met[text]} {text}")


def _words(line: str) -> str:
    return secret_words.ROW_START.sub("", line, count=1)


def _as_name(title: str) -> str:
    return plain_words(_NAMED_DIE.sub(" ", title)).strip(" :\xa0")


def tables_in(page: PageContents) -> tuple[PageTable, ...]:
    return _tables_in(page.text, tuple(page.passages))


@lru_cache(maxsize=128)
def _tables_in(text: str, passages: tuple[Passage, ...]) -> tuple[PageTable, ...]:
    lines = secret_words.lines_of(PageContents(id="", title="", text=text, passages=passages))
    found = [PageTable("", start, titles, rows) for start, titles, rows in _blocks_of(lines)]
    keys = _keys([table.name for table in found])
    return tuple(replace(table, key=key) for table, key in zip(found, keys, strict=True))


def _blocks_of(lines: list[Line]) -> Iterator[tuple[int, tuple[str, ...], tuple[Line, ...]]]:
    heading: tuple[str, ...] = ()
    caption: tuple[str, ...] = ()
    done = 0
    for token in _blocks.parse("\n".join(line.text for line in lines)):
        if token.map is None or token.map[0] < done or token.type == "blockquote_open":
            continue
        start, done = token.map
        own = lines[start:done]
        texts = [line.text.strip("> \t#") for line in own]
        if token.type == "heading_open":
            heading, caption = (texts[0],), ()
        elif token.type == "paragraph_open" and (above := _above_ranges(texts)) is not None:
            yield start, (*_caption(texts[:above]), *caption, *heading), tuple(own[above:])
            caption = ()
        elif token.type == "paragraph_open":
            caption = _caption(texts)
        elif _has_rows(token.type, own):
            yield start, (*caption, *heading), tuple(own)
            caption = ()


def _caption(texts: list[str]) -> tuple[str, ...]:
    """A few words that are no sentence."""
    short = (text for text in texts[-2:] if len(text) <= LONGEST_CAPTION)
    return tuple(text for text in short if not text.endswith((".", "!", "?")))[::-1]


def _above_ranges(texts: list[str]) -> int | None:
    """How many lines of title a paragraph has, if it is a table pasted as a book prints it."""
    starts = [(at, found[0]) for at, text in enumerate(texts) if (found := split_range(text))]
    if len(starts) < 2 or starts[0][0] > 2 or 3 * len(starts) < len(texts):
        return None
    return starts[0][0] if starts[0][1].low <= HIGHEST_FIRST_RANGE else None


def _has_rows(kind: str, lines: list[Line]) -> bool:
    if kind in _LISTS:
        items = [item for line in lines if (item := _ITEM.match(line.text))]
        return len(items) > 1 and not all(item["task"] for item in items)
    return kind == "table_open" and len(lines) > 3


def table_called(page: PageContents, name: str) -> PageTable | None:
    """With no name, the page's first random table, or else its first table or list."""
    tables = tables_in(page)
    if name:
        tables = tuple(table for table in tables if table.is_called(name))
    return next((table for table in tables if table.is_random), next(iter(tables), None))
