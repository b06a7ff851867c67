"""An action's transaction: it locks the campaign, then writes what the action did."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext

from campaigns.locking import locked, publish
from campaigns.models import Campaign, Seat
from campaigns.models.campaign import Relay
from campaigns.refusals import Refusal
from campaigns.statements import insert, update
from characters.models import Character
from rules.dice import Roller, Secure
from sessions.frame import mentions
from sessions.frame.journal import topics
from sessions.frame.journal.amendments import store_amendments
from sessions.frame.journal.attendance import party_in
from sessions.frame.journal.derived import derive
from sessions.frame.journal.facts import KINDS
from sessions.frame.journal.play import Play
from sessions.frame.journal.rows import Rows
from sessions.frame.journal.tallies import Sums
from sessions.models import Audience, Change, GameSession

# Rolls that follow one another more closely than this spare the session's row a write.
ACTIVITY_GRAIN = timedelta(minutes=1)

OUTBOXES: list[Callable[[Play], None]] = []
"""Each writes, in the action's own transaction, what is to leave for another host."""


@contextmanager
def playing(seat: Seat, roller: Roller | None = None) -> Iterator[Play]:
    """Lock the campaign and play; everything is saved at the end, or nothing is."""
    with locked(seat.campaign_id) as campaign:
        play = _play_in(campaign, seat, roller)
        yield play
        _save(play)


def _play_in(campaign: Campaign, seat: Seat, roller: Roller | None) -> Play:
    rows = Rows(campaign)
    # Membership changes raise the board's revision, so an unchanged one vouches for the seat.
    if campaign.board_revision != seat.campaign.board_revision:
        seat = rows.seats.get(seat.pk, Seat(removed=True))
    if seat.removed:
        raise Refusal(gettext("You are no longer a member of this campaign."))
    return Play(seat, rows, roller or Secure())


class Outdated(Exception):
    """The campaign changed while an action was played ahead, so nothing of it was saved."""


def play_ahead(seat: Seat, roller: Roller | None = None) -> Play:
    """A play with no lock. Nothing may be written until `saving` it."""
    return _play_in(Campaign.objects.get(pk=seat.campaign_id), seat, roller)


@contextmanager
def saving(play: Play) -> Iterator[None]:
    """Lock the campaign, and save what was played ahead if nobody has changed anything since."""
    with locked(play.campaign.pk) as campaign:
        if (campaign.revision, campaign.relay) != (play.campaign.revision, play.campaign.relay):
            raise Outdated
        yield
        _save(play)


def _as_preparation(play: Play, character: Character) -> None:
    """Any form that edits a sheet serves backstage too, as long as it touches nothing else."""
    play.keep_unlogged()
    alone = play.ledger.touched.keys() <= {character.public_id} and character.is_npc
    if not alone or any(event.held or KINDS[event.kind].is_roll for event in play.events):
        message = gettext("%(name)s is not on stage.")
        raise Refusal(message % {"name": character.name})
    play.events.clear()
    play.changes.clear()


def _save(play: Play) -> None:
    if play.prepared:
        _as_preparation(play, play.prepared)
    if play.ledger.collect():
        raise RuntimeError("A sheet or a piece changed without an event to account for it.")
    if not (play.events or play.amended or play.board_changed or play.ledger.topics):
        return
    session = _session_for(play)
    for row in play.ledger.touched.values():
        (update if row.pk else insert)(row)
    events = (*play.events, *play.amended.values())
    play.touch(*(topics.group(event.group) for event in events if event.group))
    if (mentioned := mentions.mentions_in(play.events, play.changes)) or play.amended:
        play.touch(mentions.TOPIC)
    publish(play.campaign, board=play.board_changed, topics=play.ledger.topics)
    sums = Sums()
    if play.amended:
        store_amendments(play.amended.values(), play.campaign.revision, sums)
    changes = defaultdict(list)
    for change in play.changes:
        changes[id(change.event)].append(change)  # An event that is not stored has no hash.
    for event in play.events:
        event.revision, event.session = play.campaign.revision, session
        event.party = party_in(event, play)
        sums.add(event, derive(event, changes[id(event)]))
        insert(event)
    Change.objects.bulk_create(play.changes)
    mentions.keep(mentioned)
    sums.save(play.campaign)
    if play.campaign.relay == Relay.RUNNING:
        for write in OUTBOXES:
            write(play)


def open_session(play: Play, name: str = "") -> GameSession:
    last = play.rows.last_session
    number = last.number + 1 if last else 1
    play.rows.last_session = play.campaign.game_sessions.create(number=number, name=name)
    play.board_changed = True
    return play.rows.last_session


def _session_for(play: Play) -> GameSession | None:
    """Only what everyone sees starts or prolongs a session: its times would tell of the rest."""
    seen = [event for event in play.events if event.audience == Audience.ALL]
    rolled = any(KINDS[event.kind].is_roll for event in seen)
    session = play.session
    if session is None:
        return open_session(play) if rolled else None
    if rolled and session.awaits_roll:
        session.awaits_roll = False
        session.save(update_fields=["awaits_roll"])
        play.touch(topics.RESUMED)
    if seen and timezone.now() - session.active > ACTIVITY_GRAIN:
        session.active = timezone.now()
        session.save(update_fields=["active"])
    return session
