import secrets
from datetime import datetime, timedelta

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from campaigns.models.campaign import Campaign, Seat

INVITATION_LIFE = timedelta(days=30)


def new_token() -> str:
    return secrets.token_hex(16)


def invitation_expiry() -> datetime:
    return timezone.now() + INVITATION_LIFE


class Invitation(models.Model):
    """A link into a campaign: for any number of new players, or once for one waiting seat."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="invitations")
    seat = models.OneToOneField(Seat, models.CASCADE, null=True, blank=True)
    token = models.CharField(max_length=32, unique=True, default=new_token, editable=False)
    expires = models.DateTimeField(default=invitation_expiry)

    def __str__(self) -> str:
        return str(self.seat or self.campaign)

    def get_absolute_url(self) -> str:
        return reverse("join", args=[self.token])


class ScreenLink(models.Model):
    """A read-only link to a campaign's shared screen. It lasts until it is revoked."""

    campaign = models.OneToOneField(Campaign, models.CASCADE)
    token = models.CharField(max_length=32, unique=True, default=new_token, editable=False)

    def __str__(self) -> str:
        return str(self.campaign)

    def get_absolute_url(self) -> str:
        return reverse("shared-screen", args=[self.token])


class CalendarLink(models.Model):
    """It gives a campaign's dates and nothing else, for as long as its member has their seat."""

    seat = models.OneToOneField(Seat, models.CASCADE)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    token = models.CharField(max_length=32, unique=True, default=new_token, editable=False)

    def __str__(self) -> str:
        return str(self.seat)

    def get_absolute_url(self) -> str:
        return reverse("calendar-feed", args=[self.token])
