"""What the log does only in a browser: folding as entries arrive, landing dice, and local times."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.browser.seats import sit

LISTEN = """() => {
    window.heard = [];
    window.landed = [];
    sound.play = (name) => heard.push(name);
    addEventListener("animationstart", ({ animationName }) => landed.push(animationName));
}"""
SHAPE = (
    """() => [...log.children].map((row) => row.matches(".fold") ? row.innerText : row.className)"""
)


@pytest.fixture(autouse=True)
def real_dice(browsers, table):
    key = table.path.split("/")[2]
    browsers.shared_server().run(
        f"Campaign.objects.filter(public_id={key!r}).update(typed_dice=True)"
    )


def roll(table, faces):
    table.do("check", character=table.hero, first="VIG", second="AGI", difficulty=7, faces=faces)


def test_entries_fold_as_they_arrive_just_as_on_a_new_page(browsers, table):
    page = sit(browsers.open(cookies=table.cookies), table)
    for faces in ("2 3", "4 4", "1 1", "2 2"):
        roll(table, faces)
    rolls = page.locator("#log > .thrown:visible")
    expect(page.locator(".fold")).to_contain_text("2× Check Tess (failure), Tess (success)")
    expect(rolls).to_have_count(2)

    page.click(".fold summary")
    roll(table, "5 4")
    expect(rolls).to_have_count(5)
    expect(page.locator("#log > .landing")).to_have_count(0)
    live = page.evaluate(SHAPE)
    assert sit(page, table).evaluate(SHAPE) == live


def test_dice_land_and_sound_once_and_times_suit_the_reader(browsers, table):
    options = {"reduced_motion": "no-preference", "timezone_id": "Asia/Tokyo"}
    page = sit(browsers.open(cookies=table.cookies, **options), table)
    page.evaluate(LISTEN)
    roll(table, "6 6")
    page.wait_for_function("() => landed.includes('die-lands')")
    expect(page.locator("#log > .landing")).to_have_count(0)
    page.evaluate("landed.length = 0")

    entry = page.locator("#log > .critical")
    time = entry.locator("time")
    moment = datetime.fromisoformat(time.get_attribute("datetime"))
    assert time.text_content() == f"{moment.astimezone(ZoneInfo('Asia/Tokyo')):%H:%M}"

    table.do("undo", event=entry.get_attribute("id").removeprefix("entry-"))
    expect(page.locator("#log > .undone")).to_have_count(1)
    assert page.evaluate("heard") == ["critical"]
    assert "die-lands" not in page.evaluate("landed")


def test_a_list_of_characters_shows_the_portrait_of_the_one_chosen(browsers, table):
    add = f"make_character(Seat.objects.get(public_id={table.seat!r}), 'Wild Boar', SHEET)"
    browsers.shared_server().run(f"from rules import fukai; SHEET = fukai.non_player(6); {add}")
    page = browsers.open(cookies=table.cookies)
    page.goto(f"{table.path}do/attack/")
    face = page.locator(".pictured-select:has([name=target]) .avatar:visible")
    page.select_option("[name=target]", "")
    expect(face).to_have_count(0)
    page.select_option("[name=target]", index=0)
    expect(face).to_have_attribute("data-initials", "WB")
