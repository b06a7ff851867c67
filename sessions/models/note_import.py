"""An import of notes, from its preview to its report."""

from django.db import models

from campaigns.models import Campaign, public_id_field


class NoteImport(models.Model):
    """A campaign's latest. The texts and pictures that it is to write wait in a file."""

    public_id = public_id_field()
    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="note_import")
    # The GM has confirmed it.
    started = models.BooleanField(default=False)
    # Where both the site and the file changed a page, the file wins.
    overwrite = models.BooleanField(default=False)
    # How many of the plan's entries are dealt with. It moves in the transaction that writes them.
    done = models.PositiveIntegerField(default=0)
    total = models.PositiveIntegerField()
    # What could not be written after all, by path.
    mishaps = models.JSONField(default=dict)
    plan = models.BinaryField()

    def __str__(self) -> str:
        return self.public_id

    @property
    def finished(self) -> bool:
        return self.started and self.done == self.total
