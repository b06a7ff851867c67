import pytest

from tests.sessions.features.maps.charting import new_map


@pytest.fixture
def sheet(gm):
    """A blank map that the players see."""
    return new_map(gm)
