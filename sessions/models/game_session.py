from datetime import datetime, timedelta

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext

from campaigns import limits
from campaigns.models import Campaign, public_id_field

IDLE_LIMIT = timedelta(hours=12)


class GameSession(models.Model):
    """An evening of play."""

    public_id = public_id_field()
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="game_sessions")
    number = models.PositiveIntegerField()
    name = models.CharField(max_length=limits.NAME, blank=True)
    summary = models.TextField(blank=True)
    started = models.DateTimeField(default=timezone.now)
    # The last event that everyone saw, to the minute.
    active = models.DateTimeField(default=timezone.now)
    closed = models.BooleanField(default=False)
    # Something is on the screens until the next roll that everyone sees. Every roll reads this row.
    awaits_roll = models.BooleanField(default=False)

    class Meta:
        ordering = ["number"]
        indexes = [models.Index(fields=["campaign", "number"])]
        constraints = [
            models.UniqueConstraint(fields=["campaign", "public_id"], name="session_public_id")
        ]

    def __str__(self) -> str:
        return self.name or gettext("Session %(number)s") % {"number": self.number}

    @property
    def is_open(self) -> bool:
        return not self.closed and timezone.now() - self.active < IDLE_LIMIT

    @property
    def ended(self) -> datetime | None:
        return None if self.is_open else self.active
