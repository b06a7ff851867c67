"""Two taps at one spot are one, whatever has come under the finger between them."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.reaching import roll_button
from tests.browser.seats import sit

GAPS_MS = (150, 275, 400)
# The browser's own clock is held, so that a busy machine cannot stretch the gap between taps.
START = "2030-01-01T20:00:00Z"
LATER = "2030-01-01T21:00:00Z"


def hold_the_clock(page):
    page.clock.install(time=START)
    page.clock.pause_at(LATER)


def centre(control):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def ask(table, times):
    for _ in range(times):
        table.do("ask", characters=table.hero, common="climb", level="hard")


def posts_of(page):
    """The actions that this page sends from now on, previews aside."""
    sent = []

    def note(request):
        if request.method == "POST" and "preview=" not in request.post_data:
            sent.append(re.search(r"/do/([\w-]+)/", request.url)[1])

    page.on("request", note)
    return sent


@pytest.fixture
def page(browsers, table, request):
    finger = getattr(request, "param", "finger") == "finger"
    width = 390 if finger else 1280
    page = browsers.open(cookies=table.cookies, width=width)
    hold_the_clock(page)
    press = page.touchscreen.tap if finger else page.mouse.click

    def press_at(x, y):
        press(x, y)
        page.clock.run_for(1)  # News waits for the end of a press, which a timer tells.

    page.press_at = press_at
    return sit(page, table)


def awake(control):
    """One that news has just put in another's place is numb anyway, which would prove nothing."""
    expect(control).to_have_css("pointer-events", "auto")
    return control


def next_roll(page):
    return awake(roll_button(page.locator(".request").first))


def options(page):
    return awake(page.locator(".request").get_by_role("link", name="Options"))


@pytest.mark.parametrize("page", ["finger", "mouse"], indirect=True)
def test_a_double_tap_answers_one_request_and_a_later_tap_the_next(page, table):
    ask(table, len(GAPS_MS) + 1)
    expect(page.locator(".request")).to_have_count(len(GAPS_MS) + 1)
    sent = posts_of(page)
    x, y = centre(next_roll(page))
    for answered, gap in enumerate(GAPS_MS, start=1):
        with page.expect_event("requestfinished", lambda request: "/do/" in request.url):
            page.press_at(x, y)
        expect(page.locator(".request")).to_have_count(len(GAPS_MS) + 1 - answered)
        page.clock.run_for(gap)
        # The next request's button is now under the finger.
        box = next_roll(page).bounding_box()
        assert box["y"] < y < box["y"] + box["height"]
        page.press_at(x + 6, y - 4)
        table.do("note", text=gap)
        expect(page.locator("#log .said").first).to_have_text(str(gap))
        assert len(sent) == answered
        page.clock.run_for(1000)


def test_a_double_tap_leaves_open_the_dialog_that_it_opened(page, table):
    ask(table, 1)
    x, y = centre(options(page))
    for gap in GAPS_MS:
        page.press_at(x, y)
        expect(page.locator("#dialog")).to_be_visible()
        fields = "(form) => String(new URLSearchParams(new FormData(form)))"
        before = page.locator("#dialog form").evaluate(fields)
        page.clock.run_for(gap)
        page.evaluate("() => { document.onclick = () => (window.clicked = true) }")
        page.press_at(x, y)
        assert page.evaluate("window.clicked") is None
        expect(page.locator("#dialog")).to_be_visible()
        assert page.locator("#dialog form").evaluate(fields) == before
        page.evaluate("document.onclick = null")
        page.keyboard.press("Escape")
        page.clock.run_for(1000)


def test_the_spot_stays_numb_while_a_slow_answer_is_on_its_way(page, table):
    ask(table, 2)
    expect(page.locator(".request")).to_have_count(2)
    sent, held = posts_of(page), []
    page.route("**/do/check/", lambda route: held.append(route), times=1)
    x, y = centre(next_roll(page))
    with page.expect_request("**/do/check/"):
        page.press_at(x, y)
    page.clock.run_for(2000)
    held[0].continue_()
    expect(page.locator(".request")).to_have_count(1)
    next_roll(page)
    page.press_at(x, y)
    table.do("note", text="after")
    expect(page.locator("#log .said")).to_have_text("after")
    assert sent == ["check"]


def test_a_quick_tap_elsewhere_counts(page, table):
    ask(table, 2)
    expect(page.locator(".request")).to_have_count(2)
    page.press_at(*centre(next_roll(page)))
    expect(page.locator(".request")).to_have_count(1)
    page.press_at(*centre(options(page)))
    expect(page.locator("#dialog")).to_be_visible()


def test_enter_pressed_twice_sends_once(page, table):
    ask(table, 1)
    sent, held = posts_of(page), []
    page.route("**/do/check/", lambda route: held.append(route), times=1)
    with page.expect_request("**/do/check/"):
        next_roll(page).press("Enter")
    page.evaluate("() => { document.onclick = () => (window.pressed = true) }")
    page.keyboard.press("Enter")
    assert page.evaluate("window.pressed") is None
    held[0].continue_()
    expect(page.locator(".request")).to_have_count(0)
    assert sent == ["check"]
