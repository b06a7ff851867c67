from tests.sessions.games.fukai.conftest import asbel, hero, kushana, ohmu  # noqa: F401
