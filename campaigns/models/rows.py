"""What the GM's tables share. Rows are written by `campaigns.tables.edits` alone."""

from django.db import models
from django.utils import timezone

from campaigns import limits
from campaigns.models.campaign import Campaign, Seat
from campaigns.models.ids import public_id_field

KEY_LENGTH = 40


class TableRow(models.Model):
    """A row of a campaign's table. Sheets and journeys name it by its key, which never changes."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+", db_index=False)
    key = models.CharField(max_length=KEY_LENGTH)
    name = models.CharField(max_length=limits.NAME)
    order = models.PositiveIntegerField()

    class Meta:
        abstract = True
        ordering = ["order"]
        constraints = [models.UniqueConstraint(fields=["campaign", "key"], name="%(class)s_key")]

    def __str__(self) -> str:
        return self.name


class LongEdit(models.Model):
    """An edit whose history is written ahead of it, and counts only once it is applied."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    # The stamp of the tables that it was prepared on.
    based_on = models.CharField(max_length=16)
    applied = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.based_on


class TableEdit(models.Model):
    """One row added, changed or deleted, with its cells as they read on that day.

    Read them through `campaigns.tables.history`.
    """

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    seat = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="+")
    table = models.CharField(max_length=KEY_LENGTH)
    key = models.CharField(max_length=KEY_LENGTH)
    name = models.CharField(max_length=limits.NAME)
    kind = models.CharField(max_length=7)
    # [column, before, after] for each cell.
    cells = models.JSONField()
    made = models.DateTimeField(default=timezone.now)
    part_of = models.ForeignKey(LongEdit, models.CASCADE, null=True, related_name="+")

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return f"{self.name}: {self.kind}"


class TableDraft(models.Model):
    """A table as a preview showed it, waiting for the GM's yes."""

    public_id = public_id_field()
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+", db_index=False)
    table = models.CharField(max_length=KEY_LENGTH)
    rows = models.JSONField()
    # A digest of the table that the preview was compared with.
    based_on = models.CharField(max_length=64)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "table"], name="one_draft")]

    def __str__(self) -> str:
        return self.table
