from playwright.sync_api import expect

from tests.browser.reaching import open_check, roll_button, tap

TABLE = """
    from campaigns.tables import tables_of
    from rules import fukai
    from tests.factories import make_character
    campaign = CampaignFactory()
    for name, kind in zip({!r}, ("attack", "technique")):
        build = fukai.suggested_build(kind)
        seat = SeatFactory(campaign=campaign, name=name)
        make_character(seat, kind.title(), fukai.create_from(build, tables_of(campaign)))
    result = campaign.get_absolute_url()
"""


def test_ticks_follow_the_check_and_concentration_is_spent_once(server, browsers):
    path = server.run(TABLE.format(["Ticker"]))
    page = browsers.open("Ticker", width=360)
    page.goto(path)
    form = open_check(page, in_full=True)
    form.get_by_text("Modifiers and options").click()
    talent, boots = form.get_by_label("Light"), form.get_by_role("checkbox", name="boots")
    boots.check()
    expect(form.locator(".throw")).to_contain_text("boots")
    form.get_by_label("Dodge").check()
    expect(talent).to_be_checked()
    expect(boots).not_to_be_checked()
    # Two d8 and +1 miss 7 in 10 throws of 64.
    expect(form.locator(".odds")).to_contain_text("84.4%")
    form.get_by_text("Concentration", exact=True).click()
    form.get_by_label("4 PE").check()
    roll = form.get_by_role("button", name="Roll", exact=True)
    expect(roll).to_be_in_viewport()
    roll.click()
    expect(page.locator("#log .entry").first).to_contain_text("+1 Concentration")
    expect(form).to_be_hidden()
    open_check(page, in_full=True).get_by_text("Concentration", exact=True).click()
    expect(form.get_by_label("Nothing")).to_be_checked()
    expect(form.get_by_label("2 PE").first).to_be_visible()


def test_a_player_asks_for_help_and_another_lends_a_hand(server, browsers):
    path = server.run(TABLE.format(["Caller", "Friend"]))
    caller, friend = browsers.open("Caller", width=390), browsers.open("Friend", width=390)
    for page in (caller, friend):
        page.goto(path)
    tap(open_check(caller, in_full=True), "Ask for help")
    friend.get_by_role("link", name="Options for helping").click()
    friend.get_by_role("dialog").get_by_role("button", name="Roll", exact=True).click()
    request = caller.locator(".request")
    expect(request).to_contain_text("Technique +")
    roll_button(request).click()
    expect(friend.locator(".request")).to_have_count(0)
    expect(friend.locator("#log .entry").first).to_contain_text("Notice")
