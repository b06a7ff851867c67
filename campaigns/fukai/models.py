"""The rows of Fukai's tables. The `*_tables` modules say what each column may hold."""

# Rows go to archives as they stand, where "no status" is null as it is in the rules.
# ruff: noqa: DJ001

from django.db import models

from campaigns.models.rows import KEY_LENGTH, TableRow


class FukaiProblem(TableRow):
    text = models.TextField()
    landscapes = models.JSONField()
    weight = models.SmallIntegerField()
    attributes = models.JSONField()
    difficulty = models.SmallIntegerField(null=True)
    status = models.CharField(max_length=KEY_LENGTH, null=True)
    status_difficulty = models.SmallIntegerField(null=True)
    pv = models.SmallIntegerField()
    pe = models.SmallIntegerField()
    resistance = models.SmallIntegerField()
    hull = models.SmallIntegerField(default=0)


class FukaiLandscape(TableRow):
    difficulty = models.SmallIntegerField()
    multiplier = models.CharField(max_length=12)
    modifier = models.SmallIntegerField()


class FukaiWeather(TableRow):
    modifier = models.SmallIntegerField()


class FukaiTransport(TableRow):
    pace = models.IntegerField()
    vehicle = models.BooleanField()
    flies = models.BooleanField(default=False)


class FukaiShips(TableRow):
    resistance = models.SmallIntegerField()
    berths = models.SmallIntegerField()
    capacity = models.SmallIntegerField()
    penalty = models.SmallIntegerField()
    repair_difficulty = models.SmallIntegerField()
    repair_points = models.SmallIntegerField()
    dock_factor = models.SmallIntegerField()


class FukaiDifficulty(TableRow):
    value = models.SmallIntegerField()


class FukaiQuality(TableRow):
    low = models.SmallIntegerField(null=True)
    high = models.SmallIntegerField(null=True)


class FukaiCheck(TableRow):
    attributes = models.JSONField()


class FukaiStatus(TableRow):
    kind = models.CharField(max_length=KEY_LENGTH)
    lowers = models.JSONField()


class FukaiTalent(TableRow):
    text = models.TextField()
    bonus = models.SmallIntegerField()
    checks = models.JSONField()


class FukaiEquipment(TableRow):
    text = models.TextField()
    bonus = models.SmallIntegerField()
    checks = models.JSONField()
    resistance = models.SmallIntegerField()
    attack = models.JSONField()
    damage = models.CharField(max_length=3, null=True)
    damage_bonus = models.SmallIntegerField()
    armour = models.SmallIntegerField()
    sleepers = models.SmallIntegerField()
    cures = models.JSONField()


class FukaiSpell(TableRow):
    text = models.TextField()
    cost = models.SmallIntegerField()
    attribute = models.CharField(max_length=3, null=True)
    steps = models.SmallIntegerField()
    healing = models.SmallIntegerField(null=True)
    until = models.CharField(max_length=KEY_LENGTH)
    rounds = models.SmallIntegerField(null=True)


class FukaiCreation(TableRow):
    points = models.SmallIntegerField()
    min_die = models.SmallIntegerField()
    max_die = models.SmallIntegerField()
    pv_factor = models.SmallIntegerField()
    pe_factor = models.SmallIntegerField()
    attack_pv = models.SmallIntegerField()
    attack_damage = models.SmallIntegerField()
    technique_initiative = models.SmallIntegerField()
    magic_pe = models.SmallIntegerField()
    coins = models.IntegerField()
    talents = models.SmallIntegerField()
    items = models.SmallIntegerField()


class FukaiLevels(TableRow):
    maximum = models.SmallIntegerField()
    points = models.SmallIntegerField()
    raise_every = models.SmallIntegerField()


class FukaiOptions(TableRow):
    inn_price = models.IntegerField()
    exceed_to_cure = models.BooleanField()
    round_up = models.BooleanField()
