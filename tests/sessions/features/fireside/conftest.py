import pytest


@pytest.fixture
def roll(alice):
    """It opens a session."""
    alice.do("dice", notation="2d6", label="The leap")
    return alice.log[0]


@pytest.fixture
def note(gm, roll):
    gm.do("note", text="The bridge falls")
    return gm.log[0]
