"""The rows of REVES's tables. `tables.py` says what each column may hold."""

from django.db import models

from campaigns.models.rows import KEY_LENGTH, TableRow


class RevesThresholds(TableRow):
    easy = models.SmallIntegerField()
    medium = models.SmallIntegerField()
    hard = models.SmallIntegerField()
    very_hard = models.SmallIntegerField()


class RevesDamage(TableRow):
    levels = models.SmallIntegerField()


class RevesProtection(TableRow):
    levels = models.SmallIntegerField()


class RevesHealth(TableRow):
    start = models.CharField(max_length=KEY_LENGTH)


class RevesSolidity(TableRow):
    start = models.CharField(max_length=KEY_LENGTH)
