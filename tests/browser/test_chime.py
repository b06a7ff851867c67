"""The chime sounds whenever its button says so. Browsers let a page sound only after a gesture."""

import pytest
from playwright.sync_api import expect

from tests.browser.seats import sit

# Playwright's browser may always sound, so this stands in for a phone's rules.
AS_ON_A_PHONE = """
localStorage.setItem("veillee-chime", "on");
window.tones = 0;
let touching = false;
addEventListener("click", () => (touching = true, setTimeout(() => (touching = false))), true);
window.AudioContext = class extends AudioContext {
    held = "suspended";
    constructor() { super(); window.audio = this; }
    get state() { return this.held; }
    become(state) { this.held = state; this.dispatchEvent(new Event("statechange")); }
    async resume() {
        if (!touching || this.held === "interrupted") await new Promise(() => {});
        this.become("running");
    }
};
OscillatorNode.prototype.start = () => window.tones++;
OscillatorNode.prototype.stop = () => {};
"""


@pytest.fixture
def page(browsers, table):
    page = browsers.open(cookies=table.cookies)
    page.add_init_script(AS_ON_A_PHONE)
    return sit(page, table)


def tones_of_a_request(page, table):
    waiting, before = page.locator(".request").count(), page.evaluate("tones")
    table.do("ask", characters=table.hero, common="climb", level="hard")
    expect(page.locator(".request")).to_have_count(waiting + 1)
    return page.evaluate("tones") - before


def test_any_tap_wakes_the_chime_after_a_page_load_and_after_a_screen_lock(page, table):
    button = page.locator("#sound")
    for _ in ("page load", "screen lock"):
        expect(button).to_have_attribute("title", "Tap to wake the sound")
        expect(button).to_have_attribute("aria-pressed", "false")
        assert tones_of_a_request(page, table) == 0
        page.click(".session-bar p")
        expect(button).to_have_attribute("aria-pressed", "true")
        assert tones_of_a_request(page, table) == 2
        page.evaluate("audio.become('interrupted')")

    button.click()
    expect(button).to_have_attribute("aria-pressed", "true")
    button.click()
    expect(button).to_have_attribute("title", "Sound is off")
    expect(button).to_have_attribute("aria-pressed", "false")
    assert tones_of_a_request(page, table) == 0
