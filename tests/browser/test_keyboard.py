"""Playing with the keyboard alone, and what a screen reader is told."""

import pytest
from playwright.sync_api import expect

from tests.browser.reaching import common_check, roll_button

SEED = """
from tests.sessions.games.reves.cast import ANA
campaign = CampaignFactory(game="reves")
SeatFactory(campaign=campaign, name="{0} GM", role="gm")
make_character(SeatFactory(campaign=campaign, name="{0} player"), "Ana", ANA)
result = campaign.get_absolute_url()
"""
MOST_TABS = 80


@pytest.fixture
def table(server, browsers, request):
    name = f"Keys {request.node.name[7:20]}"
    path = server.run(SEED.format(name))
    cookies = server.sign_in(f"{name} GM", f"{name} player")
    pages = [browsers.open(cookies=one) for one in cookies]
    for page in pages:
        page.goto(path)
        expect(page.locator("#live")).to_have_attribute("data-state", "live")
    return pages


def tab_to(target):
    target.wait_for()
    for _ in range(MOST_TABS):
        if target.evaluate("(element) => element === document.activeElement"):
            return target.page.keyboard
        target.page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {target}")


def spoken(page):
    return page.locator("#announcer[aria-live=polite] > *, #toast[role=status] > *").last


def test_a_roll_keeps_the_focus_and_is_read_out_to_everyone(table):
    gm, player = table
    roll = player.locator("#roll-button")
    tab_to(roll).press("Enter")
    tab_to(player.locator("#dialog .dial :checked")).press("ArrowRight")
    tab_to(common_check(player.locator("#dialog"), "Perception")).press("Enter")
    for page in (gm, player):
        expect(spoken(page)).to_contain_text("Perception")
    expect(roll).to_be_focused()


def test_a_dialog_gives_the_focus_back_and_a_request_does_not_drop_it(table):
    gm, player = table
    ask = gm.locator("#roll").get_by_role("link", name="Ask for a check")
    dialog = gm.locator("#dialog")
    tab_to(ask).press("Enter")
    expect(dialog.locator(":focus")).to_have_count(1)
    gm.keyboard.press("Escape")
    expect(ask).to_be_focused()
    gm.keyboard.press("Enter")
    tab_to(dialog.locator(".dial :checked")).press("ArrowLeft")
    tab_to(common_check(dialog, "Perception")).press("Enter")
    expect(dialog).to_be_hidden()
    expect(ask).to_be_focused()

    expect(spoken(player)).to_contain_text("asks Ana for a roll")
    tab_to(roll_button(player.locator(".request"))).press("Enter")
    expect(player.locator(".request")).to_have_count(0)
    expect(player.locator("main:focus, main :focus")).to_have_count(1)
