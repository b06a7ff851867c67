"""Released handouts get their passages, their keys and a first version, in the next `Recount`."""

from django.apps.registry import Apps
from django.db import migrations


def ask_for_recounts(apps: Apps, schema_editor: object) -> None:
    campaigns = apps.get_model('game_sessions', 'Page').objects.values_list('campaign', flat=True)
    for campaign in set(campaigns):
        apps.get_model('game_sessions', 'Recount').objects.get_or_create(campaign_id=campaign)


class Migration(migrations.Migration):

    dependencies = [
        ('game_sessions', '0006_notebook'),
    ]

    operations = [
        migrations.RunPython(ask_for_recounts),
    ]
