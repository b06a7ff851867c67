from django.db import models

from campaigns.models.campaign import Campaign
from campaigns.models.ids import public_id_field


class Picture(models.Model):
    """A portrait or a handout, as WebP. It never changes, so that undo can point back at it."""

    public_id = public_id_field()
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="pictures")
    data = models.BinaryField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "public_id"], name="picture_public_id")
        ]

    def __str__(self) -> str:
        return self.public_id
