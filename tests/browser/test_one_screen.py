"""The table fits a player's phone and the GM's laptop, and keeps still under a finger."""

import re
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from rules.fukai import Leg
from sessions.games.fukai.travel.leg_fields import as_fields
from tests.browser.seats import sit

PHONE, DESK = {"width": 360, "height": 640}, {"width": 1280, "height": 720}
SEED = """
from django.utils import translation
from tests.guards.groups import Group
with translation.override("fr"):
    result = Group({game!r}, {names!r}).play_demo().campaign.get_absolute_url()
"""
CALLED = {"fukai": 3, "histoire_veritable": 1, "reves": 1}
"""The player whom each demo leaves with something to do."""
OVERFLOW = """() => {
  const { scrollWidth, scrollHeight } = document.documentElement;
  return [scrollWidth - innerWidth, scrollHeight - innerHeight];
}"""
MARK_NEWS = """() => {
  const { apply } = steady;
  steady.apply = (change) => {
    document.getElementById("live").dataset.heard = "";
    apply(change);
  };
}"""


def assert_in_view(page, *selectors):
    assert page.evaluate(OVERFLOW) == [0, 0]
    for selector in selectors:
        expect(page.locator(selector).first, selector).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("game", CALLED)
def test_the_demo_fits_a_phone_and_a_desk(server, browsers, game):
    names = [f"{name} {game}" for name in ("MJ", "Camille", "Sacha", "Noa")]
    path = server.run(SEED.format(game=game, names=names))
    gm_cookies, cookies = server.sign_in(names[0], names[CALLED[game]])
    own = (".mine .gauges", "#log .thrown .throw:visible", "#roll-button", "#dice-menu")

    phone = browsers.open(cookies=cookies, language="fr", width=360, viewport=PHONE)
    phone.goto(path)
    assert_in_view(phone, *own, "[data-calls] button:visible", ".thumb-bar")
    assert phone.locator(".masthead").bounding_box()["height"] <= 48
    phone.set_viewport_size(DESK)
    assert_in_view(phone, *own, "[data-calls] button:visible", "#my-sheet .sheet-head")

    gm = browsers.open(cookies=gm_cookies, language="fr", viewport=DESK, javascript=False)
    gm.goto(path)
    tools = ("#roll-button", "#tools-menu", "#finder")
    assert_in_view(gm, *tools, ".row .harm", "#stage h2", "#log .entry", "#page-note")
    gm.set_viewport_size(PHONE)
    assert_in_view(gm, *tools)
    gm.locator(".thumb-bar [href$='#party']").click()
    assert_in_view(gm, *tools, ".row .harm")


def test_a_request_comes_to_the_front_but_never_from_under_a_finger(browsers, table):
    page = sit(browsers.open(cookies=table.cookies, viewport=PHONE), table)
    page.locator(".thumb-bar [href$='#my-sheet']").click()
    page.locator("#my-sheet summary").first.hover()
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 1"))
    page.mouse.down()
    page.evaluate(MARK_NEWS)
    table.do("ask", characters=[table.hero], common="climb", level="hard")
    expect(page.locator("#live")).to_have_attribute("data-heard", "")
    expect(page.locator("[data-calls]")).to_have_count(0)
    page.mouse.up()
    page.clock.resume()
    expect(page.locator("#my-sheet details[open]")).to_have_count(1)
    expect(page.locator("[data-calls]")).to_be_in_viewport(ratio=0.99)

    page.locator(".thumb-bar [href$='#journal']").click()
    table.do("dice", notation="d6+70")
    expect(page.locator("#log .entry").first).to_contain_text("70")
    expect(page.locator("#page-note")).to_be_visible()


def test_statuses_given_from_a_row_move_nothing_on_the_phone_and_undo_is_at_hand(browsers, table):
    phone = sit(browsers.open(cookies=table.cookies, width=360, viewport=PHONE), table)
    cookies = {one.name: one.value for one in table.gm.cookies.jar}
    gm = sit(browsers.open(cookies=cookies, has_touch=True), table)
    stage, row = phone.locator("#stage").bounding_box(), gm.locator(f"#row-{table.hero}")
    for index in range(4):
        expect(row.locator(".graded")).to_be_hidden()
        row.get_by_label("PV").and_(gm.locator("input")).fill("12")
        row.locator(".graded button").nth(index).press("Enter")
        expect(phone.locator(".mine .badge.warn")).to_have_count(index + 1)
        assert phone.locator("#stage").bounding_box() == stage
    for badge in phone.locator(".mine .badge.warn").all():
        expect(badge).to_be_in_viewport(ratio=0.99)
    expect(gm.locator("#log .entry").first.get_by_role("link", name="Undo")).to_be_visible()


