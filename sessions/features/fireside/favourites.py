"""The moments of a session among which a player picks a favourite."""

from dataclasses import dataclass

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.text import Truncator

from campaigns.models import Seat
from sessions.features.history.paging import loaded
from sessions.features.history.plain_text import gist_of
from sessions.features.history.sheet_changes import standing
from sessions.features.log.notes import Note
from sessions.frame.journal.facts import KINDS, Outcome
from sessions.frame.journal.visibility import column, see
from sessions.models import Event, GameSession, Star

IN_VIEW = 4
OF_A_SORT = 2
LISTED = 60
"""Any other is picked from its own page."""
WORDS = 120


@dataclass(frozen=True)
class Candidate:
    id: str
    words: str


def pickable(seat: Seat, session: GameSession) -> QuerySet[Event]:
    minor = [kind for kind, facts in KINDS.items() if facts.minor]
    return standing(seat).filter(session=session).exclude(kind__in=minor)


def candidates(seat: Seat, session: GameSession, picked: Event | None) -> list[Candidate]:
    """The one picked, the starred, criticals and fumbles, a few of each sort, then the latest."""
    events = pickable(seat, session).order_by("-id")
    outcome = column(seat, "outcome")
    extreme = Q(**{f"{outcome}__in": [Outcome.CRITICAL, Outcome.FUMBLE]})
    rolls = events.filter(kind__in=[kind for kind, facts in KINDS.items() if facts.is_roll])
    tiers = (
        events.filter(Exists(Star.objects.filter(event=OuterRef("pk")))),
        events.filter(extreme),
        events.filter(highlight=True)[:OF_A_SORT],
        events.filter(kind=Note.kind)[:OF_A_SORT],
        rolls.filter(character__seat_id=seat.pk).exclude(**{outcome: ""})[:IN_VIEW],
        rolls[:IN_VIEW],
        events.filter(highlight=True),
        events,
    )
    ranked = [key for tier in tiers for key in tier.values_list("pk", flat=True)[:LISTED]]
    keys = list(dict.fromkeys([picked.pk, *ranked] if picked else ranked))[:LISTED]
    entries = {event.pk: see(seat, event) for event in loaded(events.filter(pk__in=keys))}
    return [
        Candidate(entry.id, Truncator(gist_of(entry, seat.campaign)).chars(WORDS))
        for key in keys
        if (entry := entries.get(key))
    ]
