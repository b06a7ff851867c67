"""The ranges of a random table, as weights."""

from dataclasses import replace
from math import gcd

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.tables.files.grids import Line
from campaigns.tables.files.headers import Layout
from campaigns.tables.numerals import became_a_date
from campaigns.tables.spelling import same_name
from campaigns.tables.table import MAX_WEIGHT, WEIGHT, Table
from campaigns.tables.validation import too_many_rows
from rules import RuleError
from rules.draws.chances import die_in
from rules.draws.columns import names_a_roll, with_ranges
from rules.draws.listing import Item, Listing, is_dash
from rules.draws.ranges import range_of
from rules.draws.rows import weights_of

REASONS = {
    "draw_overlap": gettext_lazy("Rows %(other)s and %(line)s overlap: both hold %(result)s."),
    "draw_gap": gettext_lazy("The ranges leave a gap from %(low)s to %(high)s, by row %(line)s."),
    "draw_reversed": gettext_lazy("The range of row %(line)s ends before it starts."),
    "draw_off_die": gettext_lazy(
        "The range of row %(line)s does not fit %(die)s, which gives %(low)s to %(high)s."
    ),
    "draw_bad_range": gettext_lazy("In row %(line)s, “%(value)s” is not a range such as 1-5."),
    "draw_die_too_large": gettext_lazy(
        "%(die)s is over the limit of %(dice)s dice, or of %(total)s for their total."
    ),
    "draw_too_long": gettext_lazy(
        "No header was found, and a list without one is limited to %(limit)s characters."
    ),
    "draw_lost_columns": gettext_lazy(
        "Row %(line)s names several columns, but only spaces part them, as in text copied from a "
        "PDF. Put a tab or a semicolon between the cells of each row."
    ),
}


def explain(error: RuleError) -> str:
    if error.reason == "draw_too_many_lines":
        return too_many_rows()
    if became_a_date(str(error.details.get("value", ""))):
        message = _(
            "In row %(line)s, “%(value)s” looks like a date: your spreadsheet has probably turned "
            "a range such as 2-3 into one. Format the column as text and type it again."
        )
        return message % error.details
    return str(REASONS[error.reason]) % error.details


def ranges_as_weights(table: Table, layout: Layout) -> Layout:
    """For rows under a header, if one of their columns holds ranges."""
    place = _range_column(layout) if WEIGHT in table.fields else None
    if place is None:
        return layout
    number, header = layout.header
    above = [" ".join(cells) for line, cells in layout.grid.lines if line < number]
    die = next(filter(None, map(die_in, [header[place], *reversed(above)])), None)
    items = with_ranges([Item(line, cells) for line, cells in layout.lines], place)
    columns = layout.columns[:place] + layout.columns[place + 1 :]
    weights = weights_of(Listing(items, die=die)) or []
    rest = layout.with_lines([(item.line, item.cells) for item in items])
    return with_weights(replace(rest, columns=columns), weights, place)


def with_weights(layout: Layout, weights: list[int], place: int) -> Layout:
    """Adds their column. 01–05 weighs 5, unless the die is so large that weights must shrink."""
    rows, empty = _outcomes(layout, weights)
    totals = [weight for _, weight in rows]
    unit = gcd(*totals) if max(totals, default=0) > MAX_WEIGHT else 1
    lines = [
        (number, [*(cells + [""] * place)[:place], str(weight // unit), *cells[place:]])
        for (number, cells), weight in rows
    ]
    note = _(
        "Each row weighs as many throws of the die as lead to it. The table’s other rows keep "
        "their weights, and can still be drawn unless you delete them."
    )
    nothing = _(
        "These rows, where nothing happens, were left out, so the others will be drawn more "
        "often: %(rows)s."
    )
    left_out = [nothing % {"rows": ", ".join(map(str, empty[:20]))}] if empty else []
    return replace(
        layout.with_lines(lines),
        columns=[*layout.columns[:place], WEIGHT, *layout.columns[place:]],
        notes=(*layout.notes, note, *left_out),
    )


def _outcomes(layout: Layout, weights: list[int]) -> tuple[list[tuple[Line, int]], list[int]]:
    """Each different row, with the weights of all its repeats; and the numbers of empty rows."""
    rows: dict[tuple[tuple[int, str], ...], tuple[Line, int]] = {}
    empty = []
    for line, weight in zip(layout.lines, weights, strict=True):
        cells = enumerate(cell.strip() for cell in line[1])
        if said := tuple((at, same_name(cell)) for at, cell in cells if cell and not is_dash(cell)):
            first, earlier = rows.get(said, (line, 0))
            rows[said] = first, earlier + weight
        else:
            empty.append(line[0])
    return list(rows.values()), empty


def _range_column(layout: Layout) -> int | None:
    """That of the weights, or else one that is headed by a die or that comes first."""
    weighted = WEIGHT in layout.columns
    for place, (name, words) in enumerate(zip(layout.columns, layout.header[1], strict=False)):
        spare = name is None and not weighted
        announced = spare and names_a_roll(words)
        if announced or name == WEIGHT or (spare and place == 0):
            cells = [cell for _, row in layout.lines for cell in row[place : place + 1]]
            ranges = [found for found in map(range_of, cells) if found]
            if any(found.is_wide for found in ranges):
                return place
            if announced and (ranges or any(map(became_a_date, cells))):
                return place
    return None
