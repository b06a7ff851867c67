"""Finds the secret passages of a source. Marks count everywhere, and a doubt hides."""

import re
from collections.abc import Collection
from dataclasses import dataclass

import msgspec

from campaigns import limits
from sessions.passages.empty_cells import rows_without_secrets
from sessions.passages.facing import may_be_a_pair, opens_a_word
from sessions.passages.long_texts import remembered

CALLOUT = "callout"
DEEPEST_QUOTE = 10
TWO_WAY = {"||": "bars", "%%": "percent"}
CLOSERS = {"bars": "||", "percent": "%%", "html": "-->"}

# Keyboards that correct as one types turn `--` into a dash, and put a space before a `!`.
MARK = re.compile(
    r"""(?P<run> \|{2,} | %{2,} )
      | (?P<escaped> \\\|\\\| )
      | (?P<comment> <!(?:--|[–—]) )
      | (?P<comment_end> (?:--|[–—])> )
      | (?P<callout> \[ [^\S\n]? ! [^\S\n]* (?:secr[eè]te?|gm|mj)s?
                     (?: [^\w\]\n] [^\]\n]{0,100} )? \] [+-]? )""",
    re.IGNORECASE | re.VERBOSE,
)
TERMS = re.compile(r"[ \t]?\{([^}\n]*)\}?")
_CONTAINERS = re.compile(r"(?:\s|>|[-*+](?=\s)|\d{1,9}[.)](?=\s))*")
_QUOTES = re.compile(r"[\s>]*")
_NEW_BLOCK = re.compile(r"(?:#{1,6}|[-*+]|\d{1,9}[.)])[ \t]+\S")

Span = tuple[int, int]


class Passage(msgspec.Struct, frozen=True, kw_only=True):
    """A part of a source with its own readers. `start` and `end` take in its marks."""

    id: str
    notation: str
    start: int
    inner_start: int
    inner_end: int
    end: int
    parent: str = ""
    title: str = ""
    terms: str = ""
    """What a callout's title holds in braces, which its readers never get."""
    author: str = ""
    """The player who wrote it, and so reads it."""

    @property
    def unclosed(self) -> bool:
        return self.notation != CALLOUT and self.inner_end == self.end


@dataclass
class _Found:
    id: str
    notation: str
    parent: str
    start: int
    inner_start: int
    inner_end: int
    end: int


@remembered
def cut(text: str) -> tuple[Passage, ...]:
    """In the order in which they open. Their ids are their ranks, until `matching` names them."""
    found = _Cutter(text).cut()
    if misread := {at for sign in TWO_WAY for at in _misread(text, found, sign)}:
        found = _Cutter(text, misread).cut()
    return tuple(_passage(text, one) for one in found)


def _misread(text: str, found: list[_Found], sign: str) -> list[int]:
    """After a forgotten closing mark, each later one is read backwards, and the last is left over.

    Returns the marks that were taken to close a passage, and may rather open one.
    """
    alike = [one for one in found if text.startswith(sign, one.start)]
    left_over = next((one for one in alike if one.inner_end == one.end), None)
    misread: list[int] = []
    if left_over is None:
        return misread
    later, around = left_over.start, left_over.parent
    for one in reversed([one for one in alike if one.end <= later and one.parent == around]):
        neater = "\n" not in text[one.start : one.end] and "\n" in text[one.end : later]
        if neater or not may_be_a_pair(text, one.inner_end, later):
            break
        misread.append(one.inner_end)
        later = one.start
    return misread


def title_line(text: str, start: int, end: int) -> str:
    return text[start : min(end, _line_end(text, start))]


def terms_spans(text: str, passage: Passage) -> list[Span]:
    if passage.notation != CALLOUT:
        return []
    end = min(passage.end, _line_end(text, passage.inner_start))
    return [terms.span() for terms in TERMS.finditer(text, passage.inner_start, end)]


def _passage(text: str, found: _Found) -> Passage:
    line = title_line(text, found.inner_start, found.end) if found.notation == CALLOUT else ""
    terms = " ".join(one.strip() for one in TERMS.findall(line))
    return Passage(**vars(found), title=TERMS.sub("", line).strip(), terms=terms)


def _line_start(text: str, at: int) -> int:
    return text.rfind("\n", 0, at) + 1


def _line_end(text: str, at: int) -> int:
    end = text.find("\n", at)
    return len(text) if end < 0 else end


def _length(pattern: re.Pattern[str], text: str) -> int:
    return found.end() if (found := pattern.match(text)) else 0


