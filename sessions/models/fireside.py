"""What is said after the fact. Read it through `features.fireside`, which knows who may."""

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from campaigns.models import Campaign, Seat, public_id_field
from characters.models import Character
from sessions.models.event import Event
from sessions.models.game_session import GameSession


class Card(models.Model):
    """One seat's word on a session. A blank one was skipped, and is shown to nobody."""

    session = models.ForeignKey(GameSession, models.CASCADE, related_name="cards", db_index=False)
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    favourite = models.ForeignKey(Event, models.SET_NULL, null=True, related_name="+")
    character = models.ForeignKey(Character, models.SET_NULL, null=True, related_name="+")
    voice = models.TextField(blank=True)
    wish = models.TextField(blank=True)
    wish_for_gm = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["session", "seat"], name="one_card_each")]

    def __str__(self) -> str:
        return f"{self.session_id} {self.seat_id}"


class Remark(models.Model):
    event = models.ForeignKey(Event, models.CASCADE, related_name="+")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    # Its author saw the whole entry, so players do not get it while that entry is veiled.
    knowing = models.BooleanField(default=True)

    class Meta:
        abstract = True


class Comment(Remark):
    public_id = public_id_field()
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="comments")
    text = models.TextField()
    created = models.DateTimeField(default=timezone.now)
    edited = models.BooleanField(default=False)
    # Its last editor was a GM, and not its author.
    moderated = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["campaign", "public_id"], name="comment_public_id")
        ]

    def __str__(self) -> str:
        return self.public_id


class Feeling(models.TextChoices):
    """Each value is also the name of its icon."""

    HEART = "heart", _("Love it")
    LAUGH = "laugh", _("Funny")
    FLAME = "flame", _("Epic")
    SKULL = "skull", _("Ouch")


class Reaction(Remark):
    feeling = models.CharField(max_length=10, choices=Feeling)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["event", "seat", "feeling"], name="one_reaction_each")
        ]

    def __str__(self) -> str:
        return self.feeling
