from enum import StrEnum

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from campaigns import limits
from campaigns.games import GAMES
from campaigns.models.ids import new_id, public_id_field


class Relay(StrEnum):
    """Whether play is told outside the site. Every action reads it, so it is on the campaign."""

    NONE = ""
    RUNNING = "running"
    STOPPED = "stopped"


class Campaign(models.Model):
    public_id = public_id_field(unique=True)
    name = models.CharField(_("name"), max_length=limits.NAME)
    game = models.CharField(_("game"), max_length=40)
    language = models.CharField(_("language"), max_length=5)
    typed_dice = models.BooleanField(_("Players may type the dice that they roll"), default=False)
    created = models.DateTimeField(default=timezone.now)
    # Raised by every change; events carry the revision that last touched them.
    revision = models.BigIntegerField(default=0)
    # A screen from before this revision is drawn again whole.
    board_revision = models.BigIntegerField(default=0)
    # The later changes to the board, each as its revision and the topics that it touched.
    touches = models.JSONField(default=list)
    # Renewed with each edit of the GM's tables, which are cached under it.
    tables_stamp = models.CharField(max_length=16, default=new_id)
    # Renewed by a restore, so that cursors from before it are unknown.
    epoch = models.CharField(max_length=16, default=new_id)
    relay = models.CharField(max_length=8, blank=True, default=Relay.NONE.value)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("table", args=[self.public_id])

    def touched_since(self, revision: int) -> set[str] | None:
        """The topics of the board that have changed. None means that anything may have."""
        if revision < self.board_revision:
            return None
        return {topic for when, topics in self.touches if when > revision for topic in topics}

    @property
    def game_name(self) -> str:
        return GAMES[self.game].name


class Role(models.TextChoices):
    GM = "gm", _("GM")
    PLAYER = "player", _("Player")


class OwnSeats(models.Manager["Seat"]):
    """Without those that a merger has absorbed."""

    def get_queryset(self) -> models.QuerySet["Seat"]:
        return super().get_queryset().filter(successor=None)


class Seat(models.Model):
    """A place at a campaign's table. It outlives its member, and may never have had an account."""

    public_id = public_id_field()
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="seats")
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="seats"
    )
    name = models.CharField(_("name"), max_length=limits.NAME)
    role = models.CharField(max_length=6, choices=Role, default=Role.PLAYER)
    removed = models.BooleanField(default=False)
    # A waiting seat that this member says is theirs, and whether a GM has said no.
    wanted = models.ForeignKey("self", models.SET_NULL, null=True, blank=True, related_name="+")
    turned_down = models.BooleanField(default=False)
    # The seat that absorbed it. Its row stays only until no old event points at it.
    successor = models.ForeignKey("self", models.CASCADE, null=True, blank=True, related_name="+")
    # The other way, for as long as that row stays.
    predecessor = models.ForeignKey(
        "self", models.SET_NULL, null=True, blank=True, related_name="+"
    )

    objects = OwnSeats()
    with_absorbed = models.Manager["Seat"]()

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["campaign", "user"], name="one_seat_per_member"),
            models.UniqueConstraint(fields=["campaign", "public_id"], name="seat_public_id"),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def is_gm(self) -> bool:
        return self.role == Role.GM

    @property
    def keys_in_journal(self) -> tuple[int, int]:
        """Its own, and that of a seat that it is absorbing, or else its own again."""
        return self.pk, self.predecessor_id or self.pk

    @property
    def is_waiting(self) -> bool:
        """Its player has no account here, or not yet."""
        return self.user_id is None and not self.removed
