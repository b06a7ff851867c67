"""A list or a random table from a book, which has no header that we know."""

import re
from collections import Counter
from dataclasses import replace

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from campaigns import limits
from campaigns.refusals import Refusal
from campaigns.tables.files.grids import Grid, Line
from campaigns.tables.files.headers import Layout, columns_named, labels_of, order_note
from campaigns.tables.files.ranges import with_weights
from campaigns.tables.spelling import fold, same_name, spellings
from campaigns.tables.table import NAME, WEIGHT, Table
from campaigns.tables.validation import too_many_rows
from rules import RuleError
from rules.draws.columns import names_a_roll
from rules.draws.listing import Listing
from rules.draws.ranges import range_of
from rules.draws.rows import find_rows, weights_of

TEXT = "text"
NAME_END = re.compile(r" ?: | [–—-] |(?<=\w{4})\. (?=\w)")
CELL_END = re.compile(r"\S[;,]\S|[\t|]")
TEXT_WORDS = {"effet", "effets", "effect", "effects", "consequence", "consequences", "details"}
LINKING_WORDS = {"de", "du", "des", "par", "of", "by"}


def may_be_a_list(table: Table, layout: Layout, text: str) -> bool:
    """Whether what passed for a header is a list's title, or what passed for names are ranges."""
    header = layout.header[1]
    if not header:
        return any(range_of(cells[0]) for _, cells in layout.lines[:2])
    if len(header) > 1:
        return False
    is_title = fold(header[0]) in spellings(table.title) and '\n"' not in text
    return is_title or bool(re.search(r"^(?:[-*•] |\d+(?:[-–]| à )\d)", text, re.M))


def layout_of_list(table: Table, text: str, title_line: int = 0) -> Layout | None:
    """None for cells whose meaning only a header could tell."""
    _refuse_lost_columns(table, text)
    listing = find_rows(text)
    if len(listing.items) > limits.TABLE_ROWS + 1:
        raise Refusal(too_many_rows())
    if not (listing.ranges or listing.bulleted):
        items = [item for item in listing.items if item.line > title_line]
        listing = replace(listing, items=items)
        parted = [bool(item.cells[1:] or CELL_END.search(item.cells[0])) for item in items]
        if 2 * sum(parted) >= len(parted) or re.search(r"\S *\t *\S", text):
            return None
    if not any(letter.isalpha() for item in listing.items for letter in "".join(item.cells[:1])):
        return None
    layout = _layout(table, listing)
    weights = weights_of(listing) if WEIGHT in table.fields else None
    if not weights or WEIGHT in layout.columns:
        return layout
    # The weights go first, where the ranges stood, so that a fault names the right column.
    header = layout.header[1] and ["", *layout.header[1]]
    return with_weights(replace(layout, header=(0, header)), weights, 0)


def with_effects_as_text(table: Table, layout: Layout) -> Layout:
    """A book's "Effect" column is the text to read out, unless another column is."""
    if TEXT not in table.fields or TEXT in layout.columns:
        return layout
    for place, (name, words) in enumerate(zip(layout.columns, layout.header[1], strict=False)):
        if name is None and fold(words[:30]) in TEXT_WORDS:
            columns = [*layout.columns[:place], TEXT, *layout.columns[place + 1 :]]
            return replace(layout, columns=columns)
    return layout


def _refuse_lost_columns(table: Table, text: str) -> None:
    """“Name Difficulty Multiplier” is a header that lost its tabs, not a row or a title."""
    for number, line in enumerate(text[:2000].splitlines()[:5], 1):
        words = [word for word in line.split(" ") if word and not names_a_roll(word)]
        named = columns_named(table, words)
        mostly = 2 * len(set(named) - {None}) > max(len(words), 2)
        if mostly and named[0] == NAME.name and not LINKING_WORDS & set(words):
            raise RuleError("draw_lost_columns", line=number)


def _layout(table: Table, listing: Listing) -> Layout:
    lines = [(item.line, item.cells or [""]) for item in listing.items]
    width = max(len(cells) for _, cells in lines)
    order = [name for name in labels_of(table) if name != WEIGHT]
    columns = columns_named(table, listing.header) or [*order[:width]]
    if NAME.name not in columns and columns[0] in (None, TEXT):
        columns[0] = NAME.name
    notes = []
    if listing.above:
        title = Truncator(" / ".join(listing.above)).chars(80)
        notes.append(_("“%(title)s” was read as a title.") % {"title": title})
    if listing.below:
        footnote = Truncator(" / ".join(listing.below)).chars(80)
        notes.append(_("“%(text)s” was left out, as a footnote.") % {"text": footnote})
    if width > 1 and not listing.header:
        notes.append(order_note(table, order))
    if width == 1 and columns == [NAME.name] and TEXT in order:
        lines = _named(lines)
        columns += [TEXT] * any(cells[1:] for _, cells in lines)
    return Layout(Grid(lines), (0, listing.header if width > 1 else []), columns, tuple(notes))


def _named(lines: list[Line]) -> list[Line]:
    """“Wolves: they howl” and “Wolves: they attack” each need the whole line for a name."""
    rows = {same_name(cells[0]): cells[0] for _, cells in lines}
    uses = Counter(same_name(_name_and_text(row)[0]) for row in rows.values())
    named = []
    for number, (row, *_rest) in lines:
        name, *text = _name_and_text(row)
        if uses[same_name(name)] > 1:
            name = Truncator(row).chars(limits.NAME)
        named.append((number, [name, *text]))
    return named


def _name_and_text(row: str) -> list[str]:
    """From “Rockfall: stones roll down”. A sentence too long for a name gives its first words."""
    parts = NAME_END.split(row, maxsplit=1)
    if len(parts[0]) > limits.NAME:
        return [row[: limits.NAME // 2].rsplit(" ", 1)[0] + "…", row]
    return parts
