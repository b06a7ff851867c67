import random
from unittest import mock

import pytest
from django.template import Template

from campaigns.games import GAMES
from campaigns.models import ids
from tests.factories import seeded_secrets
from tests.guards.clock import Clock
from tests.guards.effort import SEEDS
from tests.guards.groups import Group
from tests.snapshots import built_once


@pytest.fixture(params=list(GAMES))
def game(request):
    return request.param


@pytest.fixture(params=SEEDS)
def chance(request, seed_ids):
    seed_ids(request.param)
    return random.Random(request.param)


@pytest.fixture
def clock(monkeypatch):
    return Clock(monkeypatch)


@pytest.fixture
def demo(db, game):
    def play():
        with mock.patch.object(ids, "secrets", seeded_secrets("demo")):
            return Group(game).play_demo().campaign

    return Group(game, campaign=built_once(("demo", game), play))


@pytest.fixture(autouse=True)
def uninstrumented_templates(monkeypatch):
    """The test client copies the context of every template drawn, which no test here reads."""
    monkeypatch.setattr(Template, "_render", lambda self, context: self.nodelist.render(context))
