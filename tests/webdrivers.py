"""Firefox and WebKit as Debian builds them, which Selenium can drive and Playwright cannot."""

import os
import shutil
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.by import By

from tests.servers import require, wait_for

PATIENCE = 60
HEIGHT = 800
# Its toolbar would keep WebKit's window wider than a phone.
NARROW_TOOLBAR = "button, entry { min-width: 0; padding: 0; margin: 0; }"


@contextmanager
def firefox(width):
    options = webdriver.FirefoxOptions()
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    options.binary_location = require("Firefox", program)
    options.add_argument("-headless")
    options.set_preference("network.proxy.type", 0)
    options.enable_bidi = True
    service = webdriver.FirefoxService(require("geckodriver", shutil.which("geckodriver")))
    with webdriver.Firefox(options, service) as driver:
        # Its window cannot be made as narrow as a phone.
        viewport = {"width": width, "height": HEIGHT}
        driver.browsing_context.set_viewport(driver.current_window_handle, viewport)
        yield driver


@contextmanager
def virtual_screen():
    """The name of a display of its own, since WebKitGTK has no headless mode."""
    command = [
        require("Xvfb", shutil.which("Xvfb")),
        "-displayfd",
        "1",
        "-screen",
        "0",
        "1400x1000x24",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


@contextmanager
def webkit(width):
    program = require("WebKitWebDriver", shutil.which("WebKitWebDriver"))
    options = webdriver.WebKitGTKOptions()
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), "")
    options.binary_location = require("MiniBrowser", str(browser))
    options.add_argument("--automation")
    with virtual_screen() as display, TemporaryDirectory() as home:
        Path(home, "gtk-3.0").mkdir()
        Path(home, "gtk-3.0", "gtk.css").write_text(NARROW_TOOLBAR)
        variables = {
            "DISPLAY": display,
            "XDG_CONFIG_HOME": home,
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            "NO_AT_BRIDGE": "1",
        }
        service = webdriver.WebKitGTKService(program, env=os.environ | variables)
        with webdriver.WebKitGTK(options, service) as driver:
            driver.set_window_size(width, HEIGHT)
            yield driver


ENGINES = {"firefox": firefox, "webkit": webkit}


class Window:
    """One person's browser. Each step waits for what it needs, as Playwright's do."""

    def __init__(self, driver):
        self.driver = driver

    def until(self, condition, what):
        def attempt():
            with suppress(WebDriverException):  # The page is loading, or was just redrawn.
                return condition()

        return wait_for(attempt, what, PATIENCE)

    def sign_in(self, site, cookies):
        self.driver.get(f"{site.url}/sign-in/")
        for name, value in cookies.items():
            self.driver.add_cookie({"name": name, "value": value})

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def texts(self, css):
        script = "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)"
        found = self.run(script, css)
        if found is None:
            raise WebDriverException("The page was left while it was being read.")
        return [" ".join(text.split()) for text in found]

    def shows(self, css, words=""):
        self.until(lambda: any(words in text for text in self.texts(css)), f"“{words}” in {css}")

    def lists(self, css, texts):
        self.until(lambda: self.texts(css) == texts, f"{texts} in {css}")

    def _visible(self, css, words):
        found = self.driver.find_elements(By.CSS_SELECTOR, css)
        pairs = zip(found, self.texts(css), strict=False)
        return next((e for e, text in pairs if words in text and e.is_displayed()), None)

    def find(self, css, words=""):
        return self.until(lambda: self._visible(css, words), f"“{words}” in {css}")

    def tap(self, css, words=""):
        def tapped():
            if target := self._visible(css, words):
                self.run(
                    "arguments[0].scrollIntoView({block: 'center', behavior: 'instant'})", target
                )
                target.click()
            return target

        self.until(tapped, f"a tap on “{words}” in {css}")

    def type(self, css, text):
        field = self.find(css)
        field.clear()
        field.send_keys(text)
