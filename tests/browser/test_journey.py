from playwright.sync_api import expect

from tests.browser.reaching import tap

PARTY = """
    from rules import fukai
    from tests.factories import make_character
    campaign = CampaignFactory(typed_dice=True)
    SeatFactory(campaign=campaign, name="{0} GM", role="gm")
    dice = dict.fromkeys(fukai.Attribute, 6)
    for name in ("Asbel", "Kushana"):
        seat = SeatFactory(campaign=campaign, name="{0} " + name)
        make_character(seat, name, fukai.create(dice, "technique"))
    result = campaign.get_absolute_url()
"""


def roll(page, check, faces):
    """Answer a request with real dice, so that the test knows the result."""
    request = page.locator(".request.calling", has_text=check)
    request.get_by_role("link", name="Options").click()
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Real dice").fill(faces)
    dialog.get_by_role("button", name="Roll", exact=True).click()
    expect(dialog).to_be_hidden()
    expect(request).to_be_hidden()


def fill_leg(page, number, landscape, length, town=""):
    leg = page.get_by_role("group", name=f"Leg {number}")
    leg.get_by_label("Landscape").select_option(landscape)
    leg.get_by_label("Kilometres").fill(length)
    if town:
        leg.get_by_label("Ends at").fill(town)
        leg.get_by_label("A town").check()


def test_a_party_travels_three_days_with_a_problem_on_the_way(server, browsers):
    table = server.run(PARTY.format("Road"))
    gm = browsers.open("Road GM")
    asbel, kushana = (browsers.open(f"Road {name}", width=360) for name in ("Asbel", "Kushana"))
    for page in (gm, asbel, kushana):
        page.goto(table)

    tap(gm, "Lay out a journey")
    fill_leg(gm, 1, "plain", "30")
    fill_leg(gm, 2, "hills", "45", "Pejite")
    expect(gm.get_by_text("3 days if every orientation succeeds")).to_be_visible()
    for role, name in {
        "Cartographer": "Kushana",
        "Guide": "Asbel",
        "Quartermaster": "Kushana",
    }.items():
        gm.get_by_role("group", name=role).get_by_text(name).click()
    gm.get_by_role("button", name="Set out").click()
    route = asbel.get_by_role("img", name="The party has covered")
    expect(route).to_have_accessible_name("The party has covered 0 km of 75 km. Leg 1 of 2: Plain.")

    def morning(day):
        gm.get_by_role("button", name=f"Begin day {day}").click()
        roll(asbel, "Condition", "3 3")
        roll(kushana, "Condition", "2 3")

    morning(1)
    roll(kushana, "Orientation", "4 4")
    kushana.reload()
    roll(asbel, "March", "1 2")
    expect(gm.locator("#party")).to_contain_text("9/12")
    roll(kushana, "Camp", "5 4")

    morning(2)
    tap(gm, "Bring on a problem")
    gm.get_by_role("dialog").get_by_label("Problem", exact=True).select_option("rockfall")
    expect(gm.get_by_role("heading", name="Rockfall")).to_be_visible()
    assert "Rockfall" not in asbel.content()
    gm.get_by_role("button", name="Bring it on").click()
    roll(asbel, "Rockfall", "2 2")
    roll(kushana, "Rockfall", "5 5")
    expect(kushana.locator("#party")).to_contain_text("Injured")
    roll(kushana, "Orientation", "2 2")
    gm.get_by_role("button", name="Play the rest of the day").click()

    morning(3)
    roll(kushana, "Orientation", "5 5")
    roll(asbel, "March", "4 4")
    gm.get_by_role("button", name="Sleep at the inn (20 coins)").click()
    expect(asbel.get_by_text("The party has arrived.")).to_be_visible()
    gm.get_by_role("button", name="End the journey").click()

    for page in (gm, asbel):
        tap(page, "Journey")
    second = asbel.get_by_role("article", name="Day 2")
    expect(second).to_contain_text("Rockfall: Asbel does not escape it.")
    expect(second).to_contain_text("15 km covered")
    second.get_by_role("link", name="Add your words").click()
    asbel.get_by_role("textbox", name="Your words").fill("The hill came down on me.")
    asbel.get_by_role("button", name="Write", exact=True).click()
    expect(gm.get_by_role("article", name="Day 2")).to_contain_text("The hill came down on me.")
    expect(gm.get_by_role("article", name="Day 3")).to_contain_text("The party reaches Pejite.")
    assert asbel.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_journey_is_laid_out_and_begun_without_javascript(server, browsers):
    table = server.run(PARTY.format("Plain"))
    gm = browsers.open("Plain GM", width=360, javascript=False)
    gm.goto(table)
    tap(gm, "Lay out a journey")
    fill_leg(gm, 1, "plain", "12,5")
    gm.get_by_role("button", name="Add a leg").click()
    fill_leg(gm, 2, "marsh", "20", "Pejite")
    gm.get_by_role("button", name="Set out").click()
    gm.get_by_label("This morning’s weather").select_option("rain")
    gm.get_by_role("button", name="Begin day 1").click()
    journey = gm.get_by_role("region", name="The road to Pejite")
    expect(journey).to_contain_text("32.5 km")
    expect(journey).to_contain_text("Difficulty 7")
