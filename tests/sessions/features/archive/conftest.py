import pytest

from tests.factories import UserFactory


@pytest.fixture
def newcomer(db):
    """A GM on the site that the campaign moves to."""
    return UserFactory(may_create_campaigns=True)
