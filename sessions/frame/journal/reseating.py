"""The second half of merging two seats: old events pass to the seat that stays, in batches.

All that anyone can see has moved already, in the transaction that gave the other seat a
`successor`. Whatever needs old events exactly as they will be, such as an undo or an export, first
helps this work to its end. A campaign has at most one merger under way.
"""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import TypeVar

from django.db.models import BigIntegerField, Model, OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce

from campaigns.erasing import erase
from campaigns.locking import PAUSE_SECONDS, locked, publish
from campaigns.models import Campaign, Seat
from sessions.frame.journal.seat_names import naming, rewrite
from sessions.models import Change, Event, Receipt
from sessions.models.page_visit import PageVisit

T = TypeVar("T")

EVENT_COLUMNS = ("facts", "veiled", "party", "used")
CHANGE_COLUMNS = ("path", "sides")
MOVED_AT_ONCE = 1_000
REWRITTEN_AT_ONCE = 100
LEFTOVERS: tuple[type[Receipt | PageVisit], ...] = (Receipt, PageVisit)
"""A seat has any number of these, and nobody else reads them."""


class MergerUnderWay(Exception):
    """Raised under the lock, for `after_mergers` to catch."""


def _absorbed() -> QuerySet[Seat]:
    return Seat.with_absorbed.filter(successor__isnull=False)


def events_made_by(seat: Seat) -> QuerySet[Event]:
    """With those that have yet to come from a seat that it absorbed."""
    return Event.objects.filter(campaign_id=seat.campaign_id, seat__in=seat.keys_in_journal)


def present_seat() -> Coalesce:
    """For a query of events: the key of the seat that made each, or of the one that absorbed it."""
    successor = _absorbed().filter(pk=OuterRef("seat")).values("successor")
    return Coalesce(Subquery(successor), "seat", output_field=BigIntegerField())


def seats_in_journal(seats: dict[int, Seat]) -> dict[int, Seat]:
    """A campaign's seats, with an absorbed one that old changes may still name."""
    absorbed = [seat.predecessor_id for seat in seats.values() if seat.predecessor_id]
    return seats | Seat.with_absorbed.in_bulk(absorbed)


def merger_under_way(campaign_id: int) -> bool:
    return _absorbed().filter(campaign_id=campaign_id).exists()


def check_no_merger(campaign_id: int) -> None:
    if merger_under_way(campaign_id):
        raise MergerUnderWay


def after_mergers(campaign_id: int, transaction: Callable[[], T]) -> T:
    """Run it; if it meets a merger, finish that one with the lock released, and run it again."""
    while True:
        with suppress(MergerUnderWay):
            return transaction()
        finish_merger(campaign_id)


def finish_all_mergers() -> None:
    for campaign_id in _absorbed().values_list("campaign", flat=True):
        finish_merger(campaign_id)


def finish_merger(campaign_id: int) -> None:
    """Several may be at it at once. If it is cut short, the next call goes on."""
    gone = _absorbed().filter(campaign_id=campaign_id).select_related("successor").first()
    if gone and gone.successor:
        with suppress(Campaign.DoesNotExist):
            _move_journal(gone, gone.successor)
            _delete(gone)


def _move_journal(gone: Seat, kept: Seat) -> None:
    """No new event names a seat that has a successor, so those that do are found with no lock."""
    events = Event.objects.filter(campaign_id=gone.campaign_id)
    changes = Change.objects.filter(event__campaign_id=gone.campaign_id)
    documents: list[tuple[QuerySet[Model], Sequence[str]]] = [
        (events, EVENT_COLUMNS),
        (changes, CHANGE_COLUMNS),
    ]
    for rows, columns in documents:
        for batch in _batches(naming(rows, columns, gone), REWRITTEN_AT_ONCE):
            with locked(gone.campaign_id):
                rewrite(batch, columns, gone=gone, kept=kept)
    for column in ("seat", "owner"):
        for batch in _batches(Event.objects.filter(**{column: gone}), MOVED_AT_ONCE):
            with locked(gone.campaign_id):
                # Another may have finished this merger, and `kept` have been merged in its turn.
                batch.filter(**{column: gone}).update(**{column: kept})


def _batches(rows: QuerySet[Model], size: int) -> Iterator[QuerySet[Model]]:
    keys = sorted(rows.values_list("pk", flat=True))
    for start in range(0, len(keys), size):
        time.sleep(PAUSE_SECONDS)
        yield rows.model._base_manager.filter(pk__in=keys[start : start + size])


def _delete(gone: Seat) -> None:
    for model in LEFTOVERS:
        erase(model.objects.filter(seat=gone))
    with locked(gone.campaign_id) as campaign:
        _absorbed().filter(pk=gone.pk).delete()
        # What was read ahead of the lock until now is out of date.
        publish(campaign, board=False)
