import pytest


@pytest.fixture
def game():
    return "histoire_veritable"
