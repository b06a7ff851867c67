from django.apps import apps

from campaigns.tables.storage import renew_stamp


def edit(campaign, model, key=None, **values):
    """Change a row of the campaign's tables, or the one row of a table of values."""
    rows = apps.get_model("campaigns", model).objects.filter(campaign=campaign)
    assert (rows.filter(key=key) if key else rows).update(**values) == 1
    renew_stamp(campaign)
