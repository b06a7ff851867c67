from urllib.parse import urljoin

from playwright.sync_api import expect

from tests.browser.reaching import tap, uncover

SEED = """
    from rules import fukai
    from rules.dice import Scripted
    from sessions.frame.actions.performing import form_data, perform
    from tests.factories import make_character

    seat = SeatFactory(name="Historian")
    make_character(seat, "Asbel", fukai.non_player(8))
    for dice in [[1, 1], [8, 8], *[[face, 9 - face] for face in range(1, 9)] * 3]:
        roll = form_data(first="AGI", second="VIG", difficulty=9)
        perform(seat, "check", roll, roller=Scripted(dice))
    result = seat.campaign.get_absolute_url()
"""
FITS = "document.documentElement.scrollWidth <= innerWidth"


def test_a_player_on_a_phone_stars_a_roll_finds_a_fumble_and_prints_the_recap(server, browsers):
    table = server.run(SEED)
    page = browsers.open("Historian", width=360)
    page.goto(table)
    uncover(page.locator("#log .entry").first.get_by_label("Star this moment")).click()
    expect(page.locator('#log [aria-pressed="true"]')).to_have_count(1)

    tap(page, "History")
    page.get_by_role("link", name="1 fumble").click()
    expect(page.locator(".entry")).to_have_count(1)
    page.get_by_label("Star this moment").last.click()
    expect(page.locator(".stars small")).to_have_text("Historian")
    assert page.evaluate(FITS)

    page.get_by_role("link", name="Luck").click()
    expect(page.get_by_text("As even as a fair die usually is.")).to_be_visible()
    assert page.evaluate(FITS)

    page.get_by_role("link", name="Session 1").click()
    page.get_by_role("link", name="Session 1").click()
    expect(page.locator(".stars small")).to_have_count(3)
    assert page.evaluate(FITS)
    page.emulate_media(media="print")
    expect(page.get_by_role("heading", name="Starred moments")).to_be_visible()
    expect(page.get_by_text("Take it with you")).to_be_hidden()


def test_the_longest_name_fits_every_page_of_the_history(server, browsers):
    seed = SEED.replace("Historian", "Verbose").replace('"Asbel"', '"W" * 100')
    history = server.run(seed) + "history/"
    page = browsers.open("Verbose", width=360, language="fr")
    page.goto(history)
    recap = page.get_by_role("link", name="Séance 1").get_attribute("href")
    page.goto(history + "luck/")
    own = page.get_by_role("link", name="WWW").get_attribute("href")
    for path in ("", recap, f"luck/{own}", f"journal/{own}", f"story/{own.partition('=')[2]}/"):
        page.goto(urljoin(history, path))
        assert page.evaluate(FITS), path
