import pytest

from rules import fukai
from tests.factories import make_character


@pytest.fixture
def tess(alice):
    """Alice's character, for tests of what every game shares."""
    return make_character(alice.board.seat, "Tess", fukai.non_player(6))


@pytest.fixture
def stranger(gm):
    """A hidden non-player character."""
    return make_character(gm.board.seat, "Stranger", fukai.non_player(8), npc=True, hidden=True)
