"""`veillee` and `veillee demo`: from an empty folder to a site that answers."""

import os
import socket
import tempfile
from argparse import Namespace
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import NamedTuple

import django
import segno
from django.conf import settings
from django.db import connection

from config import terminal
from config.server import addresses, shutdown, uvicorn_server
from config.storage import backups, checkpoints, folder, schema
from config.terminal import HostingError, say, warn
from config.terminal import gettext as _
from config.web import static_files

EVERYWHERE = {"0.0.0.0", "::"}


class Welcome(NamedTuple):
    lines: list[str]
    phones: str = ""
    """Where the QR code leads, if not to the home page."""


def serve(options: Namespace) -> None:
    _run(options, _open_site)
    uvicorn_server.leave()


def demo(options: Namespace) -> None:
    """Whatever the environment says of a real site, the demo touches none of it."""
    for name in ("DATABASE_URL", "VEILLEE_PUBLIC_URL", "VEILLEE_LINK_ORIGIN", "VEILLEE_SECRET_KEY"):
        os.environ.pop(name, None)
    os.environ.setdefault("VEILLEE_DISCORD", "off")  # Its messages would outlive it.
    with tempfile.TemporaryDirectory(prefix="veillee-demo-", ignore_cleanup_errors=True) as path:
        os.environ["VEILLEE_DATA_DIR"] = path
        os.environ["VEILLEE_COOKIE_PREFIX"] = f"veillee_demo_{options.port}_"
        _run(options, _open_demo)
    uvicorn_server.leave()


def _run(options: Namespace, prepare: Callable[[str], Welcome]) -> None:
    _refuse_contradictions(options)
    shutdown.interrupt_at_any_stop()
    bind = options.bind or ("0.0.0.0" if options.lan else "127.0.0.1")
    with uvicorn_server.listen(bind, options.port) as listener, ExitStack() as held:
        port = listener.getsockname()[1]
        host = "127.0.0.1" if bind in EVERYWHERE else f"[{bind}]" if ":" in bind else bind
        _allow_hosts(host)
        os.environ["VEILLEE_OWN_ORIGINS"] = f"http://127.0.0.1:{port},http://localhost:{port}"
        if options.lan:
            open_to_lan(port)
        config = uvicorn_server.configure(options.workers)
        django.setup()
        if settings.DEBUG and (options.lan or os.environ.get("VEILLEE_PUBLIC_URL")):
            raise HostingError(_("Unset VEILLEE_DEBUG: its pages would show secrets to others."))
        if connection.vendor == "sqlite":
            held.enter_context(folder.occupied(settings.DATA_DIR))
            folder.clear_leftovers(settings.DATA_DIR)
            held.callback(checkpoints.settle, backups.live_database())
        origin = settings.VEILLEE_LINK_ORIGIN or f"http://{host}:{port}"
        welcome = prepare(origin)
        connection.close()
        _announce(origin, welcome, lan=options.lan)
        uvicorn_server.run(config, listener)


def _refuse_contradictions(options: Namespace) -> None:
    if options.workers > 1 and not os.environ.get("DATABASE_URL"):
        raise HostingError(
            _(
                "Several workers need PostgreSQL (DATABASE_URL): on SQLite, a roll in one process "
                "would not reach the screens of another."
            )
        )
    if os.environ.get("VEILLEE_PUBLIC_URL"):
        if options.lan:
            raise HostingError(_("Choose --lan or --public-url: links can carry only one address."))
        if os.environ.get("VEILLEE_PUBLIC_URL", "").lower().startswith("http:"):
            warn(_("The public address is not https: passwords will travel unencrypted."))


def _allow_hosts(*hosts: str) -> None:
    allowed = os.environ.get("VEILLEE_ALLOWED_HOSTS", "")
    os.environ["VEILLEE_ALLOWED_HOSTS"] = ",".join([allowed, *hosts])


def open_to_lan(port: int) -> None:
    found = addresses.lan_addresses()
    if not os.environ.get("VEILLEE_LINK_ORIGIN"):
        if not found:
            raise HostingError(_("This machine is on no network. Join the Wi-Fi, or drop --lan."))
        os.environ["VEILLEE_LINK_ORIGIN"] = f"http://{found[0]}:{port}"
    name = socket.gethostname()
    _allow_hosts(*found, name, f"{name}.local")


def _announce(origin: str, welcome: Welcome, *, lan: bool) -> None:
    url = f"{origin}{settings.FORCE_SCRIPT_NAME or ''}/"
    say(_("Veillée is at %(url)s") % {"url": url})
    if lan:
        say(_("Phones on the same network can scan this code:"))
        with suppress(UnicodeEncodeError):  # The address above is enough for an older terminal.
            segno.make_qr(welcome.phones or url).terminal(compact=True, border=2)
    say(*welcome.lines, "", _("Press Ctrl-C to stop."))


def _open_site(origin: str) -> Welcome:
    from campaigns import account_links  # Models can be imported only once Django is set up.

    schema.bring_up_to_date()
    static_files.collect()
    lines = [_("Its data is in %(folder)s") % {"folder": settings.DATA_DIR}]
    if path := account_links.host_setup_path():
        lines += ["", _("Open this link to create the host’s account. It works once:")]
        lines.append(f"  {origin}{path}")
    return Welcome(lines)


def _open_demo(origin: str) -> Welcome:
    """Its accounts have no password, so a phone is sent to a player's link."""
    from campaigns import account_links
    from config.commands import demo_site

    say(_("Playing the sample campaigns’ first sessions…"))
    demo_site.create_tables()
    static_files.collect()
    languages = sorted(dict(settings.LANGUAGES), key=lambda code: code != terminal.language())
    links = {
        seat: origin + account_links.sign_in_path(seat.user)
        for seat in demo_site.populate(*languages)
        if seat.user
    }
    lines = ["", _("This demo keeps nothing. Open each seat in its own browser or private window:")]
    for seat, link in links.items():
        name = _("%(name)s (GM)") % {"name": seat.name} if seat.is_gm else seat.name
        lines += ["", f"  {name}", f"  {link}"]
    return Welcome(lines, phones=next(link for seat, link in links.items() if not seat.is_gm))
