"""A campaign's Discord channel, what waits to go there, and what went. No archive holds them."""

from django.db import models
from django.utils import timezone

from campaigns.models import Campaign


class Webhook(models.Model):
    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="+")
    number = models.CharField(max_length=20)
    # Whoever has it can write in the channel. It is erased once Discord no longer knows it.
    token = models.CharField(max_length=200, blank=True)
    thread = models.CharField(max_length=20, blank=True)
    # Of the site on which a GM set it going: a copy of the database has another.
    seal = models.CharField(max_length=64)

    rolls = models.BooleanField(default=True)
    pages = models.BooleanField(default=True)
    recaps = models.BooleanField(default=True)
    dates = models.BooleanField(default=True)
    reminders = models.BooleanField(default=True)
    # Sessions that ended earlier get no recap there.
    recaps_since = models.DateTimeField(default=timezone.now)

    # Why nothing leaves any more.
    stopped = models.CharField(max_length=12, blank=True)
    # Calls that failed in a row.
    failures = models.PositiveIntegerField(default=0)
    # A rate limit or a failure holds every call back until then.
    not_before = models.DateTimeField(default=timezone.now)
    # When time alone brings news: a reminder, or a session that lapses.
    alarm = models.DateTimeField(null=True)
    last_sent = models.DateTimeField(null=True)
    last_refused = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"webhook of {self.campaign_id}"


class Outgoing(models.Model):
    """Something to look at, in its turn. It holds no words: those are worked out on sending."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+", db_index=False)
    subject = models.CharField(max_length=10)
    key = models.CharField(max_length=40, blank=True)
    # It may make a new message. Otherwise it only corrects one that was sent.
    news = models.BooleanField(default=False)

    class Meta:
        indexes = [models.Index(fields=["campaign", "id"], name="outbox_in_order")]

    def __str__(self) -> str:
        return f"{self.subject} {self.key}"


class Posted(models.Model):
    """A message in the channel, remembered so that it can be corrected or withdrawn."""

    webhook = models.ForeignKey(Webhook, models.CASCADE, related_name="posts", db_index=False)
    subject = models.CharField(max_length=10)
    key = models.CharField(max_length=40)
    # Empty if Discord refused it, or someone deleted it there: it is not sent again.
    message = models.CharField(max_length=20, blank=True)
    digest = models.CharField(max_length=32)
    # The page that it quotes, and that page's digest as the public then read it.
    page = models.CharField(max_length=40, blank=True)
    page_digest = models.CharField(max_length=32, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["webhook", "subject", "key"], name="posted_once")
        ]

    def __str__(self) -> str:
        return f"{self.subject} {self.key}"
