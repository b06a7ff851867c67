import asyncio
from unittest import mock

import pytest

from config import asgi


@pytest.mark.parametrize(
    ("path", "pool"),
    [
        ("/import/", "long_work"),
        ("/c/x/history/export.csv", "long_work"),
        ("/c/x/do/forecast/", "long_work"),
        ("/c/x/do/check/", "play"),
        ("/c/x/do/report/", "play"),
    ],
)
def test_long_work_stays_off_the_threads_that_roll(path, pool):
    scope = {"type": "http", "method": "GET", "path": path}
    with mock.patch.object(getattr(asgi, pool), "serve") as serve:
        asyncio.run(asgi.application(scope, None, None))
    serve.assert_awaited_once()
