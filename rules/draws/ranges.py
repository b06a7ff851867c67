"""The results that lead to a row, as books print them: 7, 01–05, 96-00, 1 à 5, 11+."""

import re
from dataclasses import dataclass, field

DASHES = "-‐‑‒–—−"
RANGE = re.compile(
    rf"""(?: (?P<bracket>[(\[]) | (?P<word> (?-i:De|From)\s | (?:de|from)\s(?=[^:]{{3,16}}:) ) )?
    (?: (?P<at_most>≤|<=)\s? | (?P<at_least>≥|>=)\s? )?
    (?P<first>[0-9]{{1,5}})
    (?: \s{{0,3}} (?:[{DASHES}]|\.\.|…|à|a|to|(?P<either>ou|or)) \s{{0,3}}
        (?P<last>[0-9]{{1,5}}) (?!\w) (?:\s?%)?
      | (?P<more> \+ | \s(?:ou\splus|et\splus|or\smore|or\shigher)\b )
      | (?P<less> \s(?:ou\smoins|et\smoins|or\sless|or\slower)\b )
    )?
    (?(bracket)[)\]])""",
    re.VERBOSE | re.IGNORECASE,
)
# What parts a range from its text. A full stop before a digit would be a decimal point, and a
# hyphen before a small letter is that of "2-headed".
MARK = rf"\s*(?:[-=]>|[:)=→⇒]|\.(?![0-9])|[{DASHES}](?=[\sA-ZÀ-Ý]|$))"
BREAK = re.compile(rf"{MARK}\s*|\s+|$")


@dataclass(frozen=True)
class Range:
    low: int
    high: int
    or_less: bool = False
    or_more: bool = False
    dashed: bool = field(default=False, compare=False)
    """Written "6-", which is "6 or less" unless the other rows are written so too."""

    @property
    def is_wide(self) -> bool:
        """Whether it is more than a number, which could be anything."""
        return self.low != self.high or self.or_less or self.or_more

    def follows(self, other: "Range") -> bool:
        """On a d66, 21 follows 16."""
        return self.low == other.high + 1 or (other.high % 10 == 6 and self.low == other.high + 5)


def split_range(line: str, *, first: bool = False) -> tuple[Range, str] | None:
    """The range that opens a line, and the rest. 00 is a hundred, unless it opens the table."""
    written = RANGE.match(line)
    if not written or not (gap := BREAK.match(line, written.end())):
        return None
    if written["last"]:
        low, high = int(written["first"]), _face(written["last"])
    else:
        low = high = int(written["first"]) if first else _face(written["first"])
    if (written["word"] and not written["last"]) or (written["either"] and high != low + 1):
        return None
    found = Range(
        low,
        high,
        or_less=bool(written["less"] or written["at_most"]),
        or_more=bool(written["more"] or written["at_least"]),
        dashed=low == high and gap[0].rstrip() in tuple(DASHES),
    )
    return found, line[gap.end() :]


def range_of(cell: str, *, first: bool = False) -> Range | None:
    """The range of a cell that holds nothing else."""
    found = split_range(cell.strip(), first=first)
    return found[0] if found and not found[1] else None


def _face(digits: str) -> int:
    return int(digits) or int("1" + digits)
