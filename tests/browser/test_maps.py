"""A map under the mouse, a finger and the keyboard, and without JavaScript."""

import re

import pytest
from playwright.sync_api import expect

from tests.sessions.features.maps.charting import painted


@pytest.fixture
def address(table):
    """That of a map which the players see, with one hidden pin in its middle."""
    picture = {"picture": ("map.png", painted(2400, 1200).read())}
    made = table.gm.post(f"{table.path}do/write-map/", data={"label": "Marches"}, files=picture)
    address = made.headers["Location"]
    key = address.split("/")[-2]
    table.do("show-map", map=key)
    table.do("write-pin", map=key, label="Dunmere", point="50,50")
    return address


def opened(page, address):
    page.goto(address)
    expect(page.locator("#live")).to_have_attribute("data-state", "live")
    return page


def spot(page, across, down):
    box = page.locator(".map-sheet").bounding_box()
    return box["x"] + box["width"] * across, box["y"] + box["height"] * down


def test_a_phone_fetches_little_and_keeps_its_view_while_the_gm_works(browsers, table, address):
    phone = browsers.open(
        cookies=table.cookies,
        viewport={"width": 390, "height": 760},
        has_touch=True,
        reduced_motion="reduce",
    )
    pictures = set()
    phone.on("request", lambda sent: pictures.update(re.findall(r"/picture/\w+/(.*)", sent.url)))
    opened(phone, address)
    assert pictures == {"3/0/0/"}
    phone.get_by_label("Zoom in").tap()
    view = phone.locator(".map-sheet").bounding_box()

    gm = opened(browsers.open(cookies={c.name: c.value for c in table.gm.cookies.jar}), address)
    gm.locator("#map-view").focus()
    gm.keyboard.press("Enter")
    gm.get_by_role("button", name="Reveal to all").click()
    expect(phone.locator("#map-list")).to_contain_text("Dunmere")
    gm.get_by_role("link", name="Move").click()
    gm.mouse.click(*spot(gm, 0.6, 0.25))
    expect(phone.locator("[data-pin]")).to_have_attribute("x", re.compile(r"^(59|60)"))
    gm.mouse.click(*spot(gm, 0.03, 0.5), button="right")
    expect(phone.locator("#map-pointed")).to_be_visible()
    assert phone.locator(".map-sheet").bounding_box() == view

    phone.touchscreen.tap(*spot(phone, 0.6, 0.25))
    expect(phone.locator("#map-card h2")).to_have_text("Dunmere")


def test_without_javascript_a_player_adds_a_pin_and_finds_it_in_the_list(browsers, table, address):
    page = browsers.open(cookies=table.cookies, java_script_enabled=False)
    page.goto(address)
    page.get_by_role("link", name="Add a pin").click()
    page.get_by_label("Name").fill("Our camp")
    page.get_by_label("Position").fill("25,75")
    page.get_by_role("button", name="Save").click()
    page.locator("#map-list").get_by_role("link", name="Our camp").click()
    expect(page.locator("#map-card").get_by_role("link", name="Delete")).to_be_visible()
    disc = page.locator("[data-pin] > g > circle").bounding_box()
    middle = disc["x"] + disc["width"] / 2, disc["y"] + disc["height"] / 2
    assert middle == pytest.approx(spot(page, 0.25, 0.75), abs=2)
