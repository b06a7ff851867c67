from collections.abc import Callable
from enum import StrEnum
from typing import TypedDict, TypeVar

from django.db import models
from django.urls import reverse

from campaigns import limits
from campaigns.codec import decode, encode, sparing_defaults
from campaigns.models import Campaign, Seat, public_id_field
from characters.sheets import sheet_kind

S = TypeVar("S")

PLAYED = models.Q(seat__isnull=False)
IN_PLAY = models.Q(seat__isnull=True, removed=False, retired=False)
IN_SIGHT = IN_PLAY & models.Q(hidden=False)


class Backstage(StrEnum):
    """Where a non-player character waits. It is then `hidden` and `retired` as well."""

    RESERVE = "reserve"
    BESTIARY = "bestiary"
    """It is the sheet of a page, and only its copies come on stage."""


class Columns(TypedDict, total=False):
    """What a new character may be given, beside its name and its sheet."""

    seat: Seat | None
    hidden: bool
    notes: str
    portrait: str
    tags: list[str]


class Character(models.Model):
    """The columns that every game shares, and the game's own sheet as JSON."""

    public_id = public_id_field()
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="characters")
    # Empty for a non-player character.
    seat = models.ForeignKey(
        Seat, models.RESTRICT, null=True, blank=True, related_name="characters"
    )
    name = models.CharField(max_length=limits.NAME)
    notes = models.TextField(blank=True)
    # A Picture's public id.
    portrait = models.CharField(max_length=16, blank=True)
    hidden = models.BooleanField(default=False)
    present = models.BooleanField(default=True)
    retired = models.BooleanField(default=False)
    # Empty, or a `Backstage`.
    backstage = models.CharField(max_length=16, blank=True, default="")
    # The GM's own filing, which the journal does not follow.
    tags = models.JSONField(default=list)
    # Rows stay, so that a deletion can be undone.
    removed = models.BooleanField(default=False)
    # The campaign's revision when it last came on stage. Lists offer the latest first.
    entered = models.BigIntegerField(default=0)
    data = models.JSONField()
    sheet_version = models.PositiveSmallIntegerField(default=1)

    _decoded: tuple[object, object] = (None, None)
    on_read: Callable[[str], None] | None = None
    """Told whenever the sheet is read, so that a screen knows what it must follow."""

    class Meta:
        ordering = ["id"]
        # A roll loads the party and the newest of the cast, however many others there are.
        indexes = [
            models.Index(fields=["campaign", "id"], condition=PLAYED, name="party"),
            models.Index(fields=["campaign", "entered", "id"], condition=IN_PLAY, name="cast"),
            models.Index(
                fields=["campaign", "entered", "id"], condition=IN_SIGHT, name="cast_in_sight"
            ),
        ]
        constraints = [
            models.UniqueConstraint(fields=["campaign", "public_id"], name="character_public_id")
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("sheet", args=[self.campaign.public_id, self.public_id])

    @property
    def is_npc(self) -> bool:
        return self.seat_id is None

    def wait_in(self, place: Backstage) -> None:
        self.backstage, self.hidden, self.retired = place.value, True, True

    @property
    def sheet(self) -> object:
        """The game's frozen sheet, to assign or to pass on. A game reads it with `sheet_as`."""
        if self.on_read:
            self.on_read(self.public_id)
        if self._decoded[0] is not self.data:
            self._decoded = self.data, decode(self.data, sheet_kind(self.campaign.game).sheet_type)
        return self._decoded[1]

    @sheet.setter
    def sheet(self, sheet: object) -> None:
        data = encode(sheet)
        self.data = sparing_defaults(self.data, encode(self.sheet), data) if self.data else data
        self._decoded = self.data, sheet

    def sheet_as(self, kind: type[S]) -> S:
        sheet = self.sheet
        if not isinstance(sheet, kind):
            raise TypeError(f"{self.name} has no {kind.__module__} sheet")
        return sheet
