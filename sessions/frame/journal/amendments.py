"""Storing the new marks of earlier events. One undo may amend hundreds."""

from collections import defaultdict
from collections.abc import Iterable

from campaigns.tables.bulk_writes import updating
from sessions.frame.journal.derived import derive
from sessions.frame.journal.tallies import Sums
from sessions.models import Event

COLUMNS = [field.attname for field in Event._meta.concrete_fields]


def store_amendments(events: Iterable[Event], revision: int, sums: Sums) -> None:
    """An undo or a reveal takes what the event counted for out of the sums, and counts it anew.

    Only the columns that changed are written, which spares most of the journal's indexes.
    """
    amended = {event.pk: event for event in events}
    by_columns: defaultdict[tuple[str, ...], dict[int, dict[str, object]]] = defaultdict(dict)
    for stored in Event.objects.filter(pk__in=amended):
        event = amended[stored.pk]
        event.revision, event.amended = revision, True
        if (event.facts, event.veiled) != (stored.facts, stored.veiled):
            derive(event, stored.changes.all())
        sums.replace(stored, event)
        now, before = vars(event), vars(stored)
        by_columns[tuple(name for name in COLUMNS if now[name] != before[name])][event.pk] = now
    for columns, rows in by_columns.items():
        updating(Event, columns, rows).run()
