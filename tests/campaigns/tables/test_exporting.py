import csv
import io

import pytest
from openpyxl import load_workbook

from campaigns.games import GAMES
from campaigns.tables import dump_tables
from tests.campaigns.tables.editing import add_row, set_cells
from tests.campaigns.tables.pages import upload, words

FORMULAS = ["=1+1", "+1", "-1", "@SUM(A1)", "'=1", "''+1", "＝1", "#N/A"]


def exported(gm, table, extension, language="en"):
    url = gm.url("table-export", table, extension)
    return gm.client.get(url, headers={"Accept-Language": language}).content


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("extension", "language"), [("csv", "en"), ("csv", "fr"), ("xlsx", "fr")])
def test_every_table_imports_back_unchanged(gm, extension, language):
    for table in dump_tables(gm.campaign):
        response = upload(gm, table, exported(gm, table, extension, language), replace=True)
        assert "nothing to change" in words(response)
        assert response.context["notes"] == []


@pytest.mark.parametrize("extension", ["csv", "xlsx"])
def test_text_never_runs_as_a_formula_and_still_comes_back(gm, extension):
    for number, formula in enumerate(FORMULAS[:6] + FORMULAS[7:]):
        add_row(gm.campaign, "problems", f"risky_{number}", name=formula, text=FORMULAS[6])
    data = exported(gm, "problems", extension)
    if extension == "csv":
        rows = list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))
    else:
        rows = list(load_workbook(io.BytesIO(data)).active.values)
    assert all(cell.startswith("'") for row in rows[21:] for cell in row[:2])
    assert len(rows[21:]) == 7
    assert "nothing to change" in words(upload(gm, "problems", data))


def test_a_landscape_with_a_comma_in_its_name_stays_one_landscape(gm):
    set_cells(gm.campaign, "landscapes", "hills", name="Plain, Steppe")
    assert "nothing to change" in words(upload(gm, "problems", exported(gm, "problems", "csv")))


def test_a_french_csv_opens_in_a_french_spreadsheet_with_no_fraction_to_mangle(gm):
    lines = exported(gm, "landscapes", "csv", "fr").decode().splitlines()
    assert lines[0] == "\ufeffNom;Difficulté;Multiplicateur;Modificateur;Clé"
    assert "Marsh;10;0,5;0;marsh" in lines
