"""The main job, from the first start to the morning after, through nothing but the pages."""

import re

from playwright.sync_api import expect

from tests.browser.reaching import common_check, open_check, roll_button, tap
from tests.factories import PASSWORD
from tests.servers import serving

ANIMATED = {"reduced_motion": "no-preference"}


def sign_up(page, link, name, button):
    page.goto(link)
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_role("button", name=button).click()


def create_character(page, name):
    page.locator(".suggestions button").first.click()
    page.get_by_label("The character’s name").fill(name)
    page.get_by_role("button", name="Continue").click()
    page.get_by_role("button", name="Create this character").click()
    expect(page.locator("#live")).to_have_attribute("data-state", "live")


def test_a_gm_and_two_players_play_an_evening_and_read_it_again(browsers, tmp_path):
    with serving(tmp_path) as site:
        gm = browsers.open(server=site, **ANIMATED)
        sign_up(gm, site.links[0], "Gaby", "Create my account")
        gm.get_by_label("Name of the campaign").fill("The Salt Road")
        gm.get_by_role("button", name="Create the campaign").click()
        invitation = gm.locator("#link").input_value()
        gm.get_by_role("link", name="Table", exact=True).click()

        alice, bob = (browsers.open(server=site, width=390, **ANIMATED) for _ in range(2))
        for page, player, hero in ((alice, "Alice", "Asbel"), (bob, "Bob", "Kushana")):
            sign_up(page, invitation, player, "Join the campaign")
            create_character(page, hero)
        party = ["Asbel", "Kushana"]
        for page, order in ((gm, party), (alice, party), (bob, party[::-1])):
            expect(page.locator("#panel-party .vitals")).to_contain_text(order)
        # The GM sat down before there was anyone to roll for.
        expect(gm.locator("#roll-button")).to_be_visible()

        sneak = common_check(open_check(alice), "Sneak")
        expect(sneak).to_contain_text("d8+d6")
        sneak.click()
        for page in (gm, alice, bob):
            expect(page.locator("#log .entry").first).to_contain_text(
                re.compile("Asbel.*Sneak", re.S)
            )
        totals = {page.locator("#log .total").first.inner_text() for page in (gm, alice, bob)}
        assert len(totals) == 1

        gm.get_by_role("link", name="Ask for a check").click()
        common_check(gm.locator("#dialog-ask"), "Notice").click()
        expect(bob).to_have_title(re.compile("Your roll!"))
        for page in (alice, bob):
            roll_button(page.locator(".request")).click()
        expect(gm.locator(".request")).to_have_count(0)
        expect(bob).not_to_have_title(re.compile("Your roll!"))
        expect(bob.locator("#log .total")).to_have_count(3)

        gm.get_by_role("link", name="Close the session").click()
        gm.get_by_label("Its name, if it has one").fill("The ford")
        gm.click("#dialog-close-session-submit")
        expect(alice.locator("#panel-session")).to_contain_text("Previously")

        tap(bob, "History")
        bob.get_by_role("link", name="The ford").first.click()
        bob.locator("a[href*='journal/?session=']").first.click()
        expect(bob.locator(".entry .total")).to_have_count(3)
        expect(bob.locator(".entry", has_text="Sneak").locator(".total")).to_have_text(totals.pop())

        tap(gm, "Members")
        gm.locator("#roster li", has_text="Alice").get_by_role("link", name="Manage").click()
        gm.locator("a[href$='/remove/']").click()
        gm.locator("main button.danger").click()
        expect(alice.get_by_text("You no longer have access")).to_be_visible()
        expect(alice.locator("#log")).to_have_count(0)
