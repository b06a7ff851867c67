"""A character's story: the events that changed its sheet, and its vital signs over time."""

from dataclasses import replace

from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext

from characters.models import Character
from characters.sheets import Gauge, sheet_kind
from sessions.features.history.charts import Axis, Chart, Number, Series
from sessions.features.history.paging import PAGE, Cursor, Page, page_of
from sessions.features.history.sheet_changes import changes_in, levels, standing
from sessions.frame.journal.board import Board
from sessions.frame.journal.change_wording import describe
from sessions.frame.journal.documents import join, split
from sessions.frame.journal.visibility import Entry, visible_events
from sessions.models import Change

CHARTED = 60
"""How many changes a chart goes back."""


def _of_value(changes: QuerySet[Change], value: str) -> QuerySet[Change]:
    """Changes to the value, to a part of it, or to a whole that holds it."""
    keys = ("sheet", *split(value))
    wholes = [join(keys[:length]) for length in range(2, len(keys) + 1)]
    within = Q(path__in=wholes) | Q(path__startswith=f"{join(keys)}/")
    return changes.filter(within, topic=value.partition("/")[0])


def story_page(board: Board, character: Character, value: str, cursor: Cursor) -> Page:
    """`value` is a path in the sheet; without one, every change is told."""
    events = visible_events(board.seat)
    changes = changes_in(board.seat, events).filter(character=character, **cursor.bounds("event"))
    if value:
        changes = _of_value(changes, value)
    ids = changes.order_by(cursor.order("event_id")).values_list("event_id", flat=True).distinct()
    page = page_of(board, events.filter(id__in=list(ids[: PAGE + 1])), cursor)
    told = [moment for moment in page.moments if _worth_telling(board, moment.entry, character)]
    return replace(page, moments=told or page.moments)


def _worth_telling(board: Board, entry: Entry, character: Character) -> bool:
    """Bookkeeping, such as the end of a day's condition, has no line in the log."""
    own = (change for change in entry.changes if change.target == character.public_id)
    return any(not change.path or describe(change, board.campaign.game) for change in own)


def chart_of(board: Board, character: Character, gauge: Gauge, until: str) -> Chart | None:
    """The gauge's latest changes, up to the entry `until` if one is given."""
    changes = changes_in(board.seat, standing(board.seat)).filter(character=character)
    changes = _of_value(changes, gauge.path).filter(path=f"sheet/{gauge.path}")
    if until:
        changes = changes.filter(event__lte=board.campaign.events.get(public_id=until).pk)
    latest = changes.order_by("-event_id", "-id").values_list("sides", "event__created")
    steps = list(latest[:CHARTED])[::-1]
    if not steps:
        return None
    kind = sheet_kind(board.campaign.game)
    values = levels(kind, [sides for sides, _ in steps])

    def named(level: Number) -> str:
        return kind.level_name(int(level))

    def when(rank: Number) -> str:
        if not rank:
            return gettext("Before")
        return date_format(timezone.localtime(steps[int(rank) - 1][1]), "SHORT_DATETIME_FORMAT")

    # Dates are wide: a phone has room for two.
    ticks = [len(steps) // 4, len(steps)]
    return Chart(
        id=f"chart-{gauge.path.replace('/', '-')}",
        title=gettext("%(gauge)s over time") % {"gauge": gauge.label},
        x=Axis(gettext("One step for each change"), 0, len(steps), when, ticks),
        y=Axis(gauge.label, min(0, *values), max(gauge.maximum, *values), named),
        series=[Series(gauge.label, list(enumerate(values)))],
        stepped=True,
    )
