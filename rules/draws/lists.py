"""A table written as lines: plain, bulleted, numbered, or each opening with its range."""

import re
from dataclasses import dataclass
from itertools import pairwise

from rules.draws import markdown
from rules.draws.chances import DIE, die_in, throws
from rules.draws.listing import SOFT_HYPHEN, Item, Listing
from rules.draws.quantities import set_quantities_apart
from rules.draws.ranges import Range, range_of, split_range

# Word's bullets are characters of its symbol fonts, from U+F020 on.
BULLET = re.compile(r"[-*+–—]\s+(?:\[[ xX]\]\s+)?|[•◦▪‣·●■\uf020-\uf0ff]\s*")
HEADING = re.compile(r"#{1,6}\s+")
FULL_LINE = 30
"""A shorter line did not stop for want of room."""


@dataclass(frozen=True)
class Line:
    number: int
    text: str
    bulleted: bool
    heading: bool
    bold: bool
    after_blank: bool
    indented: bool


def read_list(texts: list[str]) -> Listing:
    lines = _lines(texts)
    bullets = [line for line in lines if line.bulleted]
    starts = [(line, found[0]) for line in bullets or lines if (found := _opening(line))]
    if not bullets and _is_counting_title(starts):
        del starts[0]
    ranges = [written for _, written in starts]
    if len(starts) >= len(bullets) and _are_ranges(ranges, lines):
        start = lines.index(starts[0][0])
        last = lines.index(starts[-1][0])
        compact = last > start and not any(line.after_blank for line in lines[start + 1 : last + 1])
        end = _footnote_start(lines, last) if compact or bullets else len(lines)
        items = _ranged(lines[start:end])
        if len(ranges) > 1 and set(ranges) == {Range(1, 1)}:
            # Markdown numbers a list by itself.
            items = [Item(item.line, item.cells) for item in items]
    else:
        start = lines.index(bullets[0]) if bullets else _title_length(lines)
        end = _footnote_start(lines, lines.index(bullets[-1])) if bullets else len(lines)
        items = _unranged(lines[start:end], bulleted=bool(bullets))
    above, below = [line.text for line in lines[:start]], [line.text for line in lines[end:]]
    return Listing(items, above, die=_die(above, items), bulleted=bool(bullets), below=below)


def _is_counting_title(starts: list[tuple[Line, Range]]) -> bool:
    """In "100 tavern names", above a row 1, the number is not one that the rows lack."""
    if len(starts) < 3:
        return False
    (line, count), rows = starts[0], [written for _, written in starts[1:]]
    if count.is_wide or count.low <= 1 or rows[0].low > 1 or range_of(line.text):
        return False
    highest = max(row.high for row in rows)
    return count.low > highest + 1 or any(row.low <= count.low <= row.high for row in rows)


def _footnote_start(lines: list[Line], last_row: int) -> int:
    """The first paragraph under the last row that is plainly not the rest of it."""
    for place, (above, line) in enumerate(pairwise(lines[last_row:]), last_row + 1):
        goes_on = line.indented or line.text[:1].islower() or range_of(above.text)
        if line.after_blank and not goes_on:
            return place
    return len(lines)


def _die(above: list[str], items: list[Item]) -> str | None:
    """The nearest one. That of "1d6 a day" is for something else, if the ranges go past it."""
    highest = max((item.range.high for item in items if item.range), default=0)
    for text in reversed(above):
        if die := die_in(text):
            in_prose = DIE.split(text)[1].strip()[:1].islower() and not DIE.match(text)
            if not in_prose or highest <= max(throws(die)):
                return die
    return None


def _lines(texts: list[str]) -> list[Line]:
    lines: list[Line] = []
    padded = ["", *(text.strip() for text in texts), ""]
    for number, text in enumerate(padded):
        if not text or markdown.is_rule(text):
            continue
        bullet, heading = BULLET.match(text), HEADING.match(text)
        mark = bullet or heading
        words = markdown.plain(text[mark.end() if mark else 0 :])
        underlined = not lines and not bullet and markdown.is_rule(padded[number + 1])
        line = Line(
            number,
            " ".join(words.split()),
            bulleted=bool(bullet),
            heading=bool(heading) or underlined,
            bold=text == f"**{words}**",
            after_blank=not padded[number - 1],
            indented=texts[number - 1][:1].isspace(),
        )
        lines.append(line)
    return lines


