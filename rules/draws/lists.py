"""A table written as lines: plain, bulleted, numbered, or each opening with its range."""

import re
from dataclasses import dataclass
from itertools import pairwise

from rules.draws import markdown
from rules.draws.chances import DIE, die_in
from rules.draws.listing import Item, Listing
from rules.draws.ranges import Range, split_range

BULLET = re.compile(r"[-*+–—]\s+(?:\[[ xX]\]\s+)?|[•◦▪‣·●■]\s*")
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


def read_list(texts: list[str]) -> Listing:
    lines = _lines(texts)
    bullets = [line for line in lines if line.bulleted]
    starts = [(line, found[0]) for line in bullets or lines if (found := _opening(line))]
    ranges = [written for _, written in starts]
    if len(starts) >= len(bullets) and _are_ranges(ranges, lines):
        start = lines.index(starts[0][0])
        items = _ranged(lines[start:])
        if len(ranges) > 1 and set(ranges) == {Range(1, 1)}:
            # Markdown numbers a list by itself.
            items = [Item(item.line, item.cells) for item in items]
    else:
        start = lines.index(bullets[0]) if bullets else _title_length(lines)
        items = _unranged(lines[start:], bulleted=bool(bullets))
    above = [line.text for line in lines[:start]]
    die = next(filter(None, map(die_in, reversed(above))), None)
    return Listing(items, above, die=die, bulleted=bool(bullets))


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
        )
        lines.append(line)
    return lines


def _opening(line: Line, *, first: bool = True) -> tuple[Range, str] | None:
    return None if line.heading else split_range(line.text, first=first)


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
    openings = [_opening(line, first=not place) for place, line in enumerate(lines)]
    coming = iter([opening[0] for opening in openings if opening][1:])
    items: list[Item] = []
    for line, opening in zip(lines, openings, strict=True):
        following = next(coming, None) if opening else None
        if opening and not (items and _is_wrapped(items[-1], *opening, following)):
            items.append(Item(line.number, [opening[1]], opening[0]))
        else:
            items[-1].run_on([line.text])
    return items


def _is_wrapped(above: Item, number: Range, rest: str, following: Range | None) -> bool:
    """A sentence may wrap just before "2 days" or "3 PV". The ranges then go on without it."""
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
    unfinished = (full or above.text.endswith((",", "-"))) and not line.after_blank
    return unfinished and item.cells[0][:1].isupper() and line.text[:1].islower()
