"""From a text to its rows, each with its exact chance."""

import re
import unicodedata
from dataclasses import dataclass
from fractions import Fraction

from rules.arguments import instance
from rules.draws.chances import throws, weights
from rules.draws.columns import HEADER_WORDS, WEIGHT_WORDS, read_columns
from rules.draws.listing import Item, Listing, is_dash
from rules.draws.lists import read_list
from rules.draws.percentages import percentages_as_ranges
from rules.errors import RuleError

MAX_ROWS = 1_000
MAX_LINES = 20_000
MAX_LENGTH = 1_000_000

# A code fence, or the mark of a quotation.
WRAPPING = re.compile(r"^(?:```.*|(?:>(?!=) ?)+)")
# A soft hyphen shows only where it cuts a word.
INVISIBLE = re.compile(r"\ufeff|\xad(?=\S)")


@dataclass(frozen=True)
class Row:
    text: str
    """Its cells, joined by a dash. Empty for a row where nothing happens."""
    chance: Fraction
    line: int


def read(text: str) -> tuple[Row, ...]:
    """The rows of a table or a list. Their chances add up to 1."""
    listing = find_rows(instance(text, str, "text"))
    if len(listing.items) > MAX_ROWS:
        raise RuleError("draw_too_many_rows", limit=MAX_ROWS)
    header = [cell.lower() for cell in listing.header]
    place = next((header.index(word) for word in WEIGHT_WORDS if word in header), None)
    counts = weights_of(listing) or [_weight(item, place) for item in listing.items]
    if not (total := sum(counts)):
        raise RuleError("draw_empty")
    return tuple(
        Row(_text(item, place), Fraction(count, total), item.line)
        for item, count in zip(listing.items, counts, strict=True)
    )


def find_rows(text: str) -> Listing:
    if len(text) > MAX_LENGTH:
        raise RuleError("draw_too_long", limit=MAX_LENGTH)
    clean = INVISIBLE.sub("", unicodedata.normalize("NFC", text))
    lines = re.split(r"\r\n?|[\n\f\v\u2028]", clean.rstrip(), maxsplit=MAX_LINES)
    if len(lines) > MAX_LINES:
        raise RuleError("draw_too_many_lines", limit=MAX_LINES)
    lines = [WRAPPING.sub("", line) for line in lines]
    listing = read_columns(lines)
    if listing is None:
        _refuse_lost_columns(lines)
    return percentages_as_ranges(listing or read_list(lines))


def weights_of(listing: Listing) -> list[int] | None:
    """By the rows' ranges, or else by a die that has one result for each row."""
    if listing.ranges:
        return weights(listing.ranges, listing.die)
    counts = list(throws(listing.die).values()) if listing.die else None
    return counts if counts and len(counts) == len(listing.items) else None


def _refuse_lost_columns(lines: list[str]) -> None:
    """Copied from a PDF, a table keeps only spaces between its cells."""
    for number, line in enumerate(lines[:5], 1):
        words = line.lower().split()
        if len(words) > 1 and all(word in HEADER_WORDS for word in words):
            raise RuleError("draw_lost_columns", line=number)


def _weight(item: Item, place: int | None) -> int:
    cell = "" if place is None else "".join(item.cells[place : place + 1])
    if is_dash(cell):
        return 0
    if not re.fullmatch(r"[0-9]{0,6}", cell):
        raise RuleError("draw_bad_weight", line=item.line, value=cell[:40])
    return int(cell or 1)


def _text(item: Item, weight_place: int | None) -> str:
    cells = (cell for place, cell in enumerate(item.cells) if place != weight_place)
    return " — ".join(" ".join(cell.split()) for cell in cells if cell and not is_dash(cell))
