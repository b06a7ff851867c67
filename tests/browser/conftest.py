"""Chromium against the real server.

    def test_a_player_sees_the_table(server, browsers):
        path = server.run('result = SeatFactory(name="Aline").campaign.get_absolute_url()')
        page = browsers.open("Aline", language="fr", width=390)
        page.goto(path)

The server is shared, so give accounts names of their own. Seed it with `server.run`: the ORM
refuses to work beside Playwright's event loop. For a site of its own, a test starts
`tests.servers.serving(tmp_path)` and passes it to `browsers.open(server=…)`.
"""

import os
import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.seats import laid_table
from tests.servers import require, serving

BROWSERS = (
    "chromium-headless-shell",  # Playwright's own default. It draws no toolbar for each window.
    *("chromium", "chromium-browser", "google-chrome", "chrome", "msedge"),
)
LAN_HOST = "table.test"
"""A name for loopback that Chromium distrusts, as it does an address of the home network."""
FLAGS = [
    f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
]
# A refusal is an answer like any other, though Chromium and htmx both log it as an error.
REFUSAL = r"responded with a status of 4\d\d|Response Status Error Code 4\d\d"
REPORT_VIOLATIONS = """document.addEventListener("securitypolicyviolation",
    (event) => console.error(`CSP: ${event.violatedDirective} ${event.blockedURI}`))"""
PATIENCE_MS = 20_000


class Browsers:
    """Separate people's browsers. A console error, a CSP violation or a 5xx fails the test."""

    def __init__(self, chromium, shared_server):
        self.chromium = chromium
        self.shared_server = shared_server
        self.contexts = []
        self.faults = []
        self.tolerated = [REFUSAL]

    def open(
        self,
        name=None,
        *,
        language="en",
        width=1280,
        theme="light",
        javascript=True,
        lan=False,
        server=None,
        cookies=None,
        **options,
    ):
        """A page in a new browser, signed in if given an account's name or its cookies.

        With `lan`, it reaches the site as an insecure origin. Other options go to Playwright.
        """
        server = server or self.shared_server()
        origin = f"http://{LAN_HOST}:{server.port}" if lan else server.url
        defaults = {
            "base_url": origin,
            "locale": {"en": "en-GB", "fr": "fr-FR"}.get(language, language),
            "viewport": {"width": width, "height": 800},
            "has_touch": width < 600,
            "color_scheme": theme,
            "reduced_motion": "reduce",  # Animations take a third of the time, drawn without a GPU.
            "java_script_enabled": javascript,
        }
        context = self.chromium.new_context(**defaults | options)
        self.contexts.append(context)
        self._watch(context)
        cookies = server.cookies(name) if name else cookies or {}
        context.add_cookies([{"name": k, "value": v, "url": origin} for k, v in cookies.items()])
        return context.new_page()

    def tolerate(self, *patterns):
        """For a test that provokes errors, such as `ERR_INTERNET_DISCONNECTED`."""
        self.tolerated += patterns

    def _watch(self, context):
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(REPORT_VIOLATIONS)
        context.on("console", self._on_console)
        context.on("weberror", lambda event: self.faults.append(f"uncaught: {event.error}"))
        context.on("response", self._on_response)

    def _on_console(self, message):
        if message.type == "error":
            self.faults.append(f"console: {message.text} ({message.location['url']})")

    def _on_response(self, response):
        if response.status >= 500 or (response.status >= 400 and "/static/" in response.url):
            self.faults.append(f"{response.status} from {response.url}")

    def close(self):
        faults = [fault for fault in self.faults if not re.search("|".join(self.tolerated), fault)]
        for context in self.contexts:
            context.close()
        assert not faults, "\n".join(faults)


def chromium_path():
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)
    return require("browser (chromium)", path)


@pytest.fixture(scope="package")
def chromium():
    """Closed on leaving this folder, and with it the event loop that upsets the ORM."""
    path = chromium_path()
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    variables = {"VEILLEE_ALLOWED_HOSTS": LAN_HOST, "VEILLEE_ACTIONS_PER_5_SECONDS": 100_000}
    with serving(tmp_path_factory.mktemp("site"), **variables) as running:
        yield running


@pytest.fixture
def browsers(chromium, request):
    opened = Browsers(chromium, lambda: request.getfixturevalue("server"))
    yield opened
    opened.close()


@pytest.fixture
def table(server):
    with laid_table(server) as laid:
        yield laid
