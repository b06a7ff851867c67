"""Undo: a new event that restores earlier values and strikes the old entries through."""

from operator import attrgetter

import msgspec
from django.core.exceptions import ObjectDoesNotExist
from django.db.models import QuerySet
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from campaigns.codec import decode
from campaigns.refusals import Refusal
from characters.models import Character
from characters.sheets import sheet_kind
from sessions.frame.journal.board import Board
from sessions.frame.journal.documents import Row, document, restore, split, with_side
from sessions.frame.journal.facts import KINDS, Facts, read
from sessions.frame.journal.play import Consequential, Play
from sessions.frame.journal.room import check_room
from sessions.frame.journal.state import STATES
from sessions.frame.journal.undo_dependencies import dependents
from sessions.frame.journal.visibility import audience_of
from sessions.models import Audience, Change, Event, Piece


class Undone(Facts, frozen=True, kw_only=True):
    kind = "undo"
    heading = _("Undoing")
    template = "sessions/entries/undone.html"
    minor = True
    undoable = False

    event: str
    of: str
    """The kind of the event undone."""
    label: str = ""
    """What was undone, where that is more than one step: "Day 3"."""
    about: str = ""
    """The name of its character, as players saw it."""

    @property
    def what(self) -> StrOrPromise:
        return self.label or KINDS[self.of].heading


def standing(board: Board) -> QuerySet[Event]:
    """The events that still count, oldest first. Undone events and their undos cancel out."""
    events = board.campaign.events.filter(undone=False).exclude(kind=Undone.kind)
    return events.order_by("id").prefetch_related("changes")


def undo(play: Play, chosen: list[Event], along: list[Event], label: str = "") -> None:
    """Take back the chosen events, and `along` with them all that depends on them."""
    events = sorted([*chosen, *along], key=attrgetter("pk"))
    _withdraw_what_tells(play, events)
    try:
        _take_back(play, events)
    except (LookupError, TypeError, msgspec.ValidationError, ObjectDoesNotExist) as error:
        # An archive edited by hand can bring a journal that does not fit what it is about.
        raise Refusal(gettext("This can no longer be done to that entry.")) from error
    # The entry goes to those who still get the most public of the events, and names only that one.
    face = min([*chosen, *along], key=lambda event: list(Audience).index(audience_of(event)))
    who = read(face.kind, face.veiled or face.facts).who
    facts = Undone(
        event=face.public_id,
        of=face.kind,
        label=label if face in chosen else "",
        about=who.name if who else "",
    )
    play.record(facts, audience_of(face)).owner_id = face.owner_id


def _withdraw_what_tells(play: Play, events: list[Event]) -> None:
    """What rested on a secret being out tells it too: a roll against a revealed difficulty."""
    if not (told := [event for event in events if KINDS[event.kind].discloses]):
        return
    going = standing(play).filter(pk__in=[event.pk for event in events])
    telling = {event.pk for event in dependents(going, told)}
    for event in events:
        if event.pk in telling and event.audience != Audience.GM:
            event.audience, event.withdrawn = Audience.GM, True


def _take_back(play: Play, events: list[Event]) -> None:
    for event in events:
        play.amend(event)
    _load_targets(play, events)
    crowded = set()
    for event in reversed(events):
        rows = {change.target: _restore(play, change) for change in reversed(event.changes.all())}
        # Only now: halfway through an event, a piece's values need not fit one another.
        for piece in (row for row in rows.values() if isinstance(row, Piece)):
            state = decode(piece.data, STATES[piece.kind])
            if state.open and not piece.open and state.limit:
                crowded.add(piece.kind)
            piece.open = state.open
        facts = read(event.kind, event.facts)
        if isinstance(facts, Consequential):
            facts.take_back(play)
        event.undone = True
        event.withdrawn |= facts.discloses and event.audience != Audience.GM
    for kind in crowded:
        _check_room(play, kind)
    sheet_type = sheet_kind(play.campaign.game).sheet_type
    for row, before in play.ledger.watched.values():
        if isinstance(row, Character):
            decode(row.data, sheet_type)
            if row.is_npc and before and row.data != before["data"]:
                _check_gauges(play, row)


def _load_targets(play: Play, events: list[Event]) -> None:
    """In two queries, since each day of a journey brings requests of its own."""
    changes = [change for event in events for change in event.changes.all()]
    play.rows.among({change.target for change in changes if change.character_id})
    others = {change.target for change in changes if not change.character_id}
    for piece in play.campaign.pieces.filter(public_id__in=others):
        play.ledger.watch(piece)


def _check_room(play: Play, kind: str) -> None:
    """Others may have been prepared in the place of those that come back."""
    restored = (row for row, _before in play.ledger.watched.values() if isinstance(row, Piece))
    rows = {row.public_id: row for row in (*play.rows.of_kind(kind), *restored) if row.kind == kind}
    check_room(decode(row.data, STATES[kind]) for row in rows.values() if not row.removed)


def _check_gauges(play: Play, character: Character) -> None:
    """A maximum that was lowered in reserve is in no event, so nothing is undone along with it."""
    gauges = sheet_kind(play.campaign.game).gauges(character.sheet, play.tables)
    if any(gauge.value > gauge.maximum for gauge in gauges):
        message = gettext("The sheet of %(name)s has been reworked since: this no longer fits it.")
        raise Refusal(message % {"name": character.name})


def _restore(play: Play, change: Change) -> Row:
    row = _row(play, change)
    if not change.path:
        row.removed = True
        return row
    seats = play.rows.seats
    restore(row, with_side(document(row, seats), split(change.path), change.sides, "before"), seats)
    return row


def _row(play: Play, change: Change) -> Row:
    if change.target in play.ledger.watched:
        return play.ledger.watched[change.target][0]
    found = play.rows.pages.get(change.target)
    if found is None:
        raise LookupError(change.target)
    play.ledger.watch(found)
    return found
