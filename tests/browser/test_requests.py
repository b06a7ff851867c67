import pytest
from playwright.sync_api import expect

# Each has AGI d8 and INS d6, and a fumble point.
ASKED = """
    from dataclasses import replace
    from rules import fukai
    from sessions.features.demo import do
    from tests.factories import make_character
    campaign = CampaignFactory()
    gm = SeatFactory(campaign=campaign, role="gm", name={0!r})
    dice = {{"AGI": 8, "DEX": 6, "ESP": 4, "INS": 6, "INT": 4, "VIG": 8}}
    sheet = replace(fukai.create(dice, "attack"), fumble_points=1)
    seats = [SeatFactory(campaign=campaign, name={0!r} + letter) for letter in "ABCDE"]
    party = [make_character(seat, seat.name, sheet).public_id for seat in seats]
    do(gm, "ask", characters=party, common="sneak", difficulty=9)
    result = campaign.get_absolute_url()
"""


@pytest.mark.parametrize("scripts", [True, False])
def test_odds_follow_a_choice_with_no_request_to_the_server(server, browsers, scripts):
    name = f"Sneak{scripts}"
    path = server.run(ASKED.format(name))
    page = browsers.open(f"{name}A", width=360, javascript=scripts)
    page.goto(path)
    card = page.locator(".request.calling")
    assert card.bounding_box()["height"] <= 180
    # 21 throws of 48 reach 9, and 27 reach 8.
    expect(card.locator(".chances > :visible")).to_have_text("43.8%")
    card.get_by_label("+1 4 PE", exact=True).check()
    expect(card.locator(".chances > :visible")).to_have_text("56.2%")
    card.locator(".shortcut").click()
    expect(card).to_have_count(0)
    expect(page.locator("#party .mine")).to_contain_text("4/8")

    page.goto(f"{path}do/check/")
    posted = []
    page.on("request", lambda request: request.method == "POST" and posted.append(request.url))
    page.locator(".dial [value=hard]").check()
    expect(page.locator("[name=quick][value=sneak] .chances > :visible")).to_have_text("43.8%")
    assert posted == []
    if scripts:
        page.get_by_text("Another check, and options").click()
        # Notice is d6 + d4: 3 throws of 24 reach 9.
        expect(page.locator(".odds")).to_contain_text("12.5%")
