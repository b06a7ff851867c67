"""Campaigns of Fukai get the stock spells, in their language."""

from django.apps.registry import Apps
from django.db import migrations
from django.utils import translation

from campaigns.fukai.stock import book
from campaigns.models import new_id

COLUMNS = ('key', 'name', 'text', 'cost', 'attribute', 'steps', 'healing', 'until', 'rounds')


def add_stock_spells(apps: Apps, schema_editor: object) -> None:
    spell = apps.get_model('campaigns', 'FukaiSpell')
    for campaign in apps.get_model('campaigns', 'Campaign').objects.filter(game='fukai'):
        with translation.override(campaign.language):
            rows = book()['spells']
        spell.objects.bulk_create(
            spell(campaign=campaign, order=order, **{column: row[column] for column in COLUMNS})
            for order, row in enumerate(rows, 1)
        )
        campaign.tables_stamp = new_id()
        campaign.save(update_fields=['tables_stamp'])


class Migration(migrations.Migration):

    dependencies = [
        ('campaigns', '0005_spells'),
    ]

    operations = [
        migrations.RunPython(add_stock_spells),
    ]
