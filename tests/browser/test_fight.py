from playwright.sync_api import expect

# Six rats act together, then the hero, and the order is longer than a phone's scene.
FIGHT = """
    from dataclasses import replace
    from rules import fukai
    from sessions.features.demo import do
    from tests.factories import make_character
    campaign = CampaignFactory()
    gm = SeatFactory(campaign=campaign, role="gm", name="Referee")
    seat = SeatFactory(campaign=campaign, name="Duellist")
    mage = replace(fukai.non_player(6), spells={"balm": fukai.Spell("Balm", 0, healing=6)})
    hero = make_character(seat, "Hero", mage)
    rats = [make_character(gm, f"Rat {n}", fukai.non_player(6), npc=True) for n in range(1, 7)]
    do(gm, "ask-initiative", 5, 4, others=[rat.public_id for rat in rats], together=True)
    do(gm, "initiative", 2, 3, character=hero.public_id)
    do(gm, "next-turn")
    result = campaign.get_absolute_url()
"""


def test_my_turn_comes_to_the_front_of_a_phone(server, browsers):
    path = server.run(FIGHT)
    gm = browsers.open("Referee")
    phone = browsers.open("Duellist", width=360, viewport={"width": 360, "height": 640})
    gm.goto(path)
    phone.goto(path)
    phone.locator(".thumb-bar").get_by_role("link", name="Log").click()
    expect(phone.locator(".tracker")).to_be_hidden()

    gm.get_by_role("button", name="Next turn").click()
    expect(phone.locator(".tracker").get_by_role("link", name="Attack")).to_be_in_viewport()
    spell = phone.locator(".tracker").get_by_role("link", name="Cast a spell")
    expect(spell).to_be_in_viewport(ratio=1)
    current = gm.locator(".tracker-place:has([aria-current])")
    expect(current).to_contain_text("Hero")

    phone.get_by_role("button", name="End my turn").click()
    expect(current).to_contain_text("Rat 6")
    expect(phone.locator(".turn-strip")).to_contain_text("Round 2 Rat ×6 then Hero")

    gm.get_by_role("button", name="Step back a turn").click()
    expect(phone.get_by_role("button", name="End my turn")).to_be_in_viewport()
