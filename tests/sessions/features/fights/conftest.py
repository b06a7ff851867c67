"""A Fukai fight. Everyone has d12s and 24 PV, so that a test can give any initiative."""

import pytest

from rules import fukai
from tests.factories import make_character
from tests.sessions.features.fights.tracking import faces


@pytest.fixture
def npc(gm):
    def make(name, **columns):
        return make_character(gm.board.seat, name, fukai.non_player(12), npc=True, **columns)

    return make


@pytest.fixture
def ann(alice):
    return make_character(alice.board.seat, "Ann", fukai.non_player(12))


@pytest.fixture
def bo(bob):
    return make_character(bob.board.seat, "Bo", fukai.non_player(12))


@pytest.fixture
def guard(npc):
    return npc("Guard")


@pytest.fixture
def lurker(npc):
    return npc("Lurker", hidden=True)


@pytest.fixture
def enter(gm):
    def enter(character, total):
        gm.do("initiative", character=character, dice=faces(total))

    return enter


@pytest.fixture
def fight(enter, ann, guard, bo):
    """Ann 20, Guard 15, Bo 10."""
    for character, total in ((ann, 20), (guard, 15), (bo, 10)):
        enter(character, total)
