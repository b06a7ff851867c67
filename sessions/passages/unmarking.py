"""Takes the marks off the passages that a reader gets, and leaves Markdown that reads as meant."""

import re
from collections.abc import Callable, Iterator, Sequence

from sessions.passages.cutting import CALLOUT, Passage, terms_spans

_BLOCK_START = re.compile(r"(?:[ \t]*(?:>|(?:[-*+|]|\d{1,9}[.)]|#{1,6}) ))*[ \t]*")
_REST_OF_LINE = re.compile(r"[ \t]*\n")
_NO_TEXT = re.compile(r"[ \t>]*(?:```|~~~|---|\*\*\*)")

Signs = Callable[[Passage], tuple[str, str]]
"""What to write where a passage's words start, and where they end."""
Edit = tuple[int, int, str]


def unmarked(text: str, passages: Sequence[Passage], signs: Signs) -> str:
    edits = [edit for one in passages for edit in _edits(text, one, *signs(one))]
    parts: list[str] = []
    at = 0
    for start, end, words in sorted(edits, key=lambda edit: edit[:2]):
        parts += text[at:start], words
        at = max(at, end)
    return "".join(parts) + text[at:]


def _edits(text: str, passage: Passage, opening: str, closing: str) -> Iterator[Edit]:
    start, end = passage.inner_start, passage.inner_end
    if passage.notation == CALLOUT:
        yield max(text.find("[", passage.start, start), passage.start), start, opening
        if not passage.author:
            yield from ((*span, "") for span in terms_spans(text, passage))
    else:
        starts_line = not _line_before(text, passage.start).strip()
        if starts_line and (rest := _REST_OF_LINE.match(text, start, end)):
            start = rest.end()
        yield passage.start, start, ""
        if starts_line and (block := _BLOCK_START.match(text, start, end)):
            start = block.end()
        yield start, start, opening + "\n" * bool(opening and _NO_TEXT.match(text, start))
        if not (indent := _line_before(text, end)).strip():
            end = max(start, end - len(indent) - 1)
        yield end, passage.end, ""
    line = _line_before(text, end)
    if _NO_TEXT.match(line):
        yield end, end, closing and f"\n{closing}"
    else:
        end = max(start, end - 2) if line.endswith(" |") else end
        yield end, end, closing


def _line_before(text: str, at: int) -> str:
    return text[text.rfind("\n", 0, at) + 1 : at]
