from django.db import models
from django.utils import timezone

from campaigns.models import public_id_field
from sessions.models.page import Page


class PageVersion(models.Model):
    """A page as one save left it. It holds every secret: read it through `versions_of`."""

    public_id = public_id_field()
    page = models.ForeignKey(Page, models.CASCADE, related_name="versions")
    # The public id of the seat that saved it; empty for a page older than versions are.
    author = models.TextField(blank=True)
    created = models.DateTimeField(default=timezone.now)
    # Its `PageContents`.
    contents = models.JSONField()

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.public_id
