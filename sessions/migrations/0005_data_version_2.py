"""Notebook pages leave the pieces for their own table."""

from django.db import migrations

from sessions.frame.upgrades.database import UpgradeTo


class Migration(migrations.Migration):

    dependencies = [
        ('game_sessions', '0004_pages_and_recounts'),
    ]

    operations = [
        UpgradeTo(2),
    ]
