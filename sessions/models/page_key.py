from django.db import models

from campaigns.models import Campaign
from sessions.models.page import Page


class Place(models.IntegerChoices):
    """What a key stands for in its page."""

    NAME = 1
    TAG = 2
    LINK = 3
    PICTURE = 4
    NAME_WORD = 5
    OPEN_WORD = 6
    SECRET_WORD = 7


class PageKey(models.Model):
    """The notebook's index. It only narrows a search: the page, as its reader gets it, decides."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+", db_index=False)
    page = models.ForeignKey(Page, models.CASCADE, related_name="keys")
    place = models.SmallIntegerField()
    # The words of pages that are written one after the other lie together: see `page_index`.
    shelf = models.SmallIntegerField(default=0)
    key = models.BigIntegerField()

    class Meta:
        indexes = [
            models.Index(fields=["campaign", "place", "shelf", "key", "page"], name="page_keys")
        ]

    def __str__(self) -> str:
        return str(self.key)
