"""The server's front door: streams stay on the event loop, and all else goes to Django."""

import asyncio
import os
import re
from contextlib import suppress

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.core.wsgi import get_wsgi_application
from django.db import Error, close_old_connections
from django.http import parse_cookie

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django = get_wsgi_application()

from campaigns import limits  # noqa: E402
from config.server.lifespan import live  # noqa: E402
from config.server.replies import Receive, Send  # noqa: E402
from config.server.thread_pool import Pool, Scope  # noqa: E402
from sessions.frame.live import probe, stream  # noqa: E402

LONG_WORK = re.compile(r"/(export|import|forecast(/|$))")
LONG_WORK_THREADS = 2
UPLOAD_THREADS = 2
LARGE_IMPORT = re.compile(r"(/c/[^/]+/notebook)?/import/")
# Above the limits of the forms, which explain a file that is a little too large beside its field.
LARGEST_BODY = 2 * limits.PICTURE_FILE
LARGEST_ARCHIVE = limits.ARCHIVE_UNPACKED + limits.MEGABYTE // 2


def _pool(threads: int) -> Pool:
    spool, patience = settings.FILE_UPLOAD_TEMP_DIR, settings.VEILLEE_STALL_SECONDS
    return Pool(django, threads=threads, spool=spool, patience=patience)


play = _pool(settings.VEILLEE_THREADS)
long_work = _pool(LONG_WORK_THREADS)
uploads = _pool(UPLOAD_THREADS)


async def application(scope: Scope, receive: Receive, send: Send) -> None:
    if scope["type"] == "lifespan":
        return await live(receive, send)
    path = _settle_address(scope)
    if found := stream.STREAM_PATH.fullmatch(path):
        return await stream.serve(scope, receive, send, found[1])
    if path == probe.PATH:
        return await probe.serve(scope, receive, send)
    limit = LARGEST_BODY
    if LARGE_IMPORT.fullmatch(path) and scope["method"] == "POST":
        limit = await asyncio.get_running_loop().run_in_executor(play.threads, _allowance, scope)
    return await _pool_for(scope, path).serve(scope, receive, send, limit=limit)


def _pool_for(scope: Scope, path: str) -> Pool:
    """Work that takes seconds never has the threads that roll."""
    if LONG_WORK.search(path):
        return long_work
    kind = dict(scope.get("headers", ())).get(b"content-type", b"")
    return uploads if kind.startswith(b"multipart/") else play


def _allowance(scope: Scope) -> int:
    """A stranger does not get to put half a gigabyte on the disk."""
    header = b"; ".join(value for name, value in scope["headers"] if name == b"cookie")
    key = parse_cookie(header.decode("latin-1")).get(settings.SESSION_COOKIE_NAME)
    close_old_connections()
    with suppress(Error):  # The request itself is about to meet this error, and to explain it.
        if SESSION_KEY not in SessionStore(key):
            return LARGEST_BODY
    return LARGEST_ARCHIVE


def _settle_address(scope: Scope) -> str:
    """Make the request look as the browser sent it, and return its path below the sub-path.

    Some proxies strip the sub-path and some keep it; not all say that they spoke HTTPS.
    """
    sub_path = settings.FORCE_SCRIPT_NAME or ""
    path: str = scope["path"]
    if f"{path}/".startswith(f"{sub_path}/"):
        path = path.removeprefix(sub_path) or "/"
    scope.update(root_path=sub_path, path=sub_path + path)
    if settings.VEILLEE_HTTPS:
        scope["scheme"] = "https"
    return path
