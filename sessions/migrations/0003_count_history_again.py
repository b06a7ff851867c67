"""The first release missed one side of a contest, and kept no note of who was at the table.

`rebuild` is today's code on the models of this point: when it comes to need a newer column, move
this step after the migration that adds it.
"""

from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps

from sessions.frame.journal.derived import rebuild


def count_again(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    for campaign in apps.get_model('campaigns', 'Campaign').objects.all():
        rebuild(campaign)


class Migration(migrations.Migration):

    dependencies = [
        ('game_sessions', '0002_rolls_of_each_side'),
    ]

    operations = [
        migrations.RunPython(count_again, migrations.RunPython.noop),
    ]
