"""What changed from one text to another: by lines, then by words within the lines that differ."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import Match, SequenceMatcher
from itertools import accumulate

LINES = re.compile(r"[^\n]+\n*|\n+")
WORDS = re.compile(r"\w+ *|\n|[^\w\n] *")
# Matching is quadratic at worst. Past so many steps, what is left counts as rewritten whole.
STEPS = 1_000_000


@dataclass(frozen=True, order=True)
class Edit:
    """`text` takes the place of the old text from `start` to `end`."""

    start: int
    end: int
    text: str


def edits(old: str, new: str) -> list[Edit]:
    """In order, and never overlapping."""
    matcher = _Matcher(autojunk=False)
    return [
        Edit(lines.start + words.start, lines.start + words.end, words.text)
        for lines in list(matcher.edits(LINES.findall(old), LINES.findall(new)))
        for words in matcher.edits(
            WORDS.findall(old[lines.start : lines.end]), WORDS.findall(lines.text)
        )
    ]


def applied(old: str, changes: list[Edit], start: int = 0, end: int | None = None) -> str:
    """A stretch of the old text, after these changes within it."""
    parts = []
    for edit in changes:
        parts += [old[start : edit.start], edit.text]
        start = edit.end
    return "".join([*parts, old[start:end]])


class _Matcher(SequenceMatcher[str]):
    steps = STEPS
    a: list[str]
    b2j: dict[str, list[int]]

    def edits(self, old: list[str], new: list[str]) -> Iterator[Edit]:
        head = _shared(old, new)
        tail = _shared(old[head:][::-1], new[head:][::-1])
        offsets = [0, *accumulate(map(len, old))][head:]
        old, new = old[head : len(old) - tail], new[head : len(new) - tail]
        self.set_seqs(old, new)
        for verb, start, end, first, last in self.get_opcodes():
            if verb != "equal":
                yield Edit(offsets[start], offsets[end], "".join(new[first:last]))

    def find_longest_match(
        self, alo: int = 0, ahi: int | None = None, blo: int = 0, bhi: int | None = None
    ) -> Match:
        cost = sum(1 + len(self.b2j.get(token, ())) for token in self.a[alo:ahi])
        if cost > self.steps:
            return Match(alo, blo, 0)
        self.steps -= cost
        return super().find_longest_match(alo, ahi, blo, bhi)


def _shared(one: list[str], other: list[str]) -> int:
    """How many items both lists start with."""
    unlike = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(unlike, min(len(one), len(other)))
