"""The main story, the catch-up and the phone layout, in Firefox and in WebKit.

Not part of `make test`: `.ci/run` installs the browsers and runs `pytest tests/other_browsers.py`.
"""

import pytest

from tests.browser.seats import laid_table
from tests.factories import PASSWORD
from tests.servers import ready_site
from tests.tunnels import tunnel_to
from tests.webdrivers import ENGINES, Window

LAPTOP, PHONE = 1280, 390
LIVE = "#live[data-state=live]"
SAID = "#log .said"
NOTE = """
from sessions.frame.actions.performing import form_data, perform
gm = Seat.objects.get(role="gm", campaign__seats__public_id={seat!r})
for text in {texts!r}:
    perform(gm, "note", form_data(text=text))
"""
DEMO = """
from characters.models import Character
from config.commands.demo_site import populate
player = populate("fr")[1].user
result = {"name": player.username, "tables": {}}
for seat in player.seats.all():
    hero = Character.objects.filter(seat=seat).first()
    result["tables"][seat.campaign.get_absolute_url()] = hero.public_id
result["language"] = settings.LANGUAGE_COOKIE_NAME
"""
OVERFLOW = """const part = document.querySelector(arguments[0]);
return part.scrollWidth - part.clientWidth"""


@pytest.fixture(scope="module", params=ENGINES)
def engine(request):
    return ENGINES[request.param]


@pytest.fixture(scope="module")
def phone(engine):
    with engine(PHONE) as driver:
        yield Window(driver)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with ready_site(tmp_path_factory.mktemp("site")) as server:
        server.demo = server.run(DEMO)
        yield server


def sign_up(person, link, name):
    person.driver.get(link)
    person.type("[name=username]", name)
    person.type("[name=password]", PASSWORD)
    person.tap("main button.primary")


def open_page(person, name):
    person.tap("#pages-menu > summary")
    person.tap(".masthead nav a", name)


def test_a_gm_and_a_player_play_an_evening_and_read_it_again(engine, phone, tmp_path):
    with ready_site(tmp_path) as site, engine(LAPTOP) as laptop:
        gm, alice = Window(laptop), phone
        sign_up(gm, site.links[0], "Gaby")
        gm.type("[name=name]", "The Salt Road")
        gm.tap("button", "Create the campaign")
        invitation = gm.find("#link").get_property("value")
        gm.tap(".masthead nav a", "Table")

        sign_up(alice, invitation, "Alice")
        alice.tap(".suggestions button")
        alice.type("[name=name]", "Asbel")
        alice.tap("button", "Continue")
        alice.tap("button", "Create this character")
        for person in (alice, gm):
            person.shows(LIVE)
            person.shows("#panel-party", "Asbel")

        alice.tap("#roll-button")
        alice.tap("#dialog-check .shortcut", "Sneak")
        for person in (gm, alice):
            person.shows("#log .entry:has(.total)", "Sneak")
        [total] = gm.texts("#log .total")
        assert alice.texts("#log .total") == [total]

        gm.tap("a", "Ask for a check")
        gm.tap("#dialog-ask .shortcut", "Notice")
        alice.shows("title", "Your roll!")
        alice.tap(".request .shortcut")
        gm.until(lambda: len(gm.texts("#log .total")) == 2, "the answer")
        gm.lists(".request", [])

        gm.tap("a", "Close the session")
        gm.type("#dialog [name=label]", "The ford")
        gm.tap("#dialog-close-session-submit")
        alice.shows("#panel-session", "Previously")
        table = alice.driver.current_url
        open_page(alice, "History")
        alice.tap("a", "The ford")
        alice.tap("a[href*='journal/?session=']")
        alice.until(lambda: len(alice.texts(".entry .total")) == 2, "the session's log")
        assert total in alice.texts(".entry .total")

        alice.driver.get(table)
        alice.shows(LIVE)
        open_page(gm, "Members")
        gm.tap("#roster li:last-child a", "Manage")
        gm.tap("a[href$='/remove/']")
        gm.tap("main button.danger")
        alice.shows("#live[data-state=gone]")
        assert alice.texts("#log") == []


def test_a_page_catches_up_after_an_outage_and_behind_a_buffering_proxy(phone, site):
    def streams():
        """A busy machine may greet too late, and the page then polls."""
        phone.run("sessionStorage.clear()")
        phone.driver.get(site.url + table.path)
        phone.shows(LIVE)
        return phone.texts("#live[data-line=stream]")

    with laid_table(site) as table, tunnel_to(site) as tunnel:
        phone.sign_in(site, table.cookies)
        phone.until(streams, "a stream")
        table.do("note", text="before")
        phone.lists(SAID, ["before"])
        site.stop()
        phone.shows("#live[data-state=offline]")
        site.run(NOTE.format(seat=table.seat, texts=["one", "two"]))
        site.start()
        phone.lists(SAID, ["two", "one", "before"])

        phone.driver.get(tunnel.url + table.path)
        table.do("note", text="three")
        phone.shows("#live[data-line=poll]")
        table.do("note", text="four")
        table.do("identity", character=table.hero, label="Tessa")
        phone.shows("#panel-party", "Tessa")
        assert phone.texts(SAID) == ["four", "three", "two", "one", "before"]


def test_each_games_pages_fit_a_phone_in_french(phone, site):
    phone.sign_in(site, site.cookies(site.demo["name"]) | {site.demo["language"]: "fr"})
    assert phone.run("return innerWidth") == PHONE
    assert len(site.demo["tables"]) == 3
    overflows = {}
    for table, hero in site.demo["tables"].items():
        for page in ("rules/", "history/", "history/luck/", f"characters/sheet/{hero}/", ""):
            phone.driver.get(site.url + table + page)
            phone.find("html[lang=fr] .thumb-bar")
            overflows[table + page] = phone.run(OVERFLOW, "html")
        for pane, part in (("#journal", "#log"), ("#my-sheet", "#my-sheet")):
            phone.tap(f".thumb-bar a[href$='{pane}']")
            phone.find(part)
            overflows[table + pane] = phone.run(OVERFLOW, "html")
        phone.tap("#my-sheet a[hx-get]")
        phone.find("#dialog form")
        overflows[f"{table} dialog"] = phone.run(OVERFLOW, "#dialog")
    assert {page: pixels for page, pixels in overflows.items() if pixels} == {}
    phone.driver.delete_cookie(site.demo["language"])
