"""Carries a row's secret words through its reading and its drawing, between two marks."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from rules.draws import markdown
from rules.draws.ranges import split_range
from sessions.models.page import PageContents
from sessions.passages.unmarking import unmarked

OPEN, CLOSE = "\ue000", "\ue001"
_SIGN = re.compile(rf"([{OPEN}{CLOSE}])([^{OPEN}{CLOSE}\ue002]*)\ue002")
_MARKS = re.compile(f"([{OPEN}{CLOSE}])")
ROW_START = re.compile(r"[ \t>]*(?:[-*+] +|\| *)?")
_DRAWING = " \t>|-*+:"


@dataclass(frozen=True)
class Line:
    """A line of a page without its secret marks, with the passages that hold each character."""

    text: str
    within: tuple[frozenset[str], ...]

    @property
    def start(self) -> int:
        """Where its words start, past its bullet and its range."""
        start = found.end() if (found := ROW_START.match(self.text)) else 0
        opening = split_range(self.text[start:])
        return len(self.text) - len(opening[1]) if opening else start


def lines_of(page: PageContents) -> list[Line]:
    """They are those that the page is rendered from, one for one."""
    source = re.sub(f"[{OPEN}{CLOSE}\ue002\r]", " ", page.text)
    flat = unmarked(
        source, page.passages, lambda p: (f"{OPEN}{p.id}\ue002", f"{CLOSE}{p.id}\ue002")
    )
    lines, within = [], frozenset[str]()
    for line in flat.split("\n"):
        text, *rest = _SIGN.split(line)
        holders = [within] * len(text)
        for mark, passage, words in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
            within = within | {passage} if mark == OPEN else within - {passage}
            text += words
            holders += [within] * len(words)
        lines.append(Line(text, tuple(holders)))
    return lines


def around(lines: Sequence[Line]) -> frozenset[str]:
    """The passages that hold a whole table. They keep it secret, but not what is drawn from it."""
    holders = {
        within
        for line in lines
        for letter, within in list(zip(line.text, line.within, strict=True))[line.start :]
        if letter not in _DRAWING
    }
    return frozenset.intersection(*holders) if holders else frozenset()


def has_secret_number(line: Line, whole: frozenset[str]) -> bool:
    """Its number cannot be marked, since it may be a range: the whole row is then secret."""
    opening = zip(line.text[: line.start], line.within, strict=False)
    return any(letter.isdigit() and within - whole for letter, within in opening)


def marked(line: Line, whole: frozenset[str]) -> str:
    if markdown.is_rule(line.text) or not any(within - whole for within in set(line.within)):
        return line.text
    bars = {found.start() for found in markdown.BAR.finditer(line.text) if found[1]}
    start = line.start

    def is_secret(at: int) -> bool:
        return at >= start and at not in bars and bool(line.within[at] - whole)

    parts = []
    for secret, places in groupby(range(len(line.text)), is_secret):
        words = "".join(line.text[at] for at in places)
        hidden = secret and words.strip()
        parts.append(words.replace(hidden, f"{OPEN}{hidden}{CLOSE}", 1) if hidden else words)
    return "".join(parts)


def parted(text: str) -> Iterator[tuple[str, bool]]:
    """Each stretch of a result, and whether it is secret."""
    depth = 0
    for piece in filter(None, _MARKS.split(text)):
        if piece in (OPEN, CLOSE):
            depth = max(0, depth + (1 if piece == OPEN else -1))
        else:
            yield piece, depth > 0


def without_marks(text: str) -> str:
    return _MARKS.sub("", text)
