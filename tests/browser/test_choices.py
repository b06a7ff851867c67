"""No redraw resets a choice. The forms are the tests' own, so that each redraw is known."""

import pytest
from playwright.sync_api import expect

from tests.browser.seats import laid_table, sit

FORM = """<form id="trial" class="action" hx-ext="morph">{}
    <span data-preview hx-post="/trial/" hx-trigger="refresh" hx-target="closest form"
        hx-swap="morph" hx-sync="this:queue last"></span><output>{}</output></form>"""
PUT = """(html) => {
    document.getElementById("trial")?.remove();
    document.querySelector("main").prepend(morph.parse(html));
    htmx.process(document.getElementById("trial"));
}"""


def select(name, options, chosen=None):
    items = (f'<option value="{o}" {"selected" * (o == chosen)}>{o}</option>' for o in options)
    return f'<select name="{name}">{"".join(items)}</select>'


def boxes(name, options, ticked=""):
    """As Django draws them, with ids that are positions."""
    box = '<input type="checkbox" id="{0}_{1}" name="{0}" value="{2}" {3}>'
    return "".join(box.format(name, n, o, "checked" * (o in ticked)) for n, o in enumerate(options))


class Trial:
    """A live form whose previews wait for the test to answer them."""

    def __init__(self, page):
        self.page, self.waiting, self.answers = page, [], 0
        page.route("**/trial/", lambda route: self.waiting.append(route))

    def put(self, fields):
        self.page.evaluate(PUT, FORM.format(fields, ""))

    def field(self, name, value=None):
        return self.page.locator(f"#trial [name={name}]" + (f"[value={value}]" if value else ""))

    def sent(self):
        for _ in range(400):
            if self.waiting:
                return self.waiting[0].request.post_data
            self.page.wait_for_timeout(50)
        pytest.fail("No preview was asked for")

    def answer(self, fields):
        self.sent()
        self.answers += 1
        self.waiting.pop(0).fulfill(body=FORM.format(fields, self.answers))
        expect(self.page.locator("#trial output")).to_have_text(str(self.answers))

    def board_changes(self):
        self.page.evaluate("htmx.trigger('#trial [data-preview]', 'refresh')")


@pytest.fixture(scope="module")
def table(server):
    with laid_table(server) as laid:
        yield laid


@pytest.fixture
def trial(browsers, table):
    return Trial(sit(browsers.open(cookies=table.cookies), table))


def test_a_choice_made_while_a_preview_is_on_its_way_survives_it(trial):
    trial.put(boxes("who", "abc", "abc"))
    trial.board_changes()
    trial.sent()
    trial.field("who", "c").uncheck()
    trial.answer(boxes("who", "bc", "bc"))
    expect(trial.field("who", "c")).not_to_be_checked()
    assert trial.sent() == "who=b"


def test_a_list_does_not_slide_when_its_choice_goes_unless_its_user_caused_that(trial):
    trial.put(select("target", "abc", "b") + select("kind", "xy", "x"))
    trial.board_changes()
    trial.answer(select("target", "ac") + select("kind", "xy", "x"))
    expect(trial.field("target")).to_have_value("")

    trial.field("target").select_option("c")
    trial.answer(select("target", "ac", "c") + select("kind", "xy", "x"))
    trial.field("kind").select_option("y")
    trial.answer(select("target", "de") + select("kind", "xy", "y"))
    expect(trial.field("target")).to_have_value("d")


def test_what_the_server_sets_shows_even_in_a_control_that_was_touched(trial):
    trial.put(select("weapon", "abc", "a") + '<input name="level" value="1">')
    trial.field("level").fill("7")
    trial.answer(select("weapon", "abc", "a") + '<input name="level" value="7">')
    trial.field("weapon").focus()
    for weapon in "bc":
        trial.field("weapon").select_option(weapon)
        trial.answer(select("weapon", "abc", weapon) + '<input name="level" value="7">')
    trial.board_changes()
    trial.answer(select("weapon", "abc", "b") + '<input name="level" value="4">')
    expect(trial.field("weapon")).to_have_value("b")
    expect(trial.field("level")).to_have_value("4")


def test_a_field_that_goes_and_comes_back_is_as_it_was_left(trial):
    trial.put(select("problem", "ab", "a") + boxes("secret", "s"))
    trial.field("secret").check()
    trial.answer(select("problem", "ab", "a") + boxes("secret", "s", "s"))
    trial.field("problem").select_option("b")
    trial.answer(select("problem", "ab", "b"))
    trial.field("problem").select_option("a")
    trial.answer(select("problem", "ab", "a") + boxes("secret", "s"))
    expect(trial.field("secret")).to_be_checked()
    assert trial.sent() == "problem=a&secret=s"


def test_a_row_that_was_dropped_does_not_come_back(trial):
    row = '<input name="length" value="{}">' + boxes("drop", "d")
    trial.put(row.format(""))
    trial.field("length").fill("30")
    trial.answer(row.format(30))
    trial.field("drop").check()
    trial.answer("")
    trial.board_changes()
    trial.answer(row.format(""))
    expect(trial.field("length")).to_have_value("")
    expect(trial.field("drop")).not_to_be_checked()


def test_a_panel_keeps_what_was_picked_and_follows_the_server_elsewhere(trial):
    def panel(before, default):
        fields = select("weather", "abc", default) + select("pace", "abc", default)
        return f'<div id="trial">{before}<div><form action="/dawn/">{fields}</form></div></div>'

    trial.page.evaluate(PUT, panel("", "a"))
    trial.field("weather").select_option("c")
    redraw = "(html) => morph.into(document.getElementById('trial'), morph.parse(html))"
    trial.page.evaluate(redraw, panel("<div>A warning</div>", "b"))
    expect(trial.field("weather")).to_have_value("c")
    expect(trial.field("pace")).to_have_value("b")


def test_a_choice_that_joins_a_list_does_not_take_its_place(trial):
    trial.put(select("target", "ab"))
    trial.board_changes()
    trial.answer(select("target", "axyb"))
    expect(trial.field("target")).to_have_value("a")
