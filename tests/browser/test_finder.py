"""The search box, the side pane and the shared screen, from the GM's keyboard."""

import re

from playwright.sync_api import expect

from sessions.features.notebook.actions import EVERYONE
from tests.browser.seats import sit


def test_the_gm_finds_a_page_follows_its_link_and_keeps_it_through_a_reload(browsers, table):
    table.do("write-page", heading="The mill", text="Its wheel is broken.")
    table.do("write-page", heading="Évora", text="She keeps [[The mill]].")
    gm = sit(browsers.open(cookies={c.name: c.value for c in table.gm.cookies.jar}), table)
    pane = gm.locator("#beside")
    gm.keyboard.press("/")
    gm.keyboard.type("evora")
    gm.keyboard.press("Enter")
    pane.get_by_role("link", name="The mill").first.click()
    expect(pane).to_contain_text("Its wheel is broken.")
    gm.reload()
    expect(pane).to_contain_text("Its wheel is broken.")
    pane.get_by_label("Back").click()
    expect(pane).to_contain_text("She keeps")
    gm.keyboard.press("Escape")
    expect(pane).to_be_hidden()

    gm.keyboard.press("Control+k")
    gm.keyboard.type("retire tess")
    gm.keyboard.press("Enter")
    expect(gm.locator("#dialog-retire [name=character]")).to_have_value(table.hero)


def test_a_television_fits_its_display_follows_the_dice_and_goes_blank(browsers, server, table):
    table.gm.post(f"{table.path}screen/")
    link = table.gm.get(f"{table.path}screen/").text.partition('id="link" value="')[2]
    television = browsers.open(viewport={"width": 1920, "height": 1080})
    television.goto(link.partition('"')[0])
    expect(television.locator("#live")).to_have_attribute("data-state", "live")
    table.do("dice", notation="2d6", label="For luck")
    roll = television.locator("#log .thrown", has_text="For luck")
    for shown in (roll, television.locator(".watched-card", has_text="Tess")):
        expect(shown).to_be_in_viewport(ratio=1)
    assert roll.locator(".die").first.bounding_box()["height"] > 1080 / 25
    table.gm.post(f"{table.path}screen/revoke/")
    expect(television.locator("#live")).to_have_attribute("data-state", "gone")
    expect(television.locator("body")).not_to_contain_text("For luck")


def test_a_television_turns_a_long_page_by_itself(browsers, table):
    table.gm.post(f"{table.path}screen/")
    link = table.gm.get(f"{table.path}screen/").text.partition('id="link" value="')[2]
    television = browsers.open(viewport={"width": 1280, "height": 720})
    television.clock.install()
    television.goto(link.partition('"')[0])
    text = "\n\n".join(f"Verse {number}." for number in range(1, 25))
    table.do("write-page", heading="The ballad", text=text)
    found = table.gm.get(f"{table.path}find/?q=ballad").text
    table.do("show-page", page=re.search(r"page:(\w+)", found)[1], readers=[EVERYONE])
    first, last = (television.get_by_text(f"Verse {number}.") for number in (1, 24))
    for seen, unseen in ((first, last), (last, first), (first, last)):
        expect(seen).to_be_in_viewport(ratio=0.99)
        expect(unseen).not_to_be_in_viewport()
        television.clock.run_for(15_000)
