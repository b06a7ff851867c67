"""Does nothing. Counting needs today's tables, so the next upgrade step asks for a `Recount`."""

from django.db import migrations


class Migration(migrations.Migration):

    dependencies = [
        ('game_sessions', '0002_rolls_of_each_side'),
    ]
