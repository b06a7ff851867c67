import re

from playwright.sync_api import expect

from tests.browser.reaching import tap

JOURNALIST = {"FOR": 2, "RAP": 4, "END": 3, "INT": 4, "VOL": 4, "PER": 3}
HOBBIES = {"Using a weapon": 2, "Law": 1, "Politics": 1, "Athletics": 1}


def pick(scope, name):
    scope.locator("label.chip").filter(has_text=name).click()


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def expect_skills(page, *scores):
    expect(page.locator("[data-skill] > b")).to_have_text([str(score) for score in scores])


def build_the_journalist(page):
    page.get_by_role("link", name="Create a character").click()
    page.get_by_role("link", name="Build step by step").click()
    for key, score in JOURNALIST.items():
        pick(page.locator(f"#creation-{key}"), str(score))
    expect_skills(page, 1, 1, 2, 3, 1, 1, 0, 0, 1, 2, 0, 2)
    press(page, "Continue")
    pick(page, "Journalist")
    expect_skills(page, 2, 2, 3, 4, 2, 3, 0, 0, 1, 2, 0, 2)
    press(page, "Continue")
    for skill, points in HOBBIES.items():
        page.get_by_label(skill, exact=True).select_option(str(points))
    expect(page.locator("#figures")).to_contain_text("Points left 0")
    press(page, "Continue")
    pick(page, "Hunting knife")
    press(page, "Continue")
    page.get_by_label("The character’s name").fill("Léo")
    press(page, "Continue")
    press(page, "Create this character")


def test_the_journalist_is_built_then_strikes_with_a_knife_and_follows_a_lead(server, browsers):
    table = server.run("""
        campaign = CampaignFactory(game="histoire_veritable", typed_dice=True)
        SeatFactory(campaign=campaign, name="Hélène", role="gm")
        SeatFactory(campaign=campaign, name="Hugo")
        result = campaign.get_absolute_url()
    """)
    gm, player = browsers.open("Hélène"), browsers.open("Hugo", width=390)
    player.goto(table)
    build_the_journalist(player)
    expect(player.locator("#party")).to_contain_text("4/4")
    expect_skills(player, 3, 2, 4, 4, 2, 3, 2, 0, 1, 2, 1, 2)

    gm.goto(table)
    tap(gm, "New non-player character")
    form = gm.locator("#dialog")
    form.get_by_label("Name", exact=True).fill("Delinquent")
    pick(form, "Seasoned")
    form.get_by_label("Show to the players at once").check()
    press(form, "Create")
    expect(player.locator("#party")).to_contain_text("Delinquent")

    player.get_by_role("link", name="Sheet", exact=True).click()
    player.locator("#my-sheet").get_by_role("link", name="Hunting knife").click()
    form = player.locator("#dialog")
    pick(form, "Delinquent")
    pick(form, "Unmissable")
    expect(form.locator(".odds")).to_contain_text("83.3%")
    tap(form, "Options for this roll")
    form.get_by_label("Real dice").fill("1")
    press(form, "Roll")
    blow = player.locator("#log .entry").first
    expect(blow).to_contain_text(re.compile(r"Success,\s+margin 4.*2 HP of damage", re.DOTALL))
    expect(gm.locator(".vitals", has_text="Delinquent")).to_contain_text("2/4")

    tap(gm, "Prepare a lead")
    form = gm.locator("#dialog")
    form.get_by_label("Lead", exact=True).fill("His wallet")
    form.get_by_label("Margin 2 or more").fill("A ticket to Lyon")
    form.get_by_label("Margin 3 or more").fill("A false bottom")
    form.get_by_label("Show it to the players at once").check()
    tap(player, "Case file")
    press(form, "Save")
    player.get_by_role("link", name="Look into it").click()
    form = player.locator("#dialog-check")
    tap(form, "Options for this roll")
    form.get_by_label("Real dice").fill("1")
    press(form, "Roll")
    expect(player.locator(".hv-lead")).to_contain_text("A ticket to Lyon")
    assert "false bottom" not in player.content()
