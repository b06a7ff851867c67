from django.db import models
from django.utils import timezone

from campaigns import limits
from campaigns.models import Campaign, Seat, public_id_field
from characters.models import Character
from sessions.models.game_session import GameSession


class Audience(models.TextChoices):
    """Who receives an event, beside the GM."""

    ALL = "all"
    OWNER = "owner"
    GM = "gm"


HIGHLIGHT = models.Q(highlight=True)
OWNED = models.Q(owner__isnull=False)
SECRET = ~models.Q(audience="all") | models.Q(veiled__isnull=False)


class Event(models.Model):
    """One entry of the journal. Read it through `journal.visibility`, never directly."""

    public_id = public_id_field()
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="events", db_index=False)
    session = models.ForeignKey(
        GameSession, models.SET_NULL, null=True, related_name="events", db_index=False
    )
    seat = models.ForeignKey(Seat, models.RESTRICT, related_name="+", db_index=False)
    author = models.CharField(max_length=limits.NAME)
    character = models.ForeignKey(
        Character, models.RESTRICT, null=True, related_name="events", db_index=False
    )
    created = models.DateTimeField(default=timezone.now)
    kind = models.CharField(max_length=60)
    typed = models.BooleanField(default=False)

    facts = models.JSONField()
    outcome = models.CharField(max_length=20, blank=True)
    words = models.TextField(blank=True)
    # Who made each of its rolls, and how it went.
    rolls = models.TextField(blank=True)
    # Someone other than `character` rolls in it.
    shared = models.BooleanField(default=False)
    # Which of those who roll were players' characters then: see `journal.attendance`.
    party = models.JSONField(null=True)

    audience = models.CharField(max_length=5, choices=Audience, default=Audience.ALL)
    owner = models.ForeignKey(Seat, models.RESTRICT, null=True, related_name="+", db_index=False)
    # What players get in place of facts, outcome, words and rolls.
    # `veiled` is empty if nothing is secret.
    veiled = models.JSONField(null=True)
    open_outcome = models.CharField(max_length=20, blank=True)
    open_words = models.TextField(blank=True)
    open_rolls = models.TextField(blank=True)
    # Its consequences wait for the reveal.
    held = models.BooleanField(default=False)
    # What everyone saw of it has a sentence for the session's recap.
    highlight = models.BooleanField(default=False)

    # The events of one step are undone together; a group, such as a travel day, has several steps.
    step = models.CharField(max_length=16)
    group = models.CharField(max_length=40, blank=True)
    # The values that it depended on, as "target/path".
    used = models.JSONField(default=list)
    undone = models.BooleanField(default=False)

    revision = models.BigIntegerField()
    # It changed after it was first sent, so screens need their log again.
    amended = models.BooleanField(default=False)
    # Players once had it and no longer may, so their screens must drop it.
    withdrawn = models.BooleanField(default=False)

    class Meta:
        indexes = [
            models.Index(fields=["campaign", "revision"]),
            models.Index(fields=["campaign", "id"]),
            models.Index(fields=["campaign", "created"]),
            # Each names the campaign and then the order, or SQLite would rather walk the whole
            # journal. The columns after "id" let a second filter skip rows without reading them.
            models.Index(fields=["session", "campaign", "id"]),
            models.Index(fields=["character", "campaign", "id", "kind", "outcome", "open_outcome"]),
            models.Index(fields=["campaign", "kind", "id", "character", "outcome", "open_outcome"]),
            models.Index(fields=["campaign", "outcome", "id", "character", "kind"]),
            models.Index(fields=["campaign", "open_outcome", "id", "character", "kind"]),
            models.Index(fields=["campaign", "step", "id"]),
            models.Index(fields=["campaign", "group", "id"]),
            models.Index(
                fields=["session", "campaign", "id"], condition=HIGHLIGHT, name="recapped"
            ),
            models.Index(fields=["campaign", "id"], condition=HIGHLIGHT, name="event_highlights"),
            models.Index(fields=["campaign", "id"], condition=SECRET, name="event_secrets"),
            models.Index(
                fields=["campaign", "id", "rolls", "open_rolls"],
                condition=models.Q(shared=True),
                name="shared_rolls",
            ),
            # Without these, deleting one seat reads the journals of the whole site, twice each.
            models.Index(fields=["seat"], name="event_seats"),
            models.Index(fields=["owner"], condition=OWNED, name="event_owners"),
        ]
        constraints = [
            models.UniqueConstraint(fields=["campaign", "public_id"], name="event_public_id")
        ]

    def __str__(self) -> str:
        return f"{self.kind} {self.public_id}"


class Change(models.Model):
    """One value that an event changed, on a character or a piece."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="changes")
    target = models.CharField(max_length=16)
    character = models.ForeignKey(
        Character, models.RESTRICT, null=True, related_name="changes", db_index=False
    )
    name = models.CharField(max_length=limits.NAME, blank=True)
    # Keys joined by "/"; empty for the target's creation.
    path = models.TextField(blank=True)
    # The field of the sheet that `path` is in, such as "pv" or "items".
    topic = models.CharField(max_length=60, blank=True)
    subject = models.TextField(blank=True)
    # "before" and "after"; a side is missing where the value was absent.
    sides = models.JSONField()
    secret = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]
        indexes = [
            models.Index(fields=["character", "event"]),
            models.Index(fields=["character", "topic", "event"]),
        ]

    def __str__(self) -> str:
        return f"{self.target}/{self.path}"


class Star(models.Model):
    """A moment that one member wants the recap to keep."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="stars", db_index=False)
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="stars")

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["event", "seat"], name="one_star_each")]

    def __str__(self) -> str:
        return f"{self.event_id} {self.seat_id}"


class Receipt(models.Model):
    """Proof that a form was acted on, so that sending it again only repeats the answer."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+", db_index=False)
    digest = models.CharField(max_length=32)
    location = models.TextField(blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["seat", "digest"], name="once_only")]

    def __str__(self) -> str:
        return self.digest
