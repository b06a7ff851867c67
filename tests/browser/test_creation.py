"""A draft outlives a reload and a network cut."""

import pytest
from playwright.sync_api import expect


@pytest.fixture
def page(browsers, table):
    """On the last step, with only the name left to give."""
    browsers.tolerate("ERR_INTERNET_DISCONNECTED", "ERR_FAILED", "htmx:")
    page = browsers.open(cookies=table.cookies, width=390)
    page.goto(f"{table.path}create/")
    page.locator(".suggestions button").first.click()
    page.wait_for_load_state()
    return page


def name(page):
    return page.get_by_label("The character’s name")


def go_on(page):
    page.get_by_role("button", name="Continue").click()


def test_on_a_long_step_the_way_on_shows_above_the_thumb_bar(page):
    name(page).fill("Yupa")
    go_on(page)
    button = page.get_by_role("button", name="Create this character")
    expect(button).to_be_visible()
    page.wait_for_load_state()
    assert page.evaluate("scrollY === 0 && document.documentElement.scrollHeight > innerHeight")
    box = button.bounding_box()
    assert box["y"] + box["height"] <= page.locator(".thumb-bar").bounding_box()["y"]


def test_a_reload_after_a_refused_step_keeps_the_correction(page):
    go_on(page)
    expect(name(page)).to_have_attribute("aria-invalid", "true")
    with page.expect_response(lambda response: "Yupa" in (response.request.post_data or "")):
        name(page).fill("Yupa")
    page.reload()
    expect(name(page)).to_have_value("Yupa")


def test_choices_made_during_a_cut_get_a_warning_and_are_saved_when_it_ends(page):
    page.context.set_offline(True)
    name(page).fill("Yupa")
    go_on(page)
    expect(page.get_by_text("not saved yet")).to_be_in_viewport()
    expect(name(page)).to_have_value("Yupa")
    page.context.set_offline(False)
    expect(page.get_by_text("not saved yet")).to_be_hidden()
    page.reload()
    expect(name(page)).to_have_value("Yupa")


def test_a_cut_that_the_browser_does_not_notice_is_retried_too(page):
    page.route("**/create/name/", lambda route: route.abort(), times=1)
    name(page).fill("Yupa")
    expect(page.get_by_text("not saved yet")).to_be_visible()
    expect(page.get_by_text("not saved yet")).to_be_hidden()
    name(page).fill("Yupa the Elder")
    name(page).press("Enter")
    expect(page.get_by_role("heading", name="Yupa the Elder")).to_be_visible()


def test_on_a_touch_screen_a_button_under_the_last_tap_does_not_look_chosen(page):
    back = page.locator(".onward .quiet")
    back.evaluate("(button) => (button.style.transition = 'none')")
    back.hover()
    expect(back).to_have_css("background-color", "rgba(0, 0, 0, 0)")
