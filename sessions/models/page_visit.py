"""What each reader has already seen of the notebook."""

from django.db import models

from campaigns.models import Seat
from sessions.models.page import Page


class PageVisit(models.Model):
    """A page as one seat last read it. It tells what is new to them, and is never shown."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+", db_index=False)
    page = models.ForeignKey(Page, models.CASCADE, related_name="visits")
    # The page's own at the time. While that is the same, nothing needs comparing.
    changed = models.DateTimeField()
    title = models.TextField()
    pictures = models.JSONField()
    passages = models.JSONField()
    words = models.TextField(blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["seat", "page"], name="one_visit")]

    def __str__(self) -> str:
        return self.title
