"""Campaigns of Fukai get the stock values for ships, and their stock rows the new columns."""

from django.apps.registry import Apps
from django.db import migrations
from django.utils import translation

from campaigns.fukai.stock import book
from campaigns.models import new_id

COLUMNS = (
    'key', 'name', 'resistance', 'berths', 'capacity', 'penalty', 'repair_difficulty',
    'repair_points', 'dock_factor',
)
FILLED = (('FukaiProblem', 'problems', 'hull'), ('FukaiTransport', 'transports', 'flies'))


def add_stock_ships(apps: Apps, schema_editor: object) -> None:
    ships = apps.get_model('campaigns', 'FukaiShips')
    for campaign in apps.get_model('campaigns', 'Campaign').objects.filter(game='fukai'):
        with translation.override(campaign.language):
            stock = book()
        values = {column: stock['ships'][0][column] for column in COLUMNS}
        ships.objects.create(campaign=campaign, order=1, **values)
        for model, table, column in FILLED:
            rows = apps.get_model('campaigns', model).objects.filter(campaign=campaign)
            for row in (row for row in stock[table] if row[column]):
                rows.filter(key=row['key']).update(**{column: row[column]})
        campaign.tables_stamp = new_id()
        campaign.save(update_fields=['tables_stamp'])


class Migration(migrations.Migration):

    dependencies = [
        ('campaigns', '0007_ships'),
    ]

    operations = [
        migrations.RunPython(add_stock_ships),
    ]
