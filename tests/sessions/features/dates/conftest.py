from datetime import UTC, datetime

import pytest
from django.utils import timezone


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """It stands at 1 March 2025, until it is called with another moment in UTC."""

    def set_to(moment):
        now = datetime.fromisoformat(moment).replace(tzinfo=UTC)
        monkeypatch.setattr(timezone, "now", lambda: now)

    set_to("2025-03-01 12:00")
    return set_to


@pytest.fixture(autouse=True)
def _signed_in_for_long(settings):
    settings.SESSION_COOKIE_AGE = 10**9
