"""Two sessions of Histoire Véritable, with secrets, reveals and undos."""

import re

from playwright.sync_api import expect

from tests.browser.reaching import tap

SEED = """
from tests.cast import Person
from tests.factories import make_character
from tests.sessions.games.histoire_veritable.conftest import file_lead, journalist, officer

campaign = CampaignFactory(game="histoire_veritable", typed_dice=True)
gm = Person(SeatFactory(campaign=campaign, name="Margot", role="gm"))
leo = make_character(SeatFactory(campaign=campaign, name="Yann"), "Léo", journalist())
make_character(SeatFactory(campaign=campaign, name="Zoé"), "Nora", officer())
gm.do("gear", character=leo, weapon_blade=True, armour="leather_jacket")
gm.do("npc", label="Gunman", fighting=5, weapons="handgun", shown=True)
file_lead(gm, "The ledger", shown=True, margin_0="Paid in cash", margin_2="To the mayor")
result = campaign.get_absolute_url()
"""


def form(page):
    return page.locator("#dialog[open] form")


def pick(page, *names):
    for name in names:
        form(page).locator("label").filter(has_text=name).first.click()


def send(page):
    form(page).locator("button[id$=-submit]").click()
    expect(form(page)).to_be_hidden()


def roll(page, face, seen_by=None):
    tap(form(page), "Options for this roll")
    if seen_by:
        form(page).get_by_label("Who will see this roll?").select_option(label=seen_by)
    form(page).get_by_label("Real dice").fill(face)
    send(page)


def revise(gm, about, tool, *choices):
    entry = gm.locator("#log .entry:not(.undone)", has_text=about)
    tap(entry, tool)
    pick(gm, *choices)
    send(gm)


def a_private_search_is_applied_revealed_and_taken_back(gm, yann, zoe):
    for player in (yann, zoe):
        tap(player, "Case file")
    tap(zoe, "Look into it")
    roll(zoe, "4", "Only the GM and me")
    revise(gm, "margin 2", "Reveal", "Apply only")
    expect(zoe.locator(".hv-lead")).to_contain_text("To the mayor")
    assert "mayor" not in yann.content()
    revise(gm, "margin 2", "Reveal")
    expect(yann.locator(".hv-lead")).to_contain_text("To the mayor")
    revise(gm, "reveals to everyone:", "Undo")
    expect(yann.locator(".hv-lead")).to_contain_text("Nothing has been learnt")
    tap(yann, "Table")
    expect(yann.locator("#log")).to_contain_text("opens a lead")
    assert "mayor" not in yann.content()


def a_request_lapses_with_its_lead_and_comes_back(gm, yann, zoe):
    tap(gm, "Ask for a check")
    tap(form(gm), "Another check, and options")
    form(gm).get_by_label("What is checked?").select_option("history")
    form(gm).get_by_label("Against a lead").select_option(label="The ledger")
    pick(gm, "Impossible")
    send(gm)
    expect(yann.locator(".request.calling")).to_be_visible()
    tap(zoe.locator(".request"), "Options")
    roll(zoe, "6")
    expect(gm.locator(".request")).to_contain_text("it was destroyed")
    expect(yann.locator(".request")).to_have_count(0)
    revise(gm, "Critical failure", "Undo")
    expect(yann.locator(".request.calling")).to_be_visible()
    tap(yann, "Sheet")
    tap(yann.locator("#my-sheet"), "History and geography")
    expect(form(yann)).to_contain_text("This roll answers a request")
    roll(yann, "1")
    expect(zoe.locator(".hv-lead")).to_contain_text("Paid in cash")
    gm.locator(".request").get_by_role("button", name="Cancel").click()


def a_hidden_shot_lands_in_the_next_session(gm, yann):
    tap(gm, "Attack")
    weapon = form(gm).get_by_label("Weapon")
    expect(weapon).to_have_value("blade")
    weapon.select_option("fists")
    expect(form(gm).locator("[name=armed]")).to_have_value(re.compile("fists"))
    form(gm).get_by_label("Character").select_option(label="Gunman")
    expect(weapon).to_have_value("handgun")
    pick(gm, "Léo")
    roll(gm, "1", "Only the GM")
    for step in ("Close the session", "Open a session"):
        tap(gm, step)
        send(gm)
    revise(gm, "attacks Léo", "Reveal")
    tap(yann, "Table")
    expect(yann.locator("#log .entry").first).to_contain_text("Léo loses 3 HP: armour stops 1")
    tap(gm, "Damage and healing")
    pick(gm, "Léo")
    form(gm).get_by_label("How many HP?").fill("9")
    pick(gm, "Waking")
    expect(form(gm).get_by_label("How many HP?")).to_have_count(0)
    pick(gm, "Healing")
    expect(form(gm).get_by_label("How many HP?")).to_have_value("9")
    send(gm)
    expect(yann.locator("#log .entry").first).to_contain_text("Léo regains 3 HP")
    revise(gm, "reveals to everyone: Gunman", "Undo")
    expect(yann.locator("#log")).not_to_contain_text("Handgun")
    expect(yann.locator(".vitals", has_text="Léo").first).not_to_contain_text("Unconscious")


def test_two_sessions_with_secrets_reveals_and_undos(server, browsers):
    table = server.run(SEED)
    gm = browsers.open("Margot")
    yann, zoe = (browsers.open(name, width=390) for name in ("Yann", "Zoé"))
    for page in (gm, yann, zoe):
        page.goto(table)
    a_private_search_is_applied_revealed_and_taken_back(gm, yann, zoe)
    a_request_lapses_with_its_lead_and_comes_back(gm, yann, zoe)
    a_hidden_shot_lands_in_the_next_session(gm, yann)
