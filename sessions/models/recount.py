from django.db import models

from campaigns.models import Campaign


class Recount(models.Model):
    """A migration's request that a campaign's derived columns and tallies be worked out again.

    That takes today's code, which fits only today's tables, so it waits for the last migration.
    """

    campaign = models.OneToOneField(Campaign, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return str(self.campaign_id)
