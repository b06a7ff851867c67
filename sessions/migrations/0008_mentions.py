"""The index of where pages came up."""

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('campaigns', '0004_screen_links'),
        ('game_sessions', '0007_cut_pages'),
    ]

    operations = [
        migrations.CreateModel(
            name='Mention',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('key', models.CharField(max_length=120)),
                ('campaign', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.campaign')),
                ('event', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='mentions', to='game_sessions.event')),
            ],
            options={
                'indexes': [models.Index(fields=['campaign', 'key', 'event'], name='mentions_by_key')],
                'constraints': [models.UniqueConstraint(fields=('event', 'key'), name='one_mention_each')],
            },
        ),
    ]
