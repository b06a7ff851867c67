"""The next `Recount` finds where pages came up in earlier entries."""

from django.db import migrations


def ask_for_recounts(apps, schema_editor):
    for campaign in apps.get_model('campaigns', 'Campaign').objects.values_list('pk', flat=True):
        apps.get_model('game_sessions', 'Recount').objects.get_or_create(campaign_id=campaign)


class Migration(migrations.Migration):

    dependencies = [
        ('game_sessions', '0008_mentions'),
    ]

    operations = [
        migrations.RunPython(ask_for_recounts, migrations.RunPython.noop),
    ]
