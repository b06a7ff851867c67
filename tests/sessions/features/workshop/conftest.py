import pytest

from rules import fukai
from tests.factories import make_character


@pytest.fixture
def ann(alice):
    return make_character(alice.board.seat, "Ann", fukai.Sheet())
