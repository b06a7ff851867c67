from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("game_sessions", "0017_event_seats")]

    operations = [
        migrations.AddField(
            model_name="gamesession",
            name="awaits_roll",
            field=models.BooleanField(default=False),
        ),
    ]
