"""Words that are already filed stay on the first shelf until their page is written again."""

from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('campaigns', '0004_screen_links'),
        ('game_sessions', '0012_notebook_order'),
    ]

    operations = [
        migrations.RemoveIndex(
            model_name='pagekey',
            name='page_keys',
        ),
        migrations.AddField(
            model_name='pagekey',
            name='shelf',
            field=models.SmallIntegerField(default=0),
        ),
        migrations.AddIndex(
            model_name='pagekey',
            index=models.Index(fields=['campaign', 'place', 'shelf', 'key', 'page'], name='page_keys'),
        ),
    ]
