"""The link by which a television or a video call watches a campaign, with no account."""

from collections.abc import Mapping

from django.conf import settings
from django.http import HttpResponse

from campaigns import membership
from campaigns.locking import publish
from campaigns.models import ScreenLink, Seat

COOKIE = f"{settings.VEILLEE_COOKIE_PREFIX}screen"


def create(*, gm: Seat) -> None:
    """One that stands is kept."""
    with membership.acting(gm) as campaign:
        ScreenLink.objects.get_or_create(campaign=campaign)


def revoke(*, gm: Seat) -> None:
    """The screens that it opened go blank at once."""
    with membership.acting(gm) as campaign:
        ScreenLink.objects.filter(campaign=campaign).delete()
        publish(campaign, board=False)


def remember(response: HttpResponse, link: ScreenLink) -> None:
    """The screen's stream and pictures are at the campaign's addresses, which hold no token."""
    response.set_cookie(
        COOKIE,
        link.token,
        path=link.campaign.get_absolute_url(),
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def remembered(cookies: Mapping[str, str], campaign: str) -> ScreenLink | None:
    """The link that this browser opened for the campaign, if it still stands."""
    if not (token := cookies.get(COOKIE, "")).isalnum():
        return None
    links = ScreenLink.objects.select_related("campaign")
    return links.filter(token=token, campaign__public_id=campaign).first()
