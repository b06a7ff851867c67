"""Which later events rest on the ones that the GM wants to undo."""

from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter

from django.db.models import QuerySet

from sessions.frame.journal.documents import Path, split
from sessions.models import Event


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


def _changed(event: Event) -> list[Path]:
    return [(change.target, *split(change.path)) for change in event.changes.all()]


def _needed(event: Event) -> list[Path]:
    return [*_changed(event), *map(split, event.used)]


def dependents(standing: QuerySet[Event], chosen: list[Event]) -> list[Event]:
    """The later steps that changed or used a value of the chosen events, or of one another.

    Both lists, and the result, are oldest first.
    """
    ours = {event.pk for event in chosen}
    found: list[Event] = []
    going = Values()
    later = standing.filter(id__gte=chosen[0].pk).iterator(chunk_size=500)
    for _, events in groupby(later, attrgetter("step")):
        step = list(events)
        others = [event for event in step if event.pk not in ours]
        dependent = False
        for event in step:
            if event.pk in ours:
                _add(going, event)
            elif any(address in going for address in _needed(event)):
                dependent = True
        if dependent:
            found += others
            for event in others:
                _add(going, event)
    return found


def _add(values: Values, event: Event) -> None:
    for address in [(event.public_id,), *_changed(event)]:
        values.add(address)
