import pytest

from campaigns.tables import usage


@pytest.fixture
def marsh_in_use(monkeypatch):
    def guard(campaign, table):
        return {"marsh": "A journey crosses it."} if table == "landscapes" else {}

    monkeypatch.setattr(usage, "guards", [guard])
