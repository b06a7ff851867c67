import pytest

from tests.factories import make_character
from tests.sessions.games.reves.cast import ANA, BEN, rival, vehicle_of


@pytest.fixture
def game():
    return "reves"


@pytest.fixture
def ana(alice):
    return make_character(alice.seat, "Ana", ANA)


@pytest.fixture
def ben(bob):
    return make_character(bob.seat, "Ben", BEN)


@pytest.fixture
def rex(gm):
    return make_character(gm.seat, "Rex", rival("average", "contact_weapon"), npc=True)


@pytest.fixture
def real_dice(campaign):
    campaign.typed_dice = True
    campaign.save(update_fields=["typed_dice"])


@pytest.fixture
def start(gm, ana, rex):
    """Rex's Hornet (Moyen in all) hunts Ana's Swift (Agilité Excellent, Perception Bon)."""

    def start(distance="medium", **fields):
        fields = {"pursuer": vehicle_of(rex), "quarry": vehicle_of(ana), **fields}
        gm.do("chase", distance=distance, **fields)

    return start
