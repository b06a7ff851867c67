"""The rows of Histoire Véritable's tables. `tables.py` says what each column may hold."""

from django.db import models

from campaigns.models.rows import KEY_LENGTH, TableRow


class HvSkill(TableRow):
    characteristics = models.JSONField()
    offset = models.SmallIntegerField()


class HvProfession(TableRow):
    bonuses = models.JSONField()


class HvWeapon(TableRow):
    multiplier = models.CharField(max_length=12)
    rounding = models.CharField(max_length=4)
    skill = models.CharField(max_length=KEY_LENGTH)
    innate = models.BooleanField()


class HvArmour(TableRow):
    protection = models.SmallIntegerField()
