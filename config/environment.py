"""The settings that a host can get wrong, each refused with its reason."""

import os
from importlib.util import find_spec
from pathlib import Path

import environ

from config.server.addresses import PublicAddress, parse_public_address
from config.storage import folder
from config.terminal import HostingError
from config.terminal import gettext as _

SHORTEST_KEY = 50
SWITCH = dict.fromkeys(("on", "1", "true", "yes"), True)
SWITCH |= dict.fromkeys(("off", "0", "false", "no"), False)
# Without `fullfsync`, macOS leaves a commit in the drive's cache. Other systems ignore it.
DURABILITY = "PRAGMA synchronous=FULL; PRAGMA fullfsync=ON"
# A checkpoint holds up the roll that sets it off: at SQLite's 1,000 pages, one roll in fifty.
PRAGMAS = f"{DURABILITY}; PRAGMA journal_mode=WAL; PRAGMA wal_autocheckpoint=4000"


def number(name: str, default: int) -> int:
    text = os.environ.get(name, "").strip() or str(default)
    if not (text.isdecimal() and len(text) < 10 and int(text) > 0):
        message = _("%(name)s must be a whole number above zero, not “%(value)s”.")
        raise HostingError(message % {"name": name, "value": text})
    return int(text)


def switch(name: str, default: bool) -> bool:
    text = os.environ.get(name, "").strip().lower()
    if text and text not in SWITCH:
        message = _("%(name)s must be on or off, not “%(value)s”.")
        raise HostingError(message % {"name": name, "value": text})
    return SWITCH.get(text, default)


def loopback(name: str) -> str:
    """The origin on this machine whose port the variable gives, if it is set."""
    return f"http://127.0.0.1:{number(name, 0)}" if os.environ.get(name) else ""


def names(name: str) -> list[str]:
    return os.environ.get(name, "").replace(",", " ").split()


def address(name: str) -> PublicAddress | None:
    url = os.environ.get(name)
    return parse_public_address(url) if url else None


def secret_key(data_dir: Path) -> str:
    key = os.environ.get("VEILLEE_SECRET_KEY") or folder.secret_key(data_dir)
    if len(key) < SHORTEST_KEY:
        message = _("The secret key must have at least %(count)d random characters.")
        raise HostingError(message % {"count": SHORTEST_KEY})
    return key


def database(data_dir: Path) -> dict[str, object]:
    """PostgreSQL if `DATABASE_URL` names one; else SQLite in the data folder."""
    url = os.environ.get("DATABASE_URL")
    return postgresql(url) if url else sqlite(data_dir / folder.DATABASE)


def sqlite(path: Path) -> dict[str, object]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": path,
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": PRAGMAS,
        },
    }


def postgresql(url: str) -> dict[str, object]:
    # The address holds a password, so no message repeats it.
    refusal = HostingError(
        _("DATABASE_URL must look like postgres://user:password@host/name. Unset it for SQLite.")
    )
    if not url.startswith(("postgres://", "postgresql://")):
        raise refusal
    try:
        parsed = environ.Env.db_url_config(url)
    except ValueError as error:
        raise refusal from error
    if not parsed.get("NAME"):
        raise refusal
    if find_spec("psycopg") is None:
        raise HostingError(_("PostgreSQL needs its driver: install Veillée with [postgres]."))
    # Without these, a database that vanishes from the network holds a thread for many minutes.
    patience = {
        "connect_timeout": 5,
        "keepalives_idle": 10,
        "keepalives_interval": 5,
        "keepalives_count": 3,
        "tcp_user_timeout": 25_000,
    }
    options = patience | parsed.get("OPTIONS", {})
    return {**parsed, "CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True, "OPTIONS": options}
