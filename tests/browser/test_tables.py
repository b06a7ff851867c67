"""A GM edits and imports tables from a phone."""

import pytest
from playwright.sync_api import expect

SEED = """
seat = SeatFactory(name={name!r}, role="gm", campaign=CampaignFactory(language="fr"))
result = f"/c/{{seat.campaign.public_id}}/tables/"
"""
FITS = "document.documentElement.scrollWidth <= innerWidth"


@pytest.mark.parametrize("javascript", [True, False])
def test_a_gm_mends_a_landscape_pastes_another_and_deletes_it(server, browsers, javascript):
    name = f"Keeper of tables {javascript}"
    path = server.run(SEED.format(name=name))
    page = browsers.open(name, language="fr", width=360, javascript=javascript)
    page.goto(path)
    page.get_by_role("heading", name="Paysages").click()
    page.get_by_role("link", name="Marais").click()
    page.get_by_label("Multiplicateur").fill("vite")
    page.get_by_role("button", name="Enregistrer", exact=True).click()
    expect(page.get_by_label("Multiplicateur")).to_have_attribute("aria-invalid", "true")
    page.get_by_label("Multiplicateur").fill("25 %")
    page.get_by_role("button", name="Enregistrer", exact=True).click()
    expect(page.locator("tr", has_text="Marais")).to_contain_text("1/4")
    assert page.evaluate(FITS)

    page.get_by_text("Importer, exporter…").click()
    page.get_by_role("link", name="Importer ou coller des lignes").click()
    page.get_by_label("Ou des lignes collées").fill("Ruines\t9\t0,5")
    page.get_by_role("button", name="Voir l’aperçu").click()
    page.get_by_role("button", name="Confirmer les modifications").click()
    ruins = page.locator("tr", has_text="Ruines")
    ruins.get_by_role("checkbox").check()
    page.get_by_role("button", name="Les supprimer").click()
    expect(page.get_by_text("1 ligne à supprimer")).to_be_visible()
    page.get_by_role("button", name="Confirmer les modifications").click()
    expect(page.get_by_text("14 lignes")).to_be_visible()


def test_a_gm_pastes_a_table_from_a_book_and_mends_its_gap(server, browsers):
    path = server.run(SEED.format(name="Reader of books"))
    page = browsers.open("Reader of books", language="fr", width=390)
    page.goto(f"{path}problems/import/")
    box = page.get_by_label("Ou des lignes collées")
    box.fill("Ennuis (d100)\n01–05 Grêle : elle hache\nles toiles.\n11–00 Pont rompu")
    page.get_by_role("button", name="Voir l’aperçu").click()
    expect(page.get_by_text("un trou de 6 à 10")).to_be_visible()
    box.fill(box.input_value().replace("11–", "06–"))
    page.get_by_role("button", name="Voir l’aperçu").click()
    expect(page.get_by_text("elle hache les toiles.")).to_be_visible()
    assert page.evaluate(FITS)
    page.get_by_role("button", name="Confirmer les modifications").click()
    expect(page.locator("tr", has_text="Pont rompu")).to_contain_text("95")


def test_a_gm_writes_a_problem_and_ticks_every_row(server, browsers):
    path = server.run(SEED.format(name="Bringer of problems"))
    page = browsers.open("Bringer of problems")
    page.goto(f"{path}problems/add/")
    page.get_by_label("Name", exact=True).fill("Earthquake")
    page.get_by_label("Check: first attribute").select_option("VIG")
    page.get_by_label("Check: second attribute").select_option("AGI")
    page.get_by_label("Difficulty", exact=True).fill("9")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator("tr", has_text="Earthquake")).to_contain_text("VIG + AGI")
    page.get_by_label("Tick every row").check()
    expect(page.locator("tbody :checked")).to_have_count(21)
