import random
from types import SimpleNamespace

import pytest
from django.template import Template

from campaigns.games import GAMES
from campaigns.models import ids
from tests.guards.effort import SEEDS
from tests.guards.groups import Group


@pytest.fixture(params=list(GAMES))
def game(request):
    return request.param


@pytest.fixture
def seed_ids(monkeypatch):
    """Some things are ordered by id, so a run repeats only if its ids do."""

    def start(seed):
        source = random.Random(f"ids {seed}")
        seeded = SimpleNamespace(token_hex=lambda size: source.randbytes(size).hex())
        monkeypatch.setattr(ids, "secrets", seeded)

    return start


@pytest.fixture(params=SEEDS)
def chance(request, seed_ids):
    seed_ids(request.param)
    return random.Random(request.param)


@pytest.fixture
def demo(db, game):
    return Group(game).play_demo()


@pytest.fixture(autouse=True)
def uninstrumented_templates(monkeypatch):
    """The test client copies the context of every template drawn, which no test here reads."""
    monkeypatch.setattr(Template, "_render", lambda self, context: self.nodelist.render(context))
