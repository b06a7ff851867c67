"""Undo: a new event that restores earlier values and strikes the old entries through."""

from collections.abc import Iterable

import msgspec
from django.core.exceptions import ObjectDoesNotExist
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from campaigns.refusals import Refusal
from characters.codec import decode
from characters.models import Character
from characters.sheets import sheet_kind
from sessions.journal.documents import Path, Row, document, restore, split, with_side
from sessions.journal.facts import KINDS, Facts, read
from sessions.journal.play import Play
from sessions.models import Audience, Change, Event


class Undone(Facts, frozen=True, kw_only=True):
    kind = "undo"
    heading = _("Undoing")
    template = "sessions/entries/undone.html"
    minor = True
    undoable = False

    event: str
    of: str
    """The kind of the event undone."""

    @property
    def what(self) -> StrOrPromise:
        return KINDS[self.of].heading


def undo_step(play: Play, event: Event) -> None:
    """Undo the event along with the others of its step."""
    _undo(play, list(_standing(play).filter(step=event.step)))


def undo_group(play: Play, group: str) -> None:
    """Undo every step of a group, such as a travel day."""
    _undo(play, list(_standing(play).filter(group=group)))


def _standing(play: Play) -> QuerySet[Event]:
    """Undone events and their undos cancel out."""
    events = play.campaign.events.filter(undone=False).exclude(kind=Undone.kind)
    return events.order_by("id").prefetch_related("changes")


def _undo(play: Play, events: list[Event]) -> None:
    if not events or not all(KINDS[event.kind].undoable for event in events):
        raise Refusal(gettext("There is nothing to undo here."))
    _refuse_if_built_upon(play, events)
    try:
        _take_back(play, events)
    except (LookupError, TypeError, msgspec.ValidationError, ObjectDoesNotExist) as error:
        # An archive edited by hand can bring a journal that does not fit its sheets and pieces.
        raise Refusal(gettext("This can no longer be done to that entry.")) from error
    # The entry goes to those who saw the most public of the events, and names only that one.
    face = min(events, key=lambda event: list(Audience).index(Audience(event.audience)))
    undone = play.record(Undone(event=face.public_id, of=face.kind), face.audience)
    undone.owner_id = face.owner_id


def _take_back(play: Play, events: list[Event]) -> None:
    for event in reversed(events):
        for change in reversed(event.changes.all()):
            _restore(play, change)
        read(event.kind, event.facts).take_back(play)
        event.undone = True
        play.amend(event)
    sheet_type = sheet_kind(play.campaign.game).sheet_type
    for row, _before in play.ledger.watched.values():
        if isinstance(row, Character):
            decode(row.data, sheet_type)


def _restore(play: Play, change: Change) -> None:
    row = _row(play, change)
    if not change.path:
        row.removed = True
        return
    seats = play.rows.seats
    restore(row, with_side(document(row, seats), split(change.path), change.sides, "before"), seats)


def _row(play: Play, change: Change) -> Row:
    if change.target in play.ledger.watched:
        return play.ledger.watched[change.target][0]
    rows = play.campaign.characters if change.character_id else play.campaign.pieces
    return play.ledger.watch(rows.get(public_id=change.target))


def _addresses(changes: Iterable[Change]) -> list[Path]:
    return [(change.target, *split(change.path)) for change in changes]


def _overlap(one: Path, other: Path) -> bool:
    return one[: len(other)] == other[: len(one)]


def _refuse_if_built_upon(play: Play, events: list[Event]) -> None:
    """Refuse if a later event changed or used a value that one of `events` had changed."""
    ours = {event.pk for event in events}
    changed: list[Path] = []
    for event in _standing(play).filter(id__gte=events[0].pk).iterator(chunk_size=500):
        addresses = _addresses(event.changes.all())
        if event.pk in ours:
            changed += [(event.public_id,), *addresses]
            continue
        addresses += map(split, event.used)
        if any(_overlap(mine, theirs) for mine in changed for theirs in addresses):
            raise Refusal(_built_upon(event))


def _built_upon(event: Event) -> str:
    facts = read(event.kind, event.facts)
    return gettext(
        "A later entry changed or used the same value: %(what)s, by %(who)s, %(when)s. "
        "Undo that one first."
    ) % {
        "what": facts.heading,
        "who": facts.who.name if facts.who else event.author,
        "when": date_format(timezone.localtime(event.created), "SHORT_DATETIME_FORMAT"),
    }