def _opening(line: Line) -> tuple[Range, str] | None:
    return None if line.heading else split_range(line.text, first=True)


def _are_ranges(ranges: list[Range], lines: list[Line]) -> bool:
    """Among other lines, "2 wolves" and "1-3 bandits" are only rows that open with a number."""
    if not ranges:
        return False
    first = ranges[0]
    under_die = not _opening(lines[0]) and _names_its_die(lines[0].text)
    if len(ranges) == 1:
        return first.is_wide and first.low <= 1 and (under_die or len(lines) <= 2)
    return (
        first.low <= 1
        or sum(written.is_wide for written in ranges) > 1
        or any(later.follows(earlier) for earlier, later in pairwise(ranges))
        or (under_die and len(ranges) == len(lines) - 1)
    )


def _ranged(lines: list[Line]) -> list[Item]:
    lines = [line for line in lines if not line.heading]
    texts = set_quantities_apart([line.text for line in lines])
    openings = [split_range(text, first=not place) for place, text in enumerate(texts)]
    coming = iter([opening[0] for opening in openings if opening][1:])
    own_lines = sum(not opening[1] for opening in openings if opening) > 1
    items: list[Item] = []
    for line, opening in zip(lines, openings, strict=True):
        following = next(coming, None) if opening else None
        if opening and not (items and _is_wrapped(items[-1], *opening, following, own_lines)):
            items.append(Item(line.number, [opening[1]], opening[0]))
        else:
            items[-1].run_on([line.text])
    return items


def _is_wrapped(
    above: Item, number: Range, rest: str, following: Range | None, own_lines: bool
) -> bool:
    """A row's text may start or wrap at "2 days" or "3 PV". The ranges then go on without it."""
    if above.range and rest and not above.cells[0]:
        if following:
            return following.follows(above.range)
        return own_lines or not number.follows(above.range)
    if not above.range or not above.cells[0][:1].isupper() or above.cells[0][-1] in ".!?…":
        return False
    if not (rest[:1].islower() or re.match(r"[A-Z]{2,3}\b", rest)):
        return False
    if following:
        return following.follows(above.range)
    return not number.is_wide and number.low < above.range.high


def _names_its_die(text: str) -> bool:
    """A title reads "Rumours (d6)" or "d6 Rumour", where "1d6 wolves" is a row."""
    found = DIE.search(text)
    if not found:
        return False
    before, after = text[: found.start()].strip(), text[found.end() :].strip()
    return (not before and not after[:1].islower()) or (before.endswith("(") and after == ")")


def _title_length(lines: list[Line]) -> int:
    """How many of the first lines are a title, in a list where nothing marks the rows."""
    count = 0
    for line, below in pairwise(lines):
        named = line.text.endswith(":") or (_names_its_die(line.text) and not die_in(below.text))
        if not (line.heading or named or (line.bold and not below.bold)):
            break
        count += 1
    spaced = [line.after_blank for line in lines[1:]]
    set_apart = len(spaced) > 1 and spaced[0] and not any(spaced[1:])
    return count or int(set_apart)


def _unranged(lines: list[Line], *, bulleted: bool) -> list[Item]:
    items: list[Item] = []
    for place, line in enumerate(lines):
        if line.heading:
            continue
        if items and (
            not line.bulleted if bulleted else _goes_on(items[-1], lines[place - 1], line)
        ):
            items[-1].run_on([line.text])
        else:
            items.append(Item(line.number, [line.text]))
    return items


def _goes_on(item: Item, above: Line, line: Line) -> bool:
    """Rows open with a capital, and this line opens without one, under an unfinished sentence."""
    full = len(above.text) >= FULL_LINE and above.text[-1] not in ".!?…"
    unfinished = (full or above.text.endswith((",", "-", SOFT_HYPHEN))) and not line.after_blank
    return unfinished and item.cells[0][:1].isupper() and line.text[:1].islower()
