"""Changing a campaign's tables from a test, under the checks that a GM meets."""

from campaigns.models import Campaign
from campaigns.tables import dump_tables, install_stock, load_tables


def stocked(game="fukai", language="en"):
    campaign = Campaign.objects.create(name="New", game=game, language=language)
    install_stock(campaign)
    return campaign


def row_of(campaign, table, key):
    return next((row for row in dump_tables(campaign)[table] if row["key"] == key), None)


def set_cells(campaign, table, key, **cells):
    """The single row of a table of values has the key "values"."""
    book = dump_tables(campaign)
    next(row for row in book[table] if row["key"] == key).update(cells)
    load_tables(campaign, book)


def add_row(campaign, table, key, **cells):
    """Cells that are left out are those of the table's first row."""
    book = dump_tables(campaign)
    book[table].append(book[table][0] | {"key": key, "name": key} | cells)
    load_tables(campaign, book)
