"""A table whose cells are parted by bars, tabs, semicolons or commas."""

import csv
import re
from itertools import pairwise

from rules.draws import markdown
from rules.draws.chances import DIE, die_in
from rules.draws.listing import Item, Listing
from rules.draws.ranges import range_of, split_range
from rules.errors import RuleError

WEIGHT_WORDS = ("weight", "poids")
HEADER_WORDS = ("name", "nom", "result", "résultat", "text", "texte", "description", *WEIGHT_WORDS)
ROLL_WORDS = ("dé", "dés", "die", "dice", "jet", "roll", "tirage", "range", "plage")


def names_a_roll(cell: str) -> bool:
    """Whether a header stands above ranges: "d100", "Jet (2d6)", "Roll"."""
    words = re.findall(r"\w+", DIE.sub("", cell[:100]).lower())
    return bool(words or die_in(cell[:100])) and all(word in ROLL_WORDS for word in words)


def read_columns(lines: list[str]) -> Listing | None:
    """None if the lines have no columns."""
    if markdown.has_table(lines):
        return _markdown_table(lines)
    for separator in "\t;,|":
        rows = _records(lines, separator)
        wide = [row for row in rows if len(row.cells) > 1]
        if wide and _is_header(wide[0].cells):
            start = rows.index(wide[0])
            return _listing(lines[: wide[0].line - 1], wide[0].cells, rows[start + 1 :])
        # A numbered list has commas too, as in "2 – 1,000 coins".
        listed = [row for row in rows if not row.cells[1:] and split_range(row.cells[0])]
        rivals = len(listed) if separator == "," else 0
        if 2 * sum(bool(range_of(row.cells[0])) for row in wide) > len(wide) + rivals:
            return _ranges_first(lines, rows, wide[0])
    return None


def _records(lines: list[str], separator: str) -> list[Item]:
    if not any(separator in line for line in lines):
        return []
    quoted = separator != "\t" or any('\t"' in line and line.count('"') % 2 for line in lines)
    reader = csv.reader(
        (line + "\n" for line in lines),
        delimiter=separator,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=True,
    )
    rows, line = [], 1
    try:
        for cells in reader:
            while cells and not cells[-1].strip():
                cells.pop()
            if cells:
                rows.append(Item(line, [markdown.plain(cell) for cell in cells]))
            line = reader.line_num + 1
    except csv.Error:
        return []
    return rows


def _is_header(cells: list[str]) -> bool:
    known = [cell.lower() in HEADER_WORDS for cell in cells]
    return names_a_roll(cells[0]) or known[0] or (any(known) and not range_of(cells[0]))


def _ranges_first(lines: list[str], rows: list[Item], first_wide: Item) -> Listing:
    start = next(place for place, row in enumerate(rows) if range_of(row.cells[0]))
    header = rows[start - 1] if start and first_wide.line < rows[start].line else None
    above = lines[: (header or rows[start]).line - 1]
    return _listing(above, header.cells if header else [], rows[start:])


def _markdown_table(lines: list[str]) -> Listing:
    barred = [(number, line) for number, line in enumerate(lines, 1) if "|" in line]
    rows = [Item(n, markdown.cells(line)) for n, line in barred if not markdown.is_rule(line)]
    rows = [row for row in rows if any(row.cells)]
    if not rows:
        return Listing([])
    first = rows[0]
    ruled = any(map(markdown.is_rule, lines[first.line : first.line + 1]))
    if (ruled and not range_of(first.cells[0])) or _is_header(first.cells):
        return _listing(lines[: first.line - 1], first.cells, rows[1:])
    return _listing(lines[: first.line - 1], [], rows)


def _listing(above: list[str], header: list[str], rows: list[Item]) -> Listing:
    above = [line.strip() for line in above if line.strip()]
    rows = [row for row in rows if row.cells != header]
    header, rows = _one_under_the_other(header, rows)
    place = _range_column(header, rows)
    naming = [*header[place or 0 :][:1], *reversed(above)]
    die = next(filter(None, map(die_in, naming)), None)
    if place is None:
        return Listing(rows, above, header, die)
    return Listing(with_ranges(rows, place), above, header[:place] + header[place + 1 :], die)


def _one_under_the_other(header: list[str], rows: list[Item]) -> tuple[list[str], list[Item]]:
    """To save room, a book prints the halves of a table side by side, each under its header."""
    width = _block_width(header, rows)
    if not width:
        return header, rows
    blocks = [
        Item(row.line, row.cells[start : start + width])
        for start in range(0, min(len(header or rows[0].cells), 10 * width), width)
        for row in rows
    ]
    return header[:width], [block for block in blocks if any(block.cells)]


def _block_width(header: list[str], rows: list[Item]) -> int:
    """Where the header starts again, or with none, where the first column's ranges go on."""
    if header:
        width = header.index(header[0], 1) if header[0] in header[1:] else 0
        return width if width and header == header[:width] * (len(header) // width) else 0
    last = range_of(rows[-1].cells[0]) if len(rows) > 1 and rows[-1].cells else None
    if not last:
        return 0
    for width, cell in enumerate(rows[0].cells[2:-1], 2):
        if (found := range_of(cell)) and found.follows(last):
            return width if _go_on(rows, width) else 0
    return 0


def _go_on(rows: list[Item], place: int) -> bool:
    """Whether a column holds ranges that follow one another, rather than values."""
    ranges = [range_of(row.cells[place]) for row in rows if row.cells[place:]]
    return all(earlier and later and later.follows(earlier) for earlier, later in pairwise(ranges))


def _range_column(header: list[str], rows: list[Item]) -> int | None:
    named = (place for place, cell in enumerate(header) if names_a_roll(cell))
    for place in (0, *named):
        filled = [row.cells[place] for row in rows if any(row.cells[place : place + 1])]
        found = sum(bool(range_of(cell)) for cell in filled)
        announced = bool(header) and names_a_roll(header[place])
        is_weight = bool(header) and header[place].lower() in WEIGHT_WORDS
        if found and not is_weight and (announced or 2 * found >= len(filled)):
            return place
    return None


def with_ranges(rows: list[Item], place: int) -> list[Item]:
    """Takes the cell at `place` as each row's range. A row with none runs on from the last."""
    items: list[Item] = []
    for row in rows:
        cell = "".join(row.cells[place : place + 1])
        rest = row.cells[:place] + row.cells[place + 1 :]
        if found := range_of(cell, first=not items):
            items.append(Item(row.line, rest, found))
        elif (cell or "".join(rest[:1])).lower() == "total":
            continue
        elif items and not cell:
            items[-1].run_on(rest)
        elif items and not rest:
            items[-1].run_on([""] * (len(items[-1].cells) - 1) + [cell])
        else:
            raise RuleError("draw_bad_range", line=row.line, value=cell[:40])
    return items
