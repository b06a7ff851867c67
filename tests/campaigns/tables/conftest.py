import pytest

from campaigns.tables import usage


@pytest.fixture
def marsh_in_use(monkeypatch):
    def guard(campaign, table, key):
        return "A journey crosses it." if (table, key) == ("landscapes", "marsh") else None

    monkeypatch.setattr(usage, "guards", [guard])
