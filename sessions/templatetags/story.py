"""Where a campaign opens."""

from collections.abc import Iterable

from django import template
from django.db.models import OuterRef, Subquery

from campaigns.models import Campaign, Seat
from campaigns.routes import route
from sessions.models import GameSession

register = template.Library()


@register.simple_tag
def with_doors(seats: Iterable[Seat]) -> list[tuple[Seat, str]]:
    """Each with the address of “Previously” between two sessions, and else of the table."""
    seats = list(seats)
    latest = GameSession.objects.filter(campaign=OuterRef("pk")).reverse().values("pk")[:1]
    campaigns = Campaign.objects.filter(pk__in=[seat.campaign_id for seat in seats])
    last = GameSession.objects.filter(pk__in=campaigns.values_list(Subquery(latest)))
    resting = {session.campaign_id for session in last if not session.is_open}
    doors = ("previously" if seat.campaign_id in resting else "table" for seat in seats)
    return [(s, route(door, s.campaign.public_id)) for s, door in zip(seats, doors, strict=True)]
