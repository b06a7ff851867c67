"""Writes what an action did, inside its transaction."""

from datetime import timedelta
from typing import TYPE_CHECKING

from django.utils import timezone

from campaigns.locking import publish
from campaigns.statements import insert
from sessions.journal.attendance import party_in
from sessions.journal.derived import derive
from sessions.journal.facts import KINDS
from sessions.journal.sums import Sums
from sessions.models import Audience, Change, Event, GameSession

if TYPE_CHECKING:
    from sessions.journal.play import Play

# Rolls that follow one another more closely than this spare the session's row a write.
ACTIVITY_GRAIN = timedelta(minutes=1)


def save(play: "Play") -> None:
    if play.ledger.collect():
        raise RuntimeError("A sheet or a piece changed without an event to account for it.")
    if not (play.events or play.amended or play.board_changed):
        return
    session = _session_for(play)
    for row in play.ledger.touched.values():
        row.save()
    publish(play.campaign, board=play.board_changed or bool(play.ledger.touched))
    sums = Sums()
    _amend(play, sums)
    for event in play.events:
        event.revision, event.session = play.campaign.revision, session
        event.party = party_in(event, play)
        sums.add(event, derive(event, [c for c in play.changes if c.event is event]))
        insert(event)
    Change.objects.bulk_create(play.changes)
    sums.save(play.campaign)


def _amend(play: "Play", sums: Sums) -> None:
    """An undo or a reveal takes what the event counted for out of the sums, and counts it anew."""
    amended = {event.pk: event for event in play.amended.values()}
    if not amended:
        return
    for stored in Event.objects.filter(pk__in=amended).prefetch_related("changes"):
        event = amended[stored.pk]
        event.revision, event.amended = play.campaign.revision, True
        sums.remove(stored)
        sums.add(event, derive(event, stored.changes.all()))
        event.save()


def open_session(play: "Play", name: str = "") -> GameSession:
    last = play.rows.last_session
    number = last.number + 1 if last else 1
    play.rows.last_session = play.campaign.game_sessions.create(number=number, name=name)
    play.board_changed = True
    return play.rows.last_session


def _session_for(play: "Play") -> GameSession | None:
    """Only what everyone sees starts or prolongs a session: its times would tell of the rest."""
    seen = [event for event in play.events if event.audience == Audience.ALL]
    session = play.session
    if session is None:
        return open_session(play) if any(KINDS[event.kind].is_roll for event in seen) else None
    if seen and timezone.now() - session.active > ACTIVITY_GRAIN:
        session.active = timezone.now()
        session.save(update_fields=["active"])
    return session
