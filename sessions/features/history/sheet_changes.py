"""The changes to sheets that one seat may know of."""

from django.db.models import Exists, OuterRef, QuerySet

from campaigns.models import Seat
from characters.sheets import S, SheetKind, T
from sessions.frame.journal.documents import Sides
from sessions.frame.journal.undo import Undone
from sessions.frame.journal.visibility import visible_events
from sessions.models import Change, Event


def standing(seat: Seat) -> QuerySet[Event]:
    """An undone event and its undoing cancel out."""
    return visible_events(seat).filter(undone=False).exclude(kind=Undone.kind)


def changes_in(seat: Seat, events: QuerySet[Event]) -> QuerySet[Change]:
    """For a walk along one character's changes, which stops as soon as it has enough."""
    changes = Change.objects.filter(Exists(events.filter(pk=OuterRef("event"))))
    return changes if seat.is_gm else changes.filter(secret=False)


def levels(kind: SheetKind[S, T], run: list[Sides]) -> list[int]:
    """A gauge before a run of changes, and after each. A stored null is a level like any other."""
    return [kind.level(run[0]["before"]), *(kind.level(sides["after"]) for sides in run)]
