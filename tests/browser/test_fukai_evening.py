"""A whole evening of Fukai in French, from the first link to the morning after."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.people import gather
from tests.servers import serving


def arrive(aline, bruno):
    """Asbel has VIG d8 + ESP d4, and Sélène VIG d6 + ESP d8."""
    aline.create_suggested("Asbel")
    aline.open_check()
    aline.pick_check("Remarquer")
    expect(aline.latest).to_contain_text("Remarquer")
    assert aline.taps <= 10, "from the invitation to a first roll"
    bruno.create_suggested("Sélène", build=2)


def wake(gm, aline, bruno):
    gm.look()
    with gm.at_most(taps=2):
        gm.tap("Condition du matin")
    aline.answer_with("8 3")
    aline.tap("VIG d8 → d10", aline.request("Un choix à faire"))
    bruno.answer_with("1 1")
    bruno.tap("Las · baisse ESP", bruno.request("Un choix à faire"))
    expect(bruno.page.locator("#party")).to_contain_text("Las (4)")


def make_checks(gm, aline, bruno):
    with aline.at_most(taps=2):
        aline.open_check()
        aline.pick_check("Esquiver")
        expect(aline.latest).to_contain_text("Esquiver")
    gm.tap("Demander un test")
    gm.tap("Garder la difficulté secrète", gm.form)
    gm.pick_check("Remarquer")
    with bruno.at_most(taps=1):
        bruno.answer()
    bruno.tap(bruno.page.locator(".request .lend-options"))
    bruno.type("Vrais dés", "3 3", bruno.form)
    bruno.submit()
    aline.answer_with("3 3")
    expect(aline.latest).to_contain_text("Réussite")
    expect(aline.latest).not_to_contain_text("justesse")
    gm.look()
    expect(gm.latest).to_contain_text("Asbel")
    gm.tap("Révéler", gm.latest)
    gm.submit()
    aline.look()
    expect(aline.latest).to_contain_text("Réussite de justesse")


def fight(gm, aline):
    gm.tap("Nouveau PNJ")
    gm.type("Nom", "Soldat", gm.form)
    gm.submit()
    assert "Soldat" not in aline.look().content()
    gm.tap("Montrer")
    expect(gm.latest).to_contain_text("entre en scène")
    gm.tap("Demander une attaque")
    gm.tap("Sélène", gm.form)
    gm.form.locator("[name=difficulty]").fill("7")
    gm.submit()
    aline.answer_with("4 4 5", "Attaque contre Soldat")
    # 5 on the die, +1 for the sword and +1 for the Attack type.
    soldier = gm.look().locator(".vitals", has_text="Soldat")
    expect(soldier).to_contain_text("5/12")
    gm.tap("Annuler", gm.latest)
    gm.submit()
    expect(soldier).not_to_contain_text("5/12")


def travel(gm, aline):
    gm.tap("Préparer un voyage")
    gm.type("Kilomètres", "90", gm.form)
    gm.submit()
    with gm.at_most(taps=1):
        gm.tap("Jouer toute la journée")
        outcome = gm.page.locator("#next-thing button.primary")
        expect(outcome).to_have_text(re.compile("jour 2|Choisir à leur place"))
    expect(aline.look().locator(".journey")).to_contain_text("90 km")


def look_back(gm, bruno):
    gm.tap("Clore la séance")
    gm.submit()
    with bruno.at_most(taps=4):
        bruno.tap("Historique")
        bruno.tap("Séance 1")
        fumbles = bruno.page.locator(".entry.fumble", has_text="Sélène")
        expect(fumbles.filter(has_text="Condition").first).to_be_visible()


@pytest.mark.parametrize("javascript", [True, False], ids=["live", "without JavaScript"])
def test_an_evening_takes_few_taps(browsers, tmp_path, javascript):
    # Sending a form abandons its preview, which htmx logs as an error.
    browsers.tolerate("htmx:(afterRequest|sendAbort)")
    with serving(tmp_path) as site:
        gm, (aline, bruno) = gather(browsers, site, "Fukai", ["Aline", "Bruno"], javascript)
        arrive(aline, bruno)
        wake(gm, aline, bruno)
        make_checks(gm, aline, bruno)
        fight(gm, aline)
        travel(gm, aline)
        look_back(gm, bruno)
        assert aline.fits_the_screen()
        assert bruno.fits_the_screen()
        for person in (gm, aline, bruno):
            person.page.close()
