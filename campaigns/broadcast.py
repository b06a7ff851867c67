"""The doorbell: it says that a campaign changed, and nothing more. The database is the truth."""

from collections.abc import Callable

from django.db import connection, transaction

CHANNEL = "veillee"

listeners: list[Callable[[int], None]] = []
"""Called with a campaign's id, from any thread."""


def ring(campaign_id: int) -> None:
    """Wake this process's screens."""
    for listener in listeners:
        listener(campaign_id)


def announce(campaign_id: int) -> None:
    """Wake the campaign's screens on every server, once the current transaction commits."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, str(campaign_id)])
    transaction.on_commit(lambda: ring(campaign_id))
