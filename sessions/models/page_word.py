from django.db import models

from campaigns.models import Campaign


class PageWord(models.Model):
    """A folded word that some page holds or once held. It leads from part of a word to its key."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+", db_index=False)
    word = models.TextField()
    key = models.BigIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "word"], name="one_page_word")]

    def __str__(self) -> str:
        return self.word
