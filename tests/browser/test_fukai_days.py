"""A Fukai evening that goes wrong as real ones do: undos, late reveals, and a second day."""

from playwright.sync_api import expect

from tests.browser.reaching import common_check, open_check, tap
from tests.browser.test_journey import PARTY, fill_leg, roll


def confirm(page):
    dialog = page.get_by_role("dialog")
    dialog.locator("button[id$=-submit]").click()
    expect(dialog).to_be_hidden()


def a_day_in_the_valley(gm, asbel, kushana):
    """Kushana's private condition is revealed only the next day."""
    tap(gm, "Morning: everyone’s condition")
    roll(asbel, "Condition", "5 4")
    kushana.locator(".request.calling").get_by_role("link", name="Options").click()
    dialog = kushana.get_by_role("dialog")
    dialog.locator("summary").click()
    dialog.get_by_label("Who will see this roll?").select_option("private")
    dialog.get_by_label("Real dice").fill("6 5")
    confirm(kushana)

    tap(gm, "New day")
    confirm(gm)
    expect(asbel.locator("#party")).not_to_contain_text("Condition 9")
    roll(asbel, "Condition", "3 3")
    roll(kushana, "Condition", "2 3")
    hidden = gm.locator("#log .entry", has_text="Consequences waiting")
    tap(hidden, "Reveal")
    expect(gm.get_by_role("dialog")).to_contain_text("a day that has ended")
    confirm(gm)
    expect(asbel.locator("#log")).to_contain_text("Revealed too late")
    expect(asbel.locator("#party")).to_contain_text("Condition 5")


def set_out(gm):
    tap(gm, "Lay out a journey")
    fill_leg(gm, 1, "plain", "30", "Pejite")
    fill_leg(gm, 2, "hills", "90")
    gm.get_by_label("Set out this very day").check()
    confirm(gm)
    expect(gm.get_by_role("button", name="Begin day 1")).to_be_visible()
    gm.get_by_role("button", name="Begin day 1").click()


def bring_a_problem(gm):
    """Redrawing keeps the choices, and shows the draw even over a problem picked by hand."""
    tap(gm, "Bring on a problem")
    dialog = gm.get_by_role("dialog")
    problem, card = dialog.get_by_label("Problem", exact=True), dialog.locator(".problem-card h3")
    dialog.get_by_role("checkbox", name="Kushana").uncheck()
    dialog.get_by_label("Keep the difficulty secret").check()
    problem.select_option("rockfall")
    expect(card).to_have_text("Rockfall")
    dialog.get_by_role("button", name="Draw another").click()
    expect(card).not_to_have_text("Rockfall")
    expect(problem.locator("option:checked")).to_have_text(card.inner_text())
    expect(dialog.get_by_role("checkbox", name="Kushana")).not_to_be_checked()
    expect(dialog.get_by_label("Keep the difficulty secret")).to_be_checked()
    problem.select_option("rockfall")
    expect(card).to_have_text("Rockfall")
    confirm(gm)
    expect(gm.locator("#next-thing")).to_contain_text("Rockfall is still to be faced: Asbel.")


def test_an_evening_with_undos_reveals_and_a_second_day(server, browsers):
    browsers.tolerate("htmx:(afterRequest|sendAbort)")
    table = server.run(PARTY.format("Days"))
    gm = browsers.open("Days GM")
    asbel, kushana = (browsers.open(f"Days {name}", width=390) for name in ("Asbel", "Kushana"))
    for page in (gm, asbel, kushana):
        page.goto(table)
    a_day_in_the_valley(gm, asbel, kushana)

    set_out(gm)
    roll(asbel, "Orientation", "4 4")
    roll(kushana, "March", "1 2")
    bring_a_problem(gm)
    roll(asbel, "Rockfall", "2 2")
    gm.get_by_role("button", name="Sleep at the inn").click()
    expect(asbel.locator("#party")).not_to_contain_text("Condition")

    gm.get_by_label("This morning’s weather").select_option("rain")
    gm.get_by_role("button", name="Play several days").click()
    expect(gm.get_by_role("dialog").get_by_label("Weather")).to_have_value("rain")
    gm.keyboard.press("Escape")
    gm.get_by_role("button", name="Spend the day in town").click()
    expect(asbel.locator("#log")).to_contain_text("Rain. The party spends the day at Pejite.")
    tap(gm, "Morning: everyone’s condition")
    roll(kushana, "Your roll!", "6 5")
    kushana.get_by_role("button", name="INS d6 → d8").click()
    expect(kushana.locator("#log")).to_contain_text("INS raised for the day")
    common_check(open_check(kushana), "Notice").click()
    expect(gm.locator("#log .entry").first).to_contain_text("Notice")

    gm.locator("#journey-menu summary").click()
    gm.get_by_role("link", name="Undo a whole day").click()
    expect(gm.get_by_role("dialog").locator(".entry")).to_contain_text("Notice")
    confirm(gm)
    expect(asbel.locator("#log .entry").first).to_contain_text("undoes: Day 2")
    expect(asbel.locator("#party")).not_to_contain_text("Condition")
    expect(gm.get_by_role("button", name="Begin day 2")).to_be_visible()

    tap(asbel, "Journey")
    first_day = asbel.get_by_role("article", name="Day 1")
    expect(first_day).to_contain_text("Asbel now suffers from Injured · difficulty 7")
    assert asbel.evaluate("document.documentElement.scrollWidth") <= 390
