"""Telling a row that opens with a quantity, "4 – 50 gold pieces", from the range 4 to 50."""

import re

from rules.draws.ranges import DASHES, MARK, split_range

SPACED = re.compile(
    rf"""(?P<first>[0-9]{{1,5}}) [ ] (?P<joint>[{DASHES}aAÀ]) [ ]
    (?P<last>[0-9]{{1,5}}) (?![0-9]|{MARK}|$) [ ]? (?P<next>.)""",
    re.VERBOSE,
)
BEFORE_WORDS = re.compile(rf"[0-9{DASHES}]{{1,11}} ([{DASHES}aAÀ]) (?![0-9]+\b)")


def set_quantities_apart(lines: list[str]) -> list[str]:
    """Puts a colon after a row's number, where the other rows show that no range follows it."""
    matches = [SPACED.match(line) for line in lines]
    spaced = [found for found in matches if found]
    lows = {found[0].low for found in map(split_range, lines) if found}
    if any(_is_surely_a_range(found, lows) for found in spaced):
        return lines
    joints = {found[1] for found in map(BEFORE_WORDS.match, lines) if found}
    joints |= {found["joint"] for found in spaced if _is_surely_a_quantity(found, lows)}
    return [
        _with_colon(found) if found and found["joint"] in joints else line
        for line, found in zip(lines, matches, strict=True)
    ]


def _is_surely_a_range(found: re.Match[str], lows: set[int]) -> bool:
    return int(found["last"]) + 1 in lows and int(found["first"]) + 1 not in lows


def _is_surely_a_quantity(found: re.Match[str], lows: set[int]) -> bool:
    return found["next"].islower() and (found["joint"].isupper() or int(found["first"]) + 1 in lows)


def _with_colon(found: re.Match[str]) -> str:
    start = found.start("last" if found["joint"] in DASHES else "joint")
    return f"{found['first']}: {found.string[start:]}"
