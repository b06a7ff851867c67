"""The little of Markdown that a table needs: its bars, its rules and its emphasis."""

import re

RULE = re.compile(r"[-=_*:|+\s]+")
# A bar that is escaped, or inside a [[page|label]] link, parts no cells.
BAR = re.compile(r"\\\||\[\[[^\[\]]{1,200}\]\]|(\|)")
EMPHASIS = re.compile(r"(?<![\w*\\])(\*{1,3}|_{1,3}|`)(?=[^\s*_])([^*_`]*[^\s*_`])\1(?![\w*])")
LINE_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
MARKS = frozenset("*_`<\\")
ESCAPE = re.compile(r"\\([|*_`#.+-])")


def is_rule(line: str) -> bool:
    """`---` under a title, or `|:--|--:|` under a header. `| - | - |` is an empty row."""
    drawn = any(mark in line for mark in ("--", "==", "___", "***", ":-", "-:", "|-|"))
    return drawn and bool(RULE.fullmatch(line))


def has_table(lines: list[str]) -> bool:
    bars = [line.strip() for line in lines if "|" in line]
    return any(is_rule(line) or (line.startswith("|") and line.endswith("|")) for line in bars)


def cells(line: str) -> list[str]:
    text = line.strip()
    bars = [found.start() for found in BAR.finditer(text) if found[1]]
    starts, ends = [0, *(bar + 1 for bar in bars)], [*bars, len(text)]
    parts = [text[start:end] for start, end in zip(starts, ends, strict=True)]
    return [plain(part) for part in parts[not parts[0] : len(parts) - (not parts[-1])]]


def plain(text: str) -> str:
    """Without emphasis. Links and dice stay as they were written."""
    if MARKS.isdisjoint(text):
        return text.strip()
    return ESCAPE.sub(r"\1", EMPHASIS.sub(r"\2", LINE_BREAK.sub("\n", text))).strip()
