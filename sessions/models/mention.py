"""Where in the log a page came up."""

from django.db import models

from campaigns.models import Campaign
from sessions.models.event import Event


class Mention(models.Model):
    """An index, worked out from events. It only narrows a search: the entry itself decides."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+", db_index=False)
    event = models.ForeignKey(Event, models.CASCADE, related_name="mentions", db_index=False)
    # A page's id, or a name that a link uses: see `sessions.frame.mentions`.
    key = models.CharField(max_length=120)

    class Meta:
        indexes = [models.Index(fields=["campaign", "key", "event"], name="mentions_by_key")]
        constraints = [models.UniqueConstraint(fields=["event", "key"], name="one_mention_each")]

    def __str__(self) -> str:
        return f"{self.event_id} {self.key}"
