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
