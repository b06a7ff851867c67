from django.db import models

from campaigns.models import Seat, public_id_field


class Draft(models.Model):
    """A character in the making. It is deleted when the character is confirmed."""

    public_id = public_id_field(unique=True)
    # The GM's draft for a seat is apart from that player's own, so neither overwrites the other.
    author = models.ForeignKey(Seat, models.CASCADE, related_name="drafts")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    # By step, the fields as they were last sent, valid or not.
    answers = models.JSONField(default=dict)
    # What the server rolled for this character. Nothing rolls it again.
    rolled = models.JSONField(default=dict)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["author", "seat"], name="one_character_draft")
        ]

    def __str__(self) -> str:
        return self.public_id
