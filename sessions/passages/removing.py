"""Takes passages out of a source, and with them whatever would show that something is missing."""

import re
from array import array
from bisect import bisect_left
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from sessions.passages.cutting import CALLOUT, TERMS, Passage, Span, terms_spans, title_line
from sessions.passages.long_texts import remembered
from sessions.passages.renumbering import new_numbers

GAP = "\0"
"""Stands where a passage was while its surroundings are tidied. No stored text holds it."""

_BULLET = r"(?:[-*+]|\d{1,9}[.)]|#{1,6})[ \t]+(?:\[[ xX]\] )?"
_SPACE = r"[ \t\xa0\u202f]"
_BLANK = r"[ \t>]{0,40}\n"
_JOIN = rf"\0({_SPACE}*\0)"
_PAIRS = (
    r"(\*{1,3}|_{1,3}|~~|==|`|\")\0(\1)",
    r"(\( ?)\0( ?\))",
    rf"([«“]{_SPACE}?)\0({_SPACE}?[»”])",
    r"(!?\[\[)\0(\]\])",
    r"(!?\[)\0(\]\([^)\s]{0,500}\))",
    _JOIN,
)
# Each drops what its groups match, in this order.
_TIDYING = [
    re.compile(rule, re.MULTILINE)
    for rule in (
        _JOIN,
        *_PAIRS,
        *_PAIRS,
        # A list item, a heading or a table's row that has nothing left.
        rf"^([ \t>]*(?:{_BULLET})?)\0([ \t.]*)$",
        r"^([ \t>]*\|[ \t|]*)\0([ \t|\0]*)$(?!\n[ \t>]*\|?[ :]*-+[ :]*\|)",
        # The lines themselves, and the blank ones that set them apart.
        r"^\0((?:\n\0$)+)",
        r"^([ \t]*>[ \t>]*\n)\0$(?!\n[ \t]*>)",
        r"(?<![\s\0])(\s*+\0[\s\0]*+)\Z",
        rf"(?:\A|^{_BLANK})((?:\0\n(?:{_BLANK})*)+)",
        r"^(\0\n)",
        # The spaces and the punctuation around a few words.
        r"(?:^|[.!?…] )\0(\.(?!\.))",
        r"(, ?)\0(?=[,.])",
        rf"({_SPACE})\0(?={_SPACE}|[.,)\]…]|[*_]+(?!\w)|$)",
        r"(?:^|[(\[]|(?<!\S)[*_]{1,3})\0([ \t]+)",
    )
]


@dataclass(frozen=True)
class Remains:
    text: str
    origins: Sequence[int]
    """Where each of its characters stood in the source."""

    def offset(self, in_source: int) -> int:
        return bisect_left(self.origins, in_source)

    def holds(self, in_source: int) -> bool:
        return self.offset(in_source) < self.offset(in_source + 1)


def without(text: str, spans: Iterable[Span]) -> Remains:
    if not (ordered := tuple(sorted(spans))):
        return Remains(text, range(len(text)))
    return _tidied(text, ordered)


@remembered
def _tidied(text: str, ordered: Sequence[Span]) -> Remains:
    left = _drop(Remains(text, range(len(text))), ordered, GAP)
    for rule in _TIDYING:
        groups = range(1, rule.groups + 1)
        if found := [match.span(n) for match in rule.finditer(left.text) for n in groups]:
            left = _drop(left, found)
    left = _renumbered(text, _drop(left, [gap.span() for gap in re.finditer(GAP, left.text)]))
    return Remains(left.text, array("I", left.origins))  # A ninth of a list's memory.


def _renumbered(source: str, left: Remains) -> Remains:
    if not (numbers := list(new_numbers(source, left.holds))):
        return left
    letters, spare = list(left.text), []
    for start, end, number in numbers:
        first, last = left.offset(start), left.offset(end)
        letters[first:last] = number.rjust(last - first)
        spare.append((first, last - len(number)))
    return _drop(Remains("".join(letters), left.origins), spare)


def _drop(remains: Remains, spans: Sequence[Span], leaving: str = "") -> Remains:
    parts: list[str] = []
    origins: list[int] = []
    at = 0
    for start, end in spans:
        if start >= at:
            parts += remains.text[at:start], leaving
            origins += remains.origins[at : start + len(leaving)]
        at = max(at, end)
    return Remains("".join(parts) + remains.text[at:], [*origins, *remains.origins[at:]])


def readable(passages: Iterable[Passage], granted: Collection[str], reader: str) -> list[Passage]:
    """Those that were granted to the reader or are their own, inside none that is neither."""
    found: dict[str, Passage] = {}
    for one in passages:
        if (one.id in granted or one.author == reader) and (not one.parent or one.parent in found):
            found[one.id] = one
    return list(found.values())


def withheld(text: str, passages: Sequence[Passage], known: Sequence[Passage]) -> list[Span]:
    """The other passages, and the terms of those that the GM wrote."""
    ids = {one.id for one in known}
    terms = [span for one in known if not one.author for span in terms_spans(text, one)]
    return [*terms, *((one.start, one.end) for one in passages if one.id not in ids)]


def as_known(
    text: str, passages: Sequence[Passage], known: Sequence[Passage]
) -> tuple[str, tuple[Passage, ...]]:
    """The source of someone who reads only the `known` passages, and where these stand in it."""
    left = without(text, withheld(text, passages, known))
    return left.text, tuple(_moved(one, left) for one in known)


def _moved(passage: Passage, left: Remains) -> Passage:
    edges = passage.start, passage.inner_start, passage.inner_end, passage.end
    start, inner_start, inner_end, end = map(left.offset, edges)
    title = ""
    if passage.notation == CALLOUT:
        inner_end = end = start + len(left.text[start:end].rstrip("\n"))
        title = title_line(left.text, inner_start, end)
    placed = replace(passage, start=start, inner_start=inner_start, inner_end=inner_end, end=end)
    return replace(placed, title=TERMS.sub("", title).strip(), terms="")
