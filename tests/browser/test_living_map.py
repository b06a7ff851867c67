"""From an empty campaign to an arrival, all on the map."""

import re

from playwright.sync_api import expect

from tests.browser.reaching import tap
from tests.browser.test_fukai_days import confirm
from tests.browser.test_journey import PARTY, roll
from tests.browser.test_maps import opened, spot
from tests.sessions.features.maps.charting import painted

HOME, FORD, MILL = (0.1, 0.5), (0.4, 0.3), (0.7, 0.5)


def use(gm, tool, *spots):
    tap(gm, tool)
    for one in spots:
        gm.mouse.click(*spot(gm, *one))
    return gm.get_by_role("dialog")


def drag(gm, start, end):
    gm.mouse.move(*spot(gm, *start))
    gm.mouse.down()
    gm.mouse.move(*spot(gm, *end), steps=3)
    gm.mouse.up()


def draw_the_land(gm):
    tap(gm, "Maps")
    tap(gm, "New map")
    gm.get_by_role("dialog").get_by_label("Name").fill("The marches")
    picture = {"name": "map.png", "mimeType": "image/png", "buffer": painted(1200, 600).read()}
    gm.get_by_label("Picture or PDF").set_input_files(picture)
    confirm(gm)
    expect(gm.locator(".leaflet-tile-loaded").first).to_be_visible()
    for name, at in (("Home", HOME), ("Ford", (0.4, 0.8)), ("Mill", MILL)):
        dialog = use(gm, "Add a pin", at)
        dialog.get_by_label("Name").fill(name)
        dialog.get_by_label("Everyone sees it").check()
        confirm(gm)
    gm.locator("#map-list").get_by_role("link", name="Ford").click()
    expect(gm.locator(".map-handle")).to_be_visible()
    drag(gm, (0.4, 0.8), FORD)
    expect(gm.locator("[data-pin][data-chosen]")).to_have_attribute("y", re.compile("^(29|30)"))
    use(gm, "Set the scale", HOME, MILL).get_by_label("Kilometres between").fill("80")
    confirm(gm)
    for ends in ((HOME, FORD), (FORD, MILL)):
        use(gm, "Draw a road", *ends).get_by_label("Landscape").first.select_option("plain")
        expect(gm.get_by_text("In all:")).to_be_visible()
        confirm(gm)
    gm.locator("#map-list").get_by_role("link", name="Ford – Mill").click()
    expect(gm.locator(".map-handle.new-bend")).to_be_visible()
    drag(gm, (0.55, 0.4), (0.6, 0.2))
    expect(gm.locator(".map-handle.bend")).to_be_visible()
    gm.keyboard.press("Escape")
    expect(gm.locator("#map-card")).to_be_hidden()
    use(gm, "Hidden stop", (0.25, 0.4)).get_by_label("What waits").select_option("problem:rockfall")
    expect(gm.get_by_label("Title of the page")).to_be_hidden()
    confirm(gm)
    tap(gm, "Show to the players")
    confirm(gm)


def test_a_map_is_drawn_and_the_party_sets_out_meets_a_stop_and_turns_back(server, browsers):
    table = server.run(PARTY.format("Chart"))
    gm = opened(browsers.open("Chart GM"), table)
    draw_the_land(gm)
    asbel, kushana = (browsers.open(f"Chart {name}", width=390) for name in ("Asbel", "Kushana"))
    chart = opened(asbel.context.new_page(), gm.url)
    opened(asbel, gm.url).touchscreen.tap(*spot(asbel, *MILL))
    asbel.get_by_role("link", name="Go there").tap()
    asbel.get_by_label("From").select_option(label="Home")
    asbel.get_by_label("Means of transport").select_option("on_foot")
    asbel.get_by_role("button", name="Find the ways").tap()
    asbel.get_by_role("button", name="Propose to the GM").first.tap()
    gm.get_by_role("link", name="Home → Mill").click()
    gm.get_by_role("button", name="Set out").click()
    gm.wait_for_url(f"**{table}")
    marker = chart.locator(".party-marker")
    expect(marker).to_be_visible()
    home = marker.get_attribute("x")
    for page in (asbel, kushana):
        opened(page, table)

    def set_off(day):
        gm.get_by_role("button", name=f"Begin day {day}").click()
        for player in (asbel, kushana):
            roll(player, "Condition", "3 4")
        roll(asbel, "Orientation", "5 4")
        expect(gm.get_by_text("Hidden stop, ")).to_be_visible()

    set_off(1)
    expect(marker).not_to_have_attribute("x", home)
    assert "Rockfall" not in asbel.content() + chart.content()
    tap(gm, "Go past")
    roll(kushana, "March", "5 4")
    roll(asbel, "Camp", "5 4")
    tap(gm, "Turn back")
    confirm(gm)
    set_off(2)
    expect(marker).to_have_attribute("x", home)
    expect(chart.locator(".journey-mark")).to_have_count(1)
    tap(gm, "Go past")
    roll(kushana, "March", "5 4")
    roll(asbel, "Camp", "5 4")
    expect(asbel.get_by_text("The party has arrived.")).to_be_visible()
