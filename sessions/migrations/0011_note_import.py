import campaigns.models.ids
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('campaigns', '0004_screen_links'),
        ('game_sessions', '0010_page_visits'),
    ]

    operations = [
        migrations.CreateModel(
            name='NoteImport',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('public_id', models.CharField(default=campaigns.models.ids.new_id, editable=False, max_length=16)),
                ('started', models.BooleanField(default=False)),
                ('overwrite', models.BooleanField(default=False)),
                ('done', models.PositiveIntegerField(default=0)),
                ('total', models.PositiveIntegerField()),
                ('mishaps', models.JSONField(default=dict)),
                ('plan', models.BinaryField()),
                ('campaign', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='note_import', to='campaigns.campaign')),
            ],
        ),
    ]
