from tests.sessions.fukai.conftest import asbel, hero  # noqa: F401
