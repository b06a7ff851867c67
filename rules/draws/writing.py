"""A table from a book, written again as Markdown with the same rows and chances."""

import re
from collections.abc import Sequence

from rules.draws import markdown
from rules.draws.chances import throws
from rules.draws.columns import WEIGHT_WORDS
from rules.draws.listing import Listing
from rules.draws.rows import find_rows, read, weights_of

# Two bars mark a secret.
LONE_BAR = re.compile(r"(?<![|\\])\|(?!\|)")


def as_markdown(text: str, *, roll: str = "Roll", result: str = "Result") -> str:
    """`roll` and `result` head the columns that the text leaves unnamed. It refuses as `read`."""
    read(text)
    if markdown.has_table(lines := text.splitlines()) and any(map(markdown.is_rule, lines)):
        return text.strip()
    listing = find_rows(text)
    width = max(len(listing.header), *(len(item.cells) for item in listing.items), 1)
    grid = [listing.header or [result], *(item.cells for item in listing.items)]
    grid = [[*cells, *[""] * (width - len(cells))] for cells in grid]
    if listing.ranges or not any(cell.lower() in WEIGHT_WORDS for cell in listing.header):
        first = _first_column(listing, roll)
        grid = [[cell, *cells] for cell, cells in zip(first, grid, strict=True)]
    grid.insert(1, ["---"] * len(grid[0]))
    return "\n\n".join([*listing.above, "\n".join(map(_line, grid)), *listing.below])


def _first_column(listing: Listing, roll: str) -> list[str]:
    if listing.ranges:
        return [listing.die or roll, *_ranges(listing)]
    if listing.die and weights_of(listing):
        return [listing.die, *map(str, throws(listing.die))]
    return [f"d{len(listing.items)}", *(str(face + 1) for face in range(len(listing.items)))]


def _ranges(listing: Listing) -> list[str]:
    ranges = [written for _, written in listing.ranges]
    lone_dash = ranges[0].dashed and sum(written.dashed for written in ranges) == 1
    cells = []
    for written in ranges:
        if written.or_less or (lone_dash and written.dashed):
            cells.append(f"≤{written.high}")
        elif written.or_more:
            cells.append(f"{written.low}+")
        else:
            cells.append(f"{written.low}–{written.high}" if written.is_wide else str(written.low))
    return cells


def _line(cells: Sequence[str]) -> str:
    escaped = (LONE_BAR.sub(r"\\|", " ".join(cell.split())) for cell in cells)
    return f"| {' | '.join(escaped)} |"
