"""Finds the secret passages of a source. Marks count everywhere, and a doubt hides."""

import re
from dataclasses import dataclass

import msgspec

from campaigns import limits

CALLOUT = "callout"
DEEPEST_QUOTE = 10
OPENERS = {"||": "bars", "%%": "percent", "<!--": "html"}
CLOSERS = {"bars": "||", "percent": "%%", "html": "-->"}

MARK = re.compile(
    r"\|{2,}|%{2,}|<!--|-->|\[![ \t]*(?:secret|gm|mj)s?[ \t]*(?:\|[^\]\n]{0,100})?\][+-]?",
    re.IGNORECASE,
)
TERMS = re.compile(r"[ \t]?\{([^}\n]*)\}?")
_CONTAINERS = re.compile(r"(?:\s|>|[-*+](?=\s)|\d{1,9}[.)](?=\s))*")
_QUOTES = re.compile(r"[\s>]*")
_WORD_START = re.compile(r"""[*_`"(!]{0,4}(?:[^\W_]|[\[«“])""")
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


def cut(text: str) -> tuple[Passage, ...]:
    """In the order in which they open. Their ids are their ranks, until `matching` names them."""
    cutter = _Cutter(text)
    for mark in MARK.finditer(text):
        cutter.read(mark)
        if len(cutter.found) > limits.PASSAGES:
            cutter.hide_the_rest()
            break
    return tuple(_passage(text, found) for found in cutter.finish())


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
    def __init__(self, text: str) -> None:
        self.text = text
        self.found: list[_Found] = []
        self.open: list[_Found] = []
        self.quote_ends: dict[int, int] = {}
        """The latest at each depth, so that a long quote is not read again for each callout."""

    def read(self, mark: re.Match[str]) -> None:
        start, end = mark.span()
        while self.open and self.open[-1].notation == CALLOUT and self.open[-1].end <= start:
            self._pop()
        if mark[0].startswith("["):
            self._callout(start, end)
        elif mark[0] == "-->":
            self._close("html", start, end)
        elif mark[0] == "<!--":
            self._push("html", start, end, len(self.text))
        else:
            self._run(mark[0][:2], start, end)

    def _run(self, sign: str, start: int, end: int) -> None:
        """In `|||a|||` the outer bars are a table's, and `||||` closes one and opens the next."""
        if not self._opens_a_word(start, end) and self._close(OPENERS[sign], start, start + 2):
            start += 2
        if end - start >= 2:
            self._push(OPENERS[sign], end - 2, end, len(self.text))

    def _opens_a_word(self, start: int, end: int) -> bool:
        """Read as a closing mark, it would lay bare what its writer meant to hide."""
        return self.text[start - 1 : start].isspace() and bool(_WORD_START.match(self.text, end))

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
        if before.rstrip().endswith(">") and _length(_CONTAINERS, before) == len(before):
            quote = self.text.rindex(">", 0, start)
            self._push(CALLOUT, quote, end, self._quote_end(end, before.count(">")))
        elif before.lstrip().startswith("|") and not before.lstrip().startswith("||"):
            start -= len(before) - len(before.rstrip("> "))
            self._push(CALLOUT, start, end, _line_end(self.text, end))
        else:
            self._push(CALLOUT, start, end, self._quote_end(end, 0))

    def _quote_end(self, at: int, depth: int) -> int:
        depth = min(depth, DEEPEST_QUOTE)
        if at > self.quote_ends.get(depth, -1):
            self.quote_ends[depth] = self._read_quote(at, depth)
        return self.quote_ends[depth]

    def _read_quote(self, at: int, depth: int) -> int:
        """Markdown lets a paragraph run on without its `>`. At depth 0, the paragraph's end."""
        text, end, runs_on = self.text, _line_end(self.text, at), True
        while end < len(text):
            line = text[end + 1 : _line_end(text, end + 1)]
            indent = _length(_QUOTES, line)
            quotes, words = line.count(">", 0, indent), line[indent:]
            if 0 < quotes <= depth and words.startswith("[") and MARK.match(words):
                break
            lazy = runs_on and words and not (depth and _NEW_BLOCK.match(words))
            if quotes < max(depth, 1) and not lazy:
                break
            end, runs_on = end + 1 + len(line), bool(words)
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

    def hide_the_rest(self) -> None:
        self.open[-1].end = self.open[-1].inner_end = len(self.text)

    def finish(self) -> list[_Found]:
        while self.open:
            self._pop()
        return self.found
