"""Listen on a port, and run uvicorn on it until told to stop."""

import asyncio
import errno
import os
import platform
import socket
import sys
from contextlib import suppress
from ipaddress import ip_network

import uvicorn
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from config import environment
from config.server.workers import Workers
from config.terminal import HostingError, first_line
from config.terminal import gettext as _

BACKLOG = 4096
GRACE_SECONDS = 0.4
# Longer than nginx keeps an idle connection, so that it never reuses one that we are closing.
KEEP_ALIVE_SECONDS = 75
# Windows's default loop closes the listener for good when a phone drops while it connects
# (cpython#93821). This one goes on, but fails as a whole past the 512 sockets of `select`.
WINDOWS_LOOP = "asyncio:SelectorEventLoop"
WINDOWS_CONNECTIONS = 500


class CappedProtocol(HttpToolsProtocol):
    """Hangs up on a connection too many, before the loop has to watch it."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        if len(self.connections) > WINDOWS_CONNECTIONS:
            transport.abort()


def listen(address: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    try:
        listener = socket.create_server((address, port), family=family, backlog=BACKLOG)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = _("Port %(port)d is already in use. Choose another with --port.")
        else:
            message = _("Cannot listen on %(address)s, port %(port)d: %(reason)s.")
        details = {"address": address, "port": port, "reason": first_line(error)}
        raise HostingError(message % details) from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def trusted_proxies() -> list[str]:
    """Those whose `X-Forwarded-For` is believed: by default, a proxy on this machine."""
    proxies = environment.names("VEILLEE_TRUSTED_PROXIES") or ["127.0.0.1", "::1"]
    for proxy in proxies:
        try:
            ip_network(proxy)
        except ValueError as error:
            message = _("VEILLEE_TRUSTED_PROXIES takes IP addresses or networks, not “%(value)s”.")
            raise HostingError(message % {"value": proxy}) from error
    return proxies


def configure(workers: int) -> uvicorn.Config:
    windows = platform.system() == "Windows"
    return uvicorn.Config(
        "config.asgi:application",
        workers=workers,
        loop=WINDOWS_LOOP if windows else "auto",
        http=CappedProtocol if windows else "auto",
        ws="none",
        lifespan="on",
        log_config=None,
        access_log=False,  # Paths hold the tokens of links.
        server_header=False,
        forwarded_allow_ips=trusted_proxies(),
        backlog=BACKLOG,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=GRACE_SECONDS,  # type: ignore[arg-type]
        timeout_worker_healthcheck=30,
    )


def run(config: uvicorn.Config, listener: socket.socket) -> None:
    _allow_many_screens()
    if config.workers > 1:
        workers = Workers(config, listener)
        workers.run()
        if workers.failed:
            raise HostingError(_("A worker could not start, so Veillée has stopped."))
    else:
        with suppress(KeyboardInterrupt):  # uvicorn raises the signal again once it has stopped.
            uvicorn.Server(config).run(sockets=[listener])


def _allow_many_screens() -> None:
    """Each open screen is an open file, and systems start a program with as few as 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_240 if hard == resource.RLIM_INFINITY else hard
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def leave() -> None:
    """End now: Python would wait for a long export, and an unfinished transaction rolls back."""
    sys.stdout.flush()
    os._exit(0)
