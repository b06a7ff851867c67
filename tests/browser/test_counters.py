"""A counter takes every tap, where other buttons take a double tap for one."""

from playwright.sync_api import expect

from tests.browser.seats import sit


def test_quick_taps_all_count(browsers, table):
    table.do("counter", label="Arrows", amount=1)
    cookies = {cookie.name: cookie.value for cookie in table.gm.cookies.jar}
    page = sit(browsers.open(cookies=cookies), table)
    page.get_by_role("button", name="One more (Arrows)").click(click_count=3)
    expect(page.locator(".counter-value")).to_have_text("4")
