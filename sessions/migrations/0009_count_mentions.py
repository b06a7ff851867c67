"""The next `Recount` finds where pages came up in earlier entries."""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def ask_for_recounts(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    for campaign in apps.get_model('campaigns', 'Campaign').objects.values_list('pk', flat=True):
        apps.get_model('game_sessions', 'Recount').objects.get_or_create(campaign_id=campaign)


class Migration(migrations.Migration):

    dependencies = [
        ('game_sessions', '0008_mentions'),
    ]

    operations = [
        migrations.RunPython(ask_for_recounts, migrations.RunPython.noop),
    ]
