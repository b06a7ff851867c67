from django.db import models

from campaigns.models import Campaign, public_id_field


class Piece(models.Model):
    """Something in play that is no character: a request, a journey, a chase, a lead."""

    public_id = public_id_field()
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="pieces")
    kind = models.CharField(max_length=60)
    data = models.JSONField()
    # Follows from `data`; a column so that finished pieces are never loaded.
    open = models.BooleanField(default=True)
    # Its creation was undone.
    removed = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]
        indexes = [models.Index(fields=["campaign", "kind", "open"])]
        constraints = [
            models.UniqueConstraint(fields=["campaign", "public_id"], name="piece_public_id")
        ]

    def __str__(self) -> str:
        return f"{self.kind} {self.public_id}"