class _Cutter:
    def __init__(self, text: str, openers: Collection[int] = ()) -> None:
        self.text = text
        self.openers = openers
        """Where the marks stand that close nothing, however they look."""
        self.found: list[_Found] = []
        self.open: list[_Found] = []
        self.quote_ends: dict[int, int] = {}
        """The latest at each depth, so that a long quote is not read again for each callout."""

    def cut(self) -> list[_Found]:
        full_rows = set(rows_without_secrets(self.text))
        for mark in MARK.finditer(self.text):
            if mark[0][0] != "|" or _line_start(self.text, mark.start()) not in full_rows:
                self._read(mark)
            if len(self.found) > limits.PASSAGES:
                self.open[-1].end = self.open[-1].inner_end = len(self.text)
                break
        while self.open:
            self._pop()
        return self.found

    def _read(self, mark: re.Match[str]) -> None:
        start, end = mark.span()
        while self.open and self.open[-1].notation == CALLOUT and self.open[-1].end <= start:
            self._pop()
        if mark["callout"]:
            self._callout(start, end)
        elif mark["comment"]:
            self._push("html", start, end, len(self.text))
        elif mark["comment_end"]:
            self._comment_end(start, end)
        elif mark["escaped"]:
            self._escaped_bars(start, end)
        else:
            self._run(TWO_WAY[mark[0][:2]], start, end)

    def _comment_end(self, start: int, end: int) -> None:
        """Within a comment that was typed with hyphens, a dash and a `>` are an arrow."""
        hyphens = self.open and self.text.startswith("<!--", self.open[-1].start)
        if self.text[start] == "-" or not hyphens:
            self._close("html", start, end)

    def _escaped_bars(self, start: int, end: int) -> None:
        """Editors of tables escape every bar that is typed in a cell."""
        in_a_row = self.text[_line_start(self.text, start) : start].lstrip("> \t").startswith("|")
        if in_a_row and (
            opens_a_word(self.text, start, end) or not self._close("bars", start, end)
        ):
            self._push("bars", start, end, len(self.text))

    def _run(self, notation: str, start: int, end: int) -> None:
        """In `|||a|||` the outer bars are a table's, and `||||` closes one and opens the next."""
        opens = start in self.openers or opens_a_word(self.text, start, end)
        if not opens and self._close(notation, start, start + 2):
            start += 2
        if end - start >= 2:
            self._push(notation, end - 2, end, len(self.text))

    def _close(self, notation: str, start: int, end: int) -> bool:
        depth = len(self.open)
        while depth and self.open[depth - 1].notation == CALLOUT:
            depth -= 1
        if not depth or self.open[depth - 1].notation != notation:
            return False
        if depth < len(self.open) and not self._leaves(self.open[depth], start, end):
            return False
        for callout in self.open[depth:]:
            callout.end = callout.inner_end = start - (self.text[start - 1] == "\n")
        del self.open[depth:]
        self.open[-1].inner_end, self.open[-1].end = start, end
        self._pop()
        return True

    def _leaves(self, callout: _Found, start: int, end: int) -> bool:
        """Whether a mark ends a comment around the callout, and opens none within it."""
        alone = not self.text[_line_start(self.text, start) : start].strip()
        return alone or not self.text[end : callout.end].strip()

    def _callout(self, start: int, end: int) -> None:
        line = _line_start(self.text, start)
        before = self.text[line:start]
        if self.open and self.open[-1].inner_start > line:
            before = self.text[self.open[-1].inner_start : start]
        containers = before.rstrip("*_\\").rstrip()
        if containers.endswith(">") and _length(_CONTAINERS, containers) == len(containers):
            quote = self.text.rindex(">", 0, start)
            self._push(CALLOUT, quote, end, self._quote_end(end, before.count(">"), quote - line))
        elif before.lstrip().startswith("|") and not before.lstrip().startswith("||"):
            start -= len(before) - len(before.rstrip("> "))
            self._push(CALLOUT, start, end, _line_end(self.text, end))
        else:
            self._push(CALLOUT, start, end, self._quote_end(end, 0, 0))

    def _quote_end(self, at: int, depth: int, column: int) -> int:
        depth = min(depth, DEEPEST_QUOTE)
        if at > self.quote_ends.get(depth, -1):
            self.quote_ends[depth] = self._read_quote(at, depth, column)
        return self.quote_ends[depth]

    def _read_quote(self, at: int, depth: int, column: int) -> int:
        """Markdown lets a paragraph run on without its `>`. At depth 0, the paragraph's end."""
        text, end, runs_on = self.text, _line_end(self.text, at), True
        while end < len(text):
            line = text[end + 1 : _line_end(text, end + 1)]
            indent = _length(_QUOTES, line)
            quotes, words = line.count(">", 0, indent), line[indent:]
            if 0 < quotes <= depth and words.startswith("[") and MARK.match(words):
                break
            # A no-break space is text to Markdown, and an indented item belongs to what is above.
            written = bool(line.strip("> \t\r"))
            new_block = depth and indent <= column and _NEW_BLOCK.match(words)
            lazy = runs_on and written and not new_block
            if quotes < max(depth, 1) and not lazy:
                break
            end, runs_on = end + 1 + len(line), written
        return end

    def _push(self, notation: str, start: int, inner_start: int, end: int) -> None:
        parent = self.open[-1].id if self.open else ""
        found = _Found(str(len(self.found)), notation, parent, start, inner_start, end, end)
        self.found.append(found)
        self.open.append(found)

    def _pop(self) -> None:
        """A callout lasts as long as whatever was opened in it."""
        last = self.open.pop()
        if self.open and self.open[-1].end < last.end:
            self.open[-1].end = self.open[-1].inner_end = last.end
