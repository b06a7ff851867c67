from tests.sessions.games.fukai.conftest import asbel, hero  # noqa: F401
