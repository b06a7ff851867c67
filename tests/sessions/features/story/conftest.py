import pytest

from tests.sessions.games.fukai.conftest import asbel, hero, kushana, ohmu  # noqa: F401


@pytest.fixture
def evening(gm, asbel, kushana):  # noqa: F811
    """The second session, so that nobody is arriving any more."""
    gm.do("open-session")
    gm.do("close-session")
    gm.do("open-session")
    return gm.campaign.game_sessions.last()
