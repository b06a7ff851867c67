"""Released handouts get their passages, their keys and a first version, in the next `Recount`."""

from django.db import migrations


def ask_for_recounts(apps, schema_editor):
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
