"""The real `veillee` command, on a free port of loopback and a throwaway folder.

with Server(tmp_path) as server:
    campaign = server.run('''
        seat = SeatFactory(name="Gaby", role="gm")
        result = seat.campaign.public_id
    ''')
    gaby = server.client("Gaby")  # httpx, signed in; or server.cookies("Gaby") for a browser
    gaby.get(f"/c/{campaign}/")
"""

import atexit
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import textwrap
import time
import uuid
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import psutil
import psycopg
import pytest

from config.storage.folder import BACKUPS, SECRET_KEY
from tests.snippets import run_snippet

ROOT = Path(__file__).resolve().parent.parent
COMMAND = [sys.executable, "-m", "config"]
PATIENCE = 120
WINDOWS = sys.platform == "win32"
# On Windows, Ctrl-Break is the only stop that can be sent to one group of processes.
STOP = signal.CTRL_BREAK_EVENT if WINDOWS else signal.SIGINT
OWN_GROUP = subprocess.CREATE_NEW_PROCESS_GROUP if WINDOWS else 0
POSTGRESQL = os.environ.get("DATABASE_URL")
"""Set when the suite runs on PostgreSQL; each server then gets a database of its own there."""

SIGN_IN = """
from django.test import Client
from django.utils.crypto import get_random_string
result = []
for name in {names!r}:
    client = Client()
    user = User.objects.get_by_natural_key(name)
    client.force_login(user, "campaigns.signing_in.Accounts")
    result.append({{
        settings.SESSION_COOKIE_NAME: client.session.session_key,
        settings.CSRF_COOKIE_NAME: get_random_string(32),
    }})
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_for(condition, what, seconds=PATIENCE):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.02)
    return value


def require(name, path):
    """The path of a program that a test needs. Its absence is a skip, but a failure in CI."""
    if not path:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"No {name} found on the PATH, so the tests that need it did not run.")
    return path


def submit(client, path, **fields):
    """Open a page and send its form, with the CSRF token and the origin that a browser adds."""
    page = client.get(path)
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', page.text)[1]
    origin = f"{page.url.scheme}://{page.url.netloc.decode()}"
    fields["csrfmiddlewaretoken"] = token
    return client.post(path, data=fields, headers={"Origin": origin})


def plain_environment():
    """The developer's own site and language stay out of the tests, and so does Discord."""
    foreign = ("VEILLEE_", "DATABASE_URL", "DJANGO_", "LANGUAGE")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(foreign)}
    return kept | {"LANGUAGE": "en", "PYTHONUTF8": "1", "VEILLEE_DISCORD": "off"}


class Server:
    """`Server(folder, "demo")` or `Server(folder, "--workers", "2", DATABASE_URL=url)`.

    Keyword arguments are environment variables. It can be stopped and started again.
    """

    def __init__(self, folder, *arguments, command=COMMAND, **variables):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.data_dir = self.folder / "data"
        self.log = self.folder / "server.log"
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.program = command
        self.arguments = arguments
        self.environment = plain_environment() | {"VEILLEE_DATA_DIR": str(self.data_dir)}
        self.environment |= {name: str(value) for name, value in variables.items()}
        self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.kill()

    def start(self):
        with self.log.open("wb") as log:
            self.process = subprocess.Popen(
                [*self.program, *self.arguments, "--port", str(self.port)],
                cwd=ROOT if sys.executable in self.program else self.folder,
                env=self.environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
                start_new_session=True,
                creationflags=OWN_GROUP,
            )
        try:
            wait_for(self._answers, "the server to start")
        except BaseException:
            self.kill()
            raise
        return self

    def _answers(self):
        assert self.process.poll() is None, f"The server ended:\n{self.output}"
        with suppress(httpx.TransportError):
            return "Ctrl-C" in self.output and self.client().get("/healthz").is_success
        return False

    def stop(self, sign=STOP):
        """Stop it as Ctrl-C does, and return its exit status."""
        self.process.send_signal(sign)
        return self.process.wait(PATIENCE)

    def kill(self):
        """SIGKILL, workers included."""
        if self.process.poll() is None:
            if "demo" in self.arguments:  # It has a folder of its own to remove.
                self.stop()
            elif hasattr(os, "killpg"):
                os.killpg(self.process.pid, signal.SIGKILL)
            else:
                server = psutil.Process(self.process.pid)
                for process in (*server.children(recursive=True), server):
                    with suppress(psutil.NoSuchProcess):
                        process.kill()
        self.process.wait()

    @property
    def output(self):
        return self.log.read_text(encoding="utf-8")

    @property
    def links(self):
        """What it printed after its own address: the host's first link, or one a seat."""
        return re.findall(r"https?://\S+", self.output.partition("Ctrl-C")[0])[1:]

    def command(self, *arguments, **variables):
        """Another `veillee` command on the same site, run to its end."""
        words = [*self.program, *map(str, arguments)]
        return subprocess.run(
            words,
            cwd=ROOT if words[0] == sys.executable else self.folder,
            env=self.environment | variables,
            input="",
            capture_output=True,
            encoding="utf-8",
            timeout=10 * PATIENCE,
        )

    def run(self, code):
        """Run Django code on its database, and return what it put in `result`, through JSON.

        `reverse`, `settings`, the factories and the models of `campaigns` are imported.
        """
        return run_snippet(textwrap.dedent(code), self.environment)

    def sign_in(self, *names):
        """For each account, the cookies of a new signed-in browser."""
        return self.run(SIGN_IN.format(names=names))

    def cookies(self, name):
        return self.sign_in(name)[0]

    def client(self, name=None, *, cookies=None):
        """An httpx client: a visitor's, or signed in and sending its CSRF token."""
        cookies = self.cookies(name) if name else cookies or {}
        headers = [("X-CSRFToken", cookies[key]) for key in cookies if key.endswith("csrf")]
        return httpx.Client(
            base_url=self.url,
            cookies=cookies,
            headers=headers,
            timeout=PATIENCE,
            trust_env=False,
            verify=False,  # Plain HTTP: this only skips loading the system's certificates.
        )


@cache
def _started_once():
    """A data folder as a first start leaves it."""
    site = Server(tempfile.mkdtemp(prefix="veillee-ready-"))
    atexit.register(shutil.rmtree, site.folder, ignore_errors=True)
    with site:
        site.stop()
    return site.data_dir


def ready_site(folder, *arguments, **variables):
    """An empty, stopped site with a key of its own, spared the seconds that a first start takes."""
    server = Server(folder, *arguments, **variables)
    its_own = shutil.ignore_patterns(SECRET_KEY, BACKUPS)
    shutil.copytree(_started_once(), server.data_dir, ignore=its_own)
    return server


@contextmanager
def throwaway_database(cluster=POSTGRESQL, template="template1"):
    """The URL of a new database beside the one that `cluster` names: empty, or else a copy."""
    name = f"veillee_test_{uuid.uuid4().hex}"
    with psycopg.connect(cluster, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
    try:
        yield urlsplit(cluster)._replace(path=f"/{name}").geturl()
    finally:
        with psycopg.connect(cluster, autocommit=True) as admin:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


@contextmanager
def serving(folder, *arguments, **variables):
    """A running server, on the kind of database that the suite runs on."""
    with ExitStack() as held:
        if POSTGRESQL:
            variables["DATABASE_URL"] = held.enter_context(throwaway_database())
        yield held.enter_context(ready_site(folder, *arguments, **variables))
