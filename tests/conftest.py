"""The cast: a GM, two players and an outsider. Override `game` to play another game."""

import gc

import pytest
from django.utils import translation

from campaigns.models import ids
from campaigns.tables.storage import tables_of
from tests.cast import Person
from tests.factories import CampaignFactory, SeatFactory, seeded_secrets
from tests.snapshots import built_once

SLOW_FOLDERS = ("tests/browser/", "tests/config/", "tests/guards/")


def pytest_configure(config):
    config.option.loadscopereorder = False  # Or else xdist starts with the files of many tests.


def pytest_collection_modifyitems(items):
    """Long files first, so that the workers end together, and each starts one Chromium."""
    items.sort(key=lambda item: [not item.nodeid.startswith(folder) for folder in SLOW_FOLDERS])


def pytest_collection_finish():
    """Or else the garbage collector keeps going through all that was imported."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def _english_again():
    """A request leaves its language active in the thread, which the next test would inherit."""
    yield
    translation.deactivate()


@pytest.fixture
def seed_ids(monkeypatch):
    """Some things are ordered by id, so a run repeats only if its ids do."""

    return lambda seed: monkeypatch.setattr(ids, "secrets", seeded_secrets(seed))


@pytest.fixture
def game():
    return "fukai"


@pytest.fixture
def campaign(db, game):
    def found():
        campaign = CampaignFactory(game=game)
        tables_of(campaign)  # Each copy has the same stamp, and so is spared reading them.
        return campaign

    return built_once(("new", game), found)


@pytest.fixture
def gm(campaign):
    return Person(SeatFactory(campaign=campaign, name="Gaby", role="gm"))


@pytest.fixture
def alice(campaign):
    return Person(SeatFactory(campaign=campaign, name="Alice"))


@pytest.fixture
def bob(campaign):
    return Person(SeatFactory(campaign=campaign, name="Bob"))


@pytest.fixture
def outsider(db, game):
    """The GM of another campaign."""
    other = CampaignFactory(game=game, name="Elsewhere")
    return Person(SeatFactory(campaign=other, name="Oscar", role="gm"))
