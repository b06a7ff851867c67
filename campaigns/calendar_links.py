"""The private link by which one member's calendar follows a campaign's dates."""

from django.db.models import F

from campaigns import membership
from campaigns.models import CalendarLink, Seat


def create(*, seat: Seat) -> None:
    """One that stands is kept."""
    with membership.acting(seat, as_gm=False):
        CalendarLink.objects.get_or_create(seat=seat, user=seat.user)


def revoke(*, seat: Seat) -> None:
    with membership.acting(seat, as_gm=False):
        CalendarLink.objects.filter(seat=seat).delete()


def standing(token: str) -> CalendarLink | None:
    links = CalendarLink.objects.select_related("seat__campaign")
    return links.filter(token=token, user=F("seat__user")).first()
