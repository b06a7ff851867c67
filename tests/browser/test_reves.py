"""REVES in the browser. Real dice make each chase's course certain."""

from playwright.sync_api import expect

from tests.browser.reaching import tap
from tests.servers import serving

SEED = """
from tests.sessions.games.reves.cast import ANA, rival
campaign = CampaignFactory(game="reves", typed_dice=True)
gm = SeatFactory(campaign=campaign, name="{0} GM", role="gm")
make_character(SeatFactory(campaign=campaign, name="{0} player"), "Ana", ANA)
make_character(gm, "Rex", rival("average", "contact_weapon"), npc=True)
result = campaign.get_absolute_url()
"""


def sit_down(server, browsers, name):
    path = server.run(SEED.format(name))
    cookies = server.sign_in(f"{name} GM", f"{name} player")
    gm = browsers.open(cookies=cookies[0], server=server)
    player = browsers.open(cookies=cookies[1], server=server, width=360)
    for page in (gm, player):
        page.goto(path)
    return gm, player


def start_chase(gm, distance):
    tap(gm, "Start a chase")
    gm.locator("#dialog").get_by_label(distance, exact=True).check()
    gm.locator("#dialog").get_by_role("button", name="Start a chase").click()


def throw(page, role, faces):
    page.locator(f"#chase-{role}").get_by_role("link", name="Real dice").click()
    page.locator("#dialog[open]").get_by_label("Real dice").fill(faces)
    page.locator("#dialog").get_by_role("button", name="Roll").click()
    expect(page.locator("#dialog")).to_be_hidden()


def test_a_chase_goes_through_a_restart_to_an_escape(tmp_path, browsers):
    browsers.tolerate("net::ERR_", "htmx:(sendError|afterRequest)")  # While the server is down.
    with serving(tmp_path) as server:
        gm, player = sit_down(server, browsers, "Escape")
        start_chase(gm, "Far")
        throw(player, "quarry", "1 2")
        throw(gm, "pursuer", "5 6")
        player.get_by_role("button", name="Pull away → Very far").click()
        expect(gm.get_by_role("img", name="Distance: Very far")).to_be_visible()
        player.get_by_role("button", name="Hold fire").click()
        gm.locator("#chase-pursuer").get_by_role("button", name="Fire", exact=True).click()
        throw(gm, "pursuer", "3 3")
        expect(player.locator("#chase")).to_contain_text("turn 2")
        throw(player, "quarry", "2 2")
        server.stop()
        server.start()
        gm.reload()
        throw(gm, "pursuer", "4 4")
        player.get_by_role("button", name="Pull away → Escape").click()
        for page in (gm, player):
            expect(page.locator("#chase-title")).to_have_text(
                "Swift gets out of reach and escapes."
            )


def test_a_chase_ends_in_a_collision(server, browsers):
    gm, player = sit_down(server, browsers, "Crash")
    start_chase(gm, "Near")
    throw(gm, "pursuer", "1 1")
    throw(player, "quarry", "6 5")
    gm.get_by_role("button", name="Close in → Collision").click()
    expect(player.locator("#chase-title")).to_contain_text("Collision!")
    throw(player, "quarry", "2 4")
    throw(gm, "pursuer", "3 4")
    expect(player.locator("#chase-title")).to_have_text("Only Swift is left running.")
    expect(player.locator("#my-sheet .advantages .gauge b")).to_have_text("Average")
    assert player.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_target_chooses_to_dodge_on_their_own_screen(server, browsers):
    gm, player = sit_down(server, browsers, "Dodge")
    tap(gm, "Close combat")
    dialog = gm.locator("#dialog")
    dialog.get_by_label("Character").select_option(label="Rex")
    expect(dialog.get_by_label("Ana", exact=True)).to_be_checked()
    dialog.get_by_role("button", name="Attack").click()
    player.get_by_role("button", name="Dodge").click()
    expect(gm.locator("#log")).to_contain_text("Ana tries to dodge.")
