from django.db import models
from django.utils import timezone

from campaigns.models import Picture, Seat


class PastedPicture(models.Model):
    """A picture that was sent to the editor, and that no saved page holds yet."""

    picture = models.OneToOneField(Picture, models.CASCADE, related_name="pasted")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return str(self.picture_id)