def test_in_the_notebook_a_request_takes_one_line_and_is_answered_there(browsers, table):
    page = browsers.open(cookies=table.cookies, viewport=PHONE)
    page.goto(f"{table.path}notebook/")
    line = page.locator("#calls")
    expect(line).to_be_hidden()
    table.do("ask", characters=[table.hero], common="climb", level="hard")
    expect(line.locator("> summary")).to_contain_text("Climb")
    assert line.bounding_box()["height"] <= 48
    line.get_by_text("Your roll!").first.click()
    line.locator(".answer .primary:visible").first.click()
    expect(line).to_be_hidden()
    expect(page.locator("#toast .thrown")).to_be_visible()


def test_my_turn_comes_to_the_front_once_i_have_finished_typing(browsers, table):
    table.do("initiative", character=table.hero)
    page = sit(browsers.open(cookies=table.cookies, viewport=PHONE), table)
    page.locator(".thumb-bar [href$='#journal']").click()
    note = page.locator("#page-note [name=text]")
    note.fill("I draw my")
    table.do("next-turn")
    expect(page).to_have_title(re.compile("Your turn!"))
    expect(note).to_be_focused()
    note.blur()
    expect(page.locator("#stage [data-front]")).to_be_in_viewport(ratio=0.99)
    expect(note).to_have_value("I draw my")


def test_a_button_that_takes_the_place_of_another_takes_no_tap_at_first(browsers, table):
    page = sit(browsers.open(cookies=table.cookies, viewport=PHONE), table)
    numb = page.evaluate("""() => {
      const stage = document.getElementById("stage");
      const [first, second] = [0, 1].map(() => document.createElement("button"));
      const isNumb = (button) => getComputedStyle(button).pointerEvents === "none";
      steady.apply(() => stage.prepend(first));
      const alone = isNumb(first);
      steady.apply(() => stage.prepend(second));
      second.id = "second";
      return [alone, isNumb(second), isNumb(first)];
    }""")
    assert numb == [False, True, False]
    expect(page.locator("#second")).to_have_css("pointer-events", "auto")


def test_a_toast_keeps_clear_of_the_main_button(browsers, table):
    table.do("plan-journey", transport="on_foot", **as_fields([Leg("plain", Fraction(90))]))
    page = browsers.open(
        cookies={one.name: one.value for one in table.gm.cookies.jar}, viewport=PHONE
    )
    page.goto(f"{table.path}journey/")
    expect(page.locator("#live")).to_have_attribute("data-state", "live")
    begin = page.get_by_role("button", name="Begin day 1")
    for label, top in (("High", 70), ("Low", 530)):
        begin.evaluate(
            "(button, top) => scrollBy(0, button.getBoundingClientRect().top - top)", top
        )
        table.do("dice", notation="d6", label=label)
        expect(page.locator("#toast")).to_contain_text(label)
        button, toast = begin.bounding_box(), page.locator("#toast").bounding_box()
        assert (
            button["y"] > toast["y"] + toast["height"]
            or button["y"] + button["height"] < toast["y"]
        )


def test_a_long_dialog_keeps_its_button_in_view(browsers, table):
    gm = browsers.open(cookies={one.name: one.value for one in table.gm.cookies.jar}, viewport=DESK)
    gm.goto(f"{table.path}workshop/")
    gm.get_by_role("link", name="Random tables").click()
    button = gm.locator("#dialog-random-tables-submit")
    expect(button).to_be_in_viewport(ratio=0.99)
    assert gm.locator("#dialog").evaluate("(dialog) => dialog.scrollHeight > dialog.clientHeight")


def test_a_level_to_take_shows_above_the_journey(browsers, table):
    table.do("grant-level", characters=[table.hero])
    table.do("plan-journey", transport="on_foot", **as_fields([Leg("plain", Fraction(90))]))
    page = sit(browsers.open(cookies=table.cookies, viewport=PHONE), table)
    expect(page.locator(f"#level-{table.hero} a")).to_be_in_viewport(ratio=0.99)
