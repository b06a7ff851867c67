"""Which session's story tells an entry that was made while none was open."""

from datetime import datetime, timedelta

from django.db.models import Q

from sessions.models import Event, GameSession

AFTERMATH = timedelta(hours=1)
"""What is settled this soon after a session is closed, such as a level, still belongs to it."""


def neighbours(session: GameSession) -> tuple[GameSession | None, GameSession | None]:
    sessions, number = session.campaign.game_sessions, session.number
    return sessions.filter(number__lt=number).last(), sessions.filter(number__gt=number).first()


def _parting(earlier: GameSession, later: GameSession | None) -> datetime:
    """From then on, entries lead up to the later session."""
    end = earlier.active + AFTERMATH
    return end if earlier.closed and (later is None or later.started > end) else earlier.active


def around(session: GameSession) -> Q:
    """Its run-up, its aftermath, and the break between two halves that were merged."""
    before, after = neighbours(session)
    since = Q(created__gt=_parting(before, session)) if before else Q()
    return since & Q(session=None, created__lte=_parting(session, after))


def may_tell(event: Event) -> list[int]:
    """The keys of the sessions whose story may hold it."""
    if event.session_id:
        return [event.session_id]
    keys = GameSession.objects.filter(campaign_id=event.campaign_id).values_list("pk", flat=True)
    earlier = keys.filter(started__lt=event.created).reverse()
    return [*earlier[:1], *keys.filter(started__gte=event.created)[:1]]
