"""What goes wrong with live pages in real browsers."""

import pytest
from playwright.sync_api import expect

from tests.browser.reaching import say, tap, uncover
from tests.browser.seats import HIDE, sit


@pytest.fixture
def page(browsers, table):
    """The player's phone, on plain HTTP as at home."""
    return sit(browsers.open(cookies=table.cookies, width=390, lan=True), table)


def rolls(page):
    return page.locator("#log .entry:has(.total)")


def test_a_double_click_rolls_once_and_a_later_click_rolls_again(page, table):
    assert page.evaluate("window.isSecureContext") is False
    uncover(page.locator("#page-dice-notation")).fill("d6")
    button = page.locator("#page-dice .one-line button")
    button.dblclick()
    expect(rolls(page)).to_have_count(1)
    page.wait_for_timeout(1500)
    table.do("note", text="between")
    expect(page.locator("#log .said")).to_be_visible()
    expect(rolls(page)).to_have_count(1)
    uncover(button).click()
    expect(rolls(page)).to_have_count(2)


def test_a_roll_whose_answer_was_lost_counts_once_when_sent_again(browsers, table):
    page = sit(browsers.open(cookies=table.cookies), table)
    browsers.tolerate("ERR_FAILED", "htmx:")

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/do/note/", lose_the_answer, times=1)
    page.fill("#page-note-text", "only once")
    page.press("#page-note-text", "Enter")
    expect(page.locator("#page-note [role=alert]")).to_contain_text("did not reach the table")
    expect(page.locator("#page-note-text")).to_have_value("only once")
    page.press("#page-note-text", "Enter")
    expect(page.locator("#page-note-text")).to_have_value("")
    table.do("note", text="last")
    expect(page.locator("#log .said")).to_have_text(["last", "only once"])


def test_a_live_update_keeps_typing_and_focus(page, table):
    uncover(page.locator("#page-note-text")).press_sequentially("half a tho")
    table.do("identity", character=table.hero, label="Tessa")
    expect(page.locator("#panel-party")).to_contain_text("Tessa")
    page.keyboard.type("ught")
    expect(page.locator("#page-note-text")).to_have_value("half a thought")


def test_a_phone_shows_that_it_is_offline_then_gets_what_it_missed(browsers, page, table):
    browsers.tolerate("ERR_INTERNET_DISCONNECTED")
    table.do("note", text="before")
    expect(page.locator("#log .said")).to_have_text(["before"])
    page.context.set_offline(True)
    expect(page.get_by_text("Offline.")).to_be_visible()
    for text in ("one", "two"):
        table.do("note", text=text)
    page.context.set_offline(False)
    expect(page.locator("#log .said")).to_have_text(["two", "one", "before"])
    expect(page.get_by_text("Offline.")).to_be_hidden()


def test_a_proxys_error_does_not_repeat_the_log(browsers, page, table):
    browsers.tolerate("502")
    table.do("note", text="one")
    expect(page.locator("#log .said")).to_have_text(["one"])
    page.route("**/stream/*", lambda route: route.fulfill(status=502), times=1)
    page.evaluate(HIDE, False)
    table.do("note", text="two")
    expect(page.locator("#log .said")).to_have_text(["two", "one"])


def test_the_live_log_stays_bounded(page, table):
    for number in range(45):
        table.do("note", text=number)
    expect(page.locator("#log .said").first).to_have_text("44")
    expect(page.locator("#log .entry")).to_have_count(40)


def test_hidden_tabs_free_their_connection_and_catch_up_when_shown(page, table):
    tabs = [page]
    for _ in range(7):
        tabs[-1].evaluate(HIDE, True)
        tabs.append(sit(page.context.new_page(), table))
    table.do("note", text="for every tab")
    page.evaluate(HIDE, False)
    for tab in (tabs[-1], page):
        expect(tab.locator("#log .said")).to_have_text(["for every tab"])


def test_nine_visible_tabs_all_load_act_and_stay_live(page, table):
    tabs = [page, *(sit(page.context.new_page(), table) for _ in range(8))]
    assert [tab.evaluate("document.hidden") for tab in tabs] == [False] * 9
    table.do("note", text="for every tab")
    say(page, "from the first")
    for tab in tabs:
        expect(tab.locator("#log .said")).to_have_text(["from the first", "for every tab"])
    for tab in tabs[:-3]:
        expect(tab.locator("#live")).to_have_attribute("data-line", "none")
    for tab in tabs[1:]:
        tab.close()
    expect(page.locator("#live")).not_to_have_attribute("data-line", "none")


def test_a_sheet_arrives_in_a_browser_that_holds_back_fetched_chunks(browsers, table):
    page = browsers.open(cookies=table.cookies)
    page.add_init_script("window.fetch = () => new Promise(() => {})")
    page.clock.install()
    page.clock.pause_at("2100-01-01")  # A busy machine must not make it give up on the stream.
    sit(page, table)
    table.do("identity", character=table.hero, label="Tessa")
    expect(page.locator("#panel-party")).to_contain_text("Tessa")


def test_signing_out_in_one_tab_empties_the_other(page, table):
    table.do("note", text="for members")
    other = sit(page.context.new_page(), table)
    tap(other, "Sign out")
    for tab in (page, other):
        expect(tab.get_by_role("button", name="Sign in")).to_be_visible()
        expect(tab.get_by_text("for members")).to_have_count(0)


def test_a_form_in_the_dialog_keeps_its_text_when_refused(page):
    page.get_by_role("link", name="Sheet", exact=True).click()
    page.get_by_role("link", name="Edit the notes").click()
    page.fill("#dialog-identity-notes", "a long story")
    page.fill("#dialog-identity-label", "")
    page.click("#dialog-identity-submit")
    expect(page.locator("#dialog .errorlist")).to_be_visible()
    page.fill("#dialog-identity-label", "Tess")
    page.click("#dialog-identity-submit")
    expect(page.locator("#dialog")).to_be_hidden()
    expect(page.locator("#my-sheet")).to_contain_text("a long story")
