"""Which later events rest on the ones that the GM wants to undo."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby, islice
from operator import attrgetter
from typing import NamedTuple

from django.db.models import QuerySet

from sessions.frame.journal.documents import Path, split
from sessions.models import Change, Event

AT_ONCE = 500


class Values:
    """Addresses, of which any part or any whole counts as the same value."""

    def __init__(self) -> None:
        self.addresses: set[Path] = set()
        self.wholes: set[Path] = set()

    def add(self, address: Path) -> None:
        self.addresses.add(address)
        self.wholes.update(_wholes(address))

    def __contains__(self, address: Path) -> bool:
        return address in self.wholes or not self.addresses.isdisjoint(_wholes(address))


def _wholes(address: Path) -> Iterator[Path]:
    return (address[: length + 1] for length in range(len(address)))


class Footprint(NamedTuple):
    """All that matters here of an event. Loading each whole would take several times as long."""

    pk: int
    step: str
    public_id: str
    used: list[str]
    changed: list[Path]

    @property
    def needed(self) -> list[Path]:
        return [*self.changed, *map(split, self.used)]


def _footprints(events: QuerySet[Event]) -> Iterator[Footprint]:
    columns = events.prefetch_related(None).values_list("pk", "step", "public_id", "used")
    rows = columns.iterator(chunk_size=AT_ONCE)
    while batch := list(islice(rows, AT_ONCE)):
        changed = defaultdict(list)
        changes = Change.objects.filter(event__in=[row[0] for row in batch])
        for event, target, path in changes.values_list("event", "target", "path"):
            changed[event].append((target, *split(path)))
        yield from (Footprint(*row, changed[row[0]]) for row in batch)


def dependents(standing: QuerySet[Event], chosen: list[Event]) -> list[Event]:
    """The later steps that changed or used a value of the chosen events, or of one another.

    Both lists, and the result, are oldest first.
    """
    ours = {event.pk for event in chosen}
    found: list[int] = []
    going = Values()
    later = _footprints(standing.filter(id__gte=chosen[0].pk))
    for _, events in groupby(later, attrgetter("step")):
        step = list(events)
        others = [event for event in step if event.pk not in ours]
        dependent = False
        for event in step:
            if event.pk in ours:
                _add(going, event)
            elif any(address in going for address in event.needed):
                dependent = True
        if dependent:
            found += (event.pk for event in others)
            for event in others:
                _add(going, event)
    return list(standing.filter(pk__in=found))


def _add(values: Values, event: Footprint) -> None:
    for address in [(event.public_id,), *event.changed]:
        values.add(address)
