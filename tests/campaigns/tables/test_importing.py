import datetime
import io
import zipfile
from fractions import Fraction

import pytest

from campaigns.tables import dump_tables
from campaigns.tables.files.encodings import decode
from campaigns.tables.numerals import read_ratio
from tests.campaigns.tables.pages import confirm, faults, in_play, upload, words
from tests.campaigns.tables.workbooks import XLS, edited, ods, workbook

HEADER = ["Name", "Difficulty", "Multiplier", "Modifier"]
ROWS = [["Forêt d’été", 9, 0.5, -1], ["Éboulis", 11, 1 / 3, 0]]
CLEAN = "Name,Difficulty,Multiplier,Modifier\nForêt d’été,9,1/2,-1\nÉboulis,11,1/3,0\n"
FRENCH = (
    "Nom;Difficulté;Multiplicateur;Modificateur\r\n"
    "Forêt d’été;9;0,5;-1\r\nÉboulis;11;0,333333333;0\r\n"
)


def new_landscapes(gm):
    rows = list(in_play(gm).landscapes.values())[14:]
    return [(row.name, row.difficulty, row.multiplier, row.modifier) for row in rows]


EXPECTED = [("Forêt d’été", 9, Fraction(1, 2), -1), ("Éboulis", 11, Fraction(1, 3), 0)]
FORMS = {
    "clean": CLEAN,
    "semicolons and decimal commas": FRENCH,
    "percentages": FRENCH.replace("0,5", "50\u00a0%").replace("0,333333333", "33,33%"),
    "typographic": CLEAN.replace("1/2", "½").replace("-1", "−1"),
    "spaces": CLEAN.replace(",", " , "),
    "old Mac lines": CLEAN.replace("\n", "\r"),
    "tabs": CLEAN.replace(",", "\t"),
    **{
        encoding: FRENCH.encode(encoding)
        for encoding in ("cp1252", "mac_roman", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
    },
    "mixed encodings": FRENCH[:50].encode() + FRENCH[50:].encode("cp1252"),
    "shouted and reordered": "MODIFICATEUR;multiplier;PAYSAGE;DIFFICULTE (2d)\n"
    "-1;1/2;Forêt d’été;9\n;1/3;Éboulis;11",
    "title and empty rows": "sep=;\nPaysages\nMa campagne, an 3;;\n;;;\n"
    + FRENCH.replace("\r\n", "\n;;;\n\n"),
    "repeated header": CLEAN.replace("Éboulis", ",".join(HEADER) + "\nÉboulis"),
    "two decimals": CLEAN.replace("1/3", "0.33"),
    "three decimals": FRENCH.replace("0,333333333", "0,333"),
    "a total": CLEAN + "TOTAL :,20,5/6,-1",
    "a row of units": CLEAN.replace("Modifier\n", "Modifier\n,-,×,pts\n"),
    "a dash for none": CLEAN.replace(",0\n", ",—\n"),
    "not applicable": CLEAN.replace(",0\n", ",N/A\n"),
    "a rough figure": CLEAN.replace(",9,", ",about 9,"),
    "accounts": CLEAN.replace("-1", "(1)"),
    "a trailing minus": CLEAN.replace("-1", "1-"),
    "padding and colours": CLEAN.replace("Éboulis", "\x1b[32mÉboulis\x1b[0m\0"),
    "terrain": FRENCH.replace("Nom", "Terrain"),
    "any word for the names": FRENCH.replace("Nom", "Région traversée"),
    "Markdown": "# Paysages\n\n| **Nom** | Difficulté | Multiplicateur | Modificateur |\n"
    "|:--|--:|---|---|\n| *Forêt d’été* | 9 | 1/2 | -1 |\n| Éboulis | 11 | 1/3 | - |\n\nÀ revoir.",
    "Markdown with no outer bars": CLEAN.replace(",", " | ").replace("er\n", "er\n-|--|--|-\n"),
    "ODS": ods([HEADER, *ROWS]),
    "XLS": XLS.read_bytes(),
    "fenced, from a chat": f"```csv\n{CLEAN}```",
    "workbook": workbook([HEADER, *ROWS]),
    "workbook off its corner": workbook(
        [["Notes"]], [["Landscapes"], [], *([None, *row] for row in (HEADER, *ROWS))]
    ),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_file_as_people_save_it_reads_like_a_clean_one(gm, form):
    confirm(gm, upload(gm, "landscapes", FORMS[form]))
    assert new_landscapes(gm) == EXPECTED


@pytest.mark.parametrize("skipped", [0, 1])
def test_rows_pasted_from_a_spreadsheet_import_with_or_without_their_header(gm, skipped):
    pasted = "\r\n".join(CLEAN.replace(",", "\t").splitlines()[skipped:])
    confirm(gm, gm.post("table-import", "landscapes", pasted=pasted))
    assert new_landscapes(gm) == EXPECTED


def test_pasted_quotation_marks_are_kept(gm):
    confirm(gm, gm.post("table-import", "weather", pasted='Name\tModifier\n"Red" rain\t2'))
    assert in_play(gm).weather["red_rain"].name == '"Red" rain'


@pytest.mark.parametrize(
    "date", ["01-févr", "2-Jan", "janv.-02", "01/02/2026", "01/02", "2026-02-01", "46054"]
)
def test_a_multiplier_that_became_a_date_is_called_one(gm, date):
    response = upload(gm, "landscapes", f"Nom;Difficulté;Multiplicateur\nRuines;9;{date}")
    assert faults(response) == [(2, "C (Multiplier)")]
    assert "looks like a date" in words(response)


def test_a_date_in_a_workbook_is_called_one_too(gm):
    data = workbook([HEADER, ["Ruins", 9, datetime.date(2026, 2, 1), 0]])
    assert "looks like a date" in words(upload(gm, "landscapes", data))


def test_each_fault_has_its_row_and_column_and_no_sound_row_is_applied(gm):
    before = dump_tables(gm.campaign)
    response = upload(
        gm,
        "landscapes",
        'Title\n\nName,Difficulty,Multiplier\n"Fi\nne",9,1\n\nA,hard,0\n,9,1\nB,9,0,5\nC,9.5,1',
    )
    assert faults(response) == [
        (6, "B (Difficulty)"),
        (6, "C (Multiplier)"),
        (7, "A (Name)"),
        (8, "D"),
        (9, "B (Difficulty)"),
    ]
    assert "Row 6, column B (Difficulty)" in words(response)
    assert "draft" not in response.context
    assert dump_tables(gm.campaign) == before


@pytest.mark.parametrize(
    ("table", "data", "said"),
    [
        ("transports", 'Name,Km\nKite,"1,500"', "can be read in two ways"),
        ("weather", "Name,Modifier\nHail,1\nhail,2", "Two rows would be named"),
        ("weather", "Key,Modifier\nrain,1\nrain,2", "Row 2 already stands"),
        ("weather", "Name,Modifier,Modificateur\nHail,1,2", "Two columns stand for"),
        ("weather", "Name\nHail", "A new row needs this column"),
        ("weather", 'Name,Modifier\nHail,1\n"Sleet,2\nGale,3', "Row 3 has a quotation mark"),
        ("weather", "a,b\n1,2", "No header was found"),
        ("problems", "Poids,PV\n1,2\n2,3", "No header was found"),
        ("landscapes", "Difficulty,Multiplier\n9,0.5\n11,1", "No header was found"),
        ("weather", "Name,Modifier\n", "no row under the header"),
        ("weather", "\n\n", "nothing to import"),
        ("weather", "Name,Modifier\n#REF!,1", "holds an error"),
        ("problems", workbook([["Name", "Weight"], ["Hail", "#DIV/0!"]]), "holds an error"),
        ("problems", ods([["Name", "Weight"], ["Hail", "#DIV/0!"]]), "holds an error"),
        ("problems", workbook([["Name"], [datetime.date(2026, 3, 2)]]), "looks like a date"),
        ("problems", "Nom;Poids\n02-mars;1", "looks like a date"),
        ("problems", b"%PDF-1.4\nHail\nGale", "Save it from your spreadsheet"),
        ("problems", bytes(range(256)), "Save it from your spreadsheet"),
        ("weather", workbook([["Name", "Modifier"], ["Hail", "=1+1"]]), "formula with no result"),
        (
            "weather",
            b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\x00\x00\x01",
            "Save it from your spreadsheet",
        ),
        ("weather", workbook([HEADER])[:900], "Save it from your spreadsheet"),
        ("weather", "Name,Modifier\n" + "a,1\n" * 5001, "5000 rows at most"),
        ("weather", b"a" * (5 * 1024 * 1024 + 1), "limit of 5 MB"),
        ("problems", "Name,Landscapes\nQuake,Moon", "“Moon” is unknown here"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 32 else "",
)
def test_a_file_that_cannot_be_trusted_is_refused_with_its_cause(gm, table, data, said):
    response = upload(gm, table, data)
    assert said in words(response)
    assert "draft" not in response.context


def test_a_workbook_that_unpacks_past_the_limit_is_refused(gm):
    file = io.BytesIO(workbook([HEADER, *ROWS]))
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("padding", bytes(50 * 1024 * 1024))
    assert "limit of 50 MB" in words(upload(gm, "landscapes", file.getvalue()))


def test_a_merged_cell_holds_for_each_of_its_rows(gm):
    confirm(gm, upload(gm, "landscapes", workbook([HEADER, *ROWS], merge="C2:C3")))
    assert [row[2] for row in new_landscapes(gm)] == [Fraction(1, 2)] * 2


def test_the_preview_shows_each_change_and_what_was_left_out(gm):
    response = upload(gm, "landscapes", "Name,Difficulty,Multiplyer\nMarais,11,2\nRuins,9,2")
    assert response.context["counts"] == {"changed": 1, "added": 1}
    assert "10 → 11" in words(response)
    assert "were left out: Multiplyer" in words(response)
    confirm(gm, response)
    assert in_play(gm).landscapes["marsh"].multiplier == Fraction(1, 2)


def test_refused_rows_stay_in_the_box(gm):
    assert "Hail\tlots" in gm.post("table-import", "weather", pasted="Hail\tlots").content.decode()


def test_a_problem_names_its_landscapes_check_and_status_in_either_language(gm):
    header = "Problème;Paysages;Test;Difficulté;État;PV"
    confirm(
        gm,
        upload(
            gm,
            "problems",
            f"{header}\nSéisme;desert, Haute montagne;vigueur+agi;9;blessé;2\nEnnui;tous;-;;aucun;",
        ),
    )
    quake, boredom = in_play(gm).problems["seisme"], in_play(gm).problems["ennui"]
    assert quake.landscapes == ("desert", "high_mountain")
    assert (quake.first, quake.second, quake.difficulty, quake.status, quake.pv) == (
        "VIG",
        "AGI",
        9,
        "injured",
        2,
    )
    assert (boredom.landscapes, boredom.first, boredom.status) == ((), None, None)


@pytest.mark.parametrize("game", ["reves"])
def test_the_grid_can_be_pasted_as_a_book_prints_it(gm):
    pasted = "\tFacile\tMoyenne\tDifficile\tTrès difficile\nBon\t11\t9\t7\t5\nFaible\t8\t6\t4\t2"
    confirm(gm, gm.post("table-import", "thresholds", pasted=pasted))
    assert [in_play(gm).threshold(rating, "hard") for rating in ("weak", "average", "good")] == [
        4,
        5,
        7,
    ]
    assert "takes no new row" in words(upload(gm, "damage", "Name,Levels\nLaser,3"))


def test_the_preview_points_at_rows_that_may_be_a_subtitle_and_leaves_out_a_total(gm):
    response = upload(gm, "problems", "Name,Weight\nIn the mountains,\nQuake,2\nTotal,2")
    assert "would be imported: 2 (In the mountains)." in words(response)
    assert "as totals or units: 4 (Total)." in words(response)
    assert response.context["counts"] == {"added": 2}


def test_a_row_that_is_truly_named_total_imports(gm):
    confirm(gm, upload(gm, "weather", "Name,Modifier,Key\nTotal,2,eclipse"))
    confirm(gm, upload(gm, "weather", "Name,Modifier\nTotal,3"))
    assert in_play(gm).weather["eclipse"].modifier == 3


@pytest.mark.parametrize("game", ["reves"])
def test_a_pasted_row_named_like_a_column_is_not_taken_for_a_header(gm):
    confirm(gm, gm.post("table-import", "protection", pasted="Protection\t2\nHeavy protection\t3"))
    assert in_play(gm).protection == {"protection": 2, "heavy_protection": 3}


@pytest.mark.parametrize("corner", [b"D1000000000", b"XFD1048576"])
def test_a_workbook_with_a_cell_far_from_the_others_is_refused(gm, corner):
    data = edited(workbook([HEADER, *ROWS]), b'r="D3"', b'r="%s"' % corner)
    assert "over the limit" in words(upload(gm, "landscapes", data))


@pytest.mark.parametrize("budget", ["MAX_MEMORY", "MAX_SECONDS"])
def test_a_workbook_that_outgrows_its_budget_is_refused(gm, monkeypatch, budget):
    monkeypatch.setattr(f"campaigns.tables.files.workbooks.{budget}", 0)
    data = edited(workbook([HEADER, *ROWS]), b'r="D3"', b'r="D1000000"')
    assert "over the limit" in words(upload(gm, "landscapes", data))


def test_a_workbook_that_repeats_a_long_text_past_the_limit_is_refused(gm, monkeypatch):
    monkeypatch.setattr("campaigns.limits.TABLE_UNPACKED", 100_000)
    data = workbook(
        [["Text", "Name"], ["a" * 20_000, "Hail"], *[[None, "Gale"]] * 9], merge="A2:A11"
    )
    assert "over the limit" in words(upload(gm, "problems", data))


def test_a_hidden_sheet_is_not_read(gm):
    data = edited(workbook([HEADER, *ROWS]), b'state="visible"', b'state="hidden"')
    assert "nothing to import" in words(upload(gm, "landscapes", data))


def test_a_stray_cell_on_a_later_sheet_does_not_hide_the_table(gm):
    data = edited(workbook([HEADER, *ROWS], [[*"abcde"]]), b'r="E1"', b'r="XFD1048576"')
    confirm(gm, upload(gm, "landscapes", data))
    assert new_landscapes(gm) == EXPECTED


def test_a_number_may_carry_the_unit_of_its_column_and_no_other(gm):
    confirm(gm, upload(gm, "transports", "Nom;Km\nÂne;25 km/jour"))
    assert in_play(gm).transports["ane"].pace == 25
    assert "is not a number" in words(upload(gm, "transports", "Nom;Km\nÂne;25 miles"))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("0,67", "2/3"),
        ("0.666", "2/3"),
        ("33 %", "1/3"),
        ("0.17", "1/6"),
        ("1.33", "4/3"),
        ("0.3", "3/10"),
        ("0.34", "17/50"),
        ("33/100", "33/100"),
        ("0.99", "99/100"),
    ],
)
def test_only_a_rounded_third_or_sixth_is_made_exact(typed, meant):
    assert read_ratio(typed, highest=10) == Fraction(meant)


@pytest.mark.parametrize("name", ["14 juillet", "Marais 2", "2-3 loups", "Mars"])
def test_a_name_with_a_number_or_a_month_is_no_date(gm, name):
    assert upload(gm, "weather", f"Nom;Modificateur\n{name};1").context["counts"] == {"added": 1}


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman", "cp850"])
@pytest.mark.parametrize("name", ["Grêle", "Éclairs à répétition", "Pluie glacée", "Brume d'été"])
def test_accents_survive_each_encoding_that_excel_offers(name, encoding):
    assert decode(f"Nom;Modificateur\n{name};1".encode(encoding)).endswith(f"{name};1")


@pytest.mark.parametrize(
    "text", ["“Red” rain – or worse…", "FORÊT ÉPAISSE", "Škoda à l’arrêt", "Nom;M\nOù;1"]
)
def test_a_windows_file_is_not_taken_for_an_older_one(text):
    assert decode(text.encode("cp1252")) == text
