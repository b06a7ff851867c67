from django.db import models

from campaigns.models import Campaign

WHOLE_CAMPAIGN = 0


class Tally(models.Model):
    """A running sum over what everyone saw, so that no page has to read the whole journal.

    `journal.tallies` says what each measure counts. All of it can be rebuilt from the events.
    """

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="tallies", db_index=False)
    # A session's primary key, or WHOLE_CAMPAIGN: a null would escape the unique constraint.
    period = models.BigIntegerField()
    measure = models.CharField(max_length=20)
    who = models.CharField(max_length=20, blank=True)
    detail = models.CharField(max_length=30, blank=True)
    count = models.BigIntegerField()
    amount = models.FloatField()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["campaign", "period", "measure", "who", "detail"], name="one_tally_each"
            )
        ]

    def __str__(self) -> str:
        return f"{self.measure} {self.who} {self.detail}"
