"""An evening of REVES and one of Histoire Véritable, in French, with JavaScript off."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import gather
from tests.servers import serving


@pytest.fixture
def site(tmp_path):
    with serving(tmp_path, VEILLEE_ACTIONS_PER_5_SECONDS=100_000) as server:
        yield server


def roll_real_dice(person, faces, options):
    """In the form just opened."""
    person.tap(options, person.form)
    person.type("Vrais dés", faces, person.form)
    person.submit()


def introduce(gm, name, *choices):
    gm.look()
    gm.tap("Nouveau PNJ")
    gm.form.get_by_label("Nom", exact=True).fill(name)
    for choice in choices:
        gm.tap(choice, gm.form)
    gm.form.locator("[name=shown]").check()
    gm.submit()


def steer(person, role, faces):
    person.tap("Vrais dés", person.look().locator(f"#chase-{role}"))
    person.type("Vrais dés", faces, person.form)
    person.submit()


def look_back(gm, player, words):
    gm.look()
    gm.tap("Clore la séance")
    gm.submit()
    player.tap("Historique")
    player.tap("Lire le compte rendu")
    expect(player.page.locator("main")).to_contain_text(words)
    with player.page.expect_download() as download:
        player.tap("Télécharger en Markdown")
    assert words in download.value.path().read_text(encoding="utf-8")
    player.tap("Chance")
    assert player.fits_the_screen()


def play_reves(gm, aline):
    aline.create_suggested("Isaure", build=2)
    introduce(gm, "Brac", "Arme de contact", "Véhicule individuel")
    gm.tap("Demander un test")
    gm.pick_check("Perception")
    with aline.at_most(taps=1):
        aline.answer("Perception")
    expect(aline.latest).to_contain_text("seuil")

    gm.look()
    gm.tap("Combat au contact")
    gm.form.get_by_label("Personnage").select_option(label="Brac")
    if not gm.javascript:
        gm.tap("Actualiser le formulaire")
    expect(gm.form.get_by_label("Isaure", exact=True)).to_be_checked()
    roll_real_dice(gm, "6 6", "Options et règles")
    aline.tap("Options", aline.request("Brac"))
    aline.tap("Esquiver", aline.form)
    roll_real_dice(aline, "1 2", "Options et règles")
    expect(aline.latest).to_contain_text("Isaure rompt le combat, indemne.")

    gm.look()
    gm.tap("Lancer une poursuite")
    gm.tap("Très éloignée", gm.form)
    gm.submit()
    steer(gm, "pursuer", "5 6")
    steer(aline, "quarry", "1 2")
    aline.tap("S’éloigner → Fuite")
    expect(aline.page.locator("#chase-title")).to_contain_text("s’échappe")
    look_back(gm, aline, "Isaure")


def play_histoire_veritable(gm, aline):
    aline.create_suggested("Léo")
    introduce(gm, "Valmont")
    gm.tap("Préparer une piste")
    gm.form.get_by_label("Piste", exact=True).fill("Son agenda")
    gm.type("Toute réussite", "Un déjeuner chaque jeudi", gm.form)
    gm.type("Réussite critique", "Un double fond", gm.form)
    gm.submit()
    assert "agenda" not in aline.look().content()

    gm.tap("Demander un test")
    gm.uncover(gm.form.get_by_label("Sur une piste")).select_option(index=1)
    gm.tap(gm.form.locator("label", has_text="Facile"))
    gm.submit()
    aline.tap("Options", aline.request("Son agenda"))
    roll_real_dice(aline, "1", "Options de ce jet")
    aline.tap("Dossier")
    expect(aline.page.locator(".hv-lead")).to_contain_text("Un déjeuner chaque jeudi")
    assert "double fond" not in aline.page.content()

    aline.tap("Table")
    aline.tap("Attaquer")
    aline.tap("Valmont", aline.form)
    aline.tap(aline.form.locator("label", has_text="Immanquable"))
    roll_real_dice(aline, "1", "Options de ce jet")
    expect(aline.latest).to_contain_text("1 PV de dégâts")
    expect(gm.look().locator(".vitals", has_text="Valmont")).to_contain_text("2/3")
    gm.tap("Annuler", gm.latest)
    gm.submit()
    expect(gm.page.locator(".vitals", has_text="Valmont")).to_contain_text("3/3")
    look_back(gm, aline, "Son agenda")


@pytest.mark.parametrize(
    ("game", "play"), [("REVES", play_reves), ("Histoire Véritable", play_histoire_veritable)]
)
def test_an_evening_plays_through_without_javascript(browsers, site, game, play):
    gm, (aline,) = gather(browsers, site, game, ["Aline"], javascript=False)
    play(gm, aline)
