"""Problems from a book or a note: lists, and ranges that become weights."""

import pytest

from tests.campaigns.tables.pages import confirm, faults, in_play, save, upload, words
from tests.campaigns.tables.workbooks import workbook

HAIL, BRIDGE = ("Grêle", "Elle hache les toiles."), ("Pont rompu", "")
RANGED = {
    "CSV": "d100;Problème;Description\n01–15;Grêle;Elle hache les toiles.\n16-00;Pont rompu;—",
    "no header": "01–15\tGrêle\tElle hache les toiles.\n16-00\tPont rompu",
    "as weights": "Nom,Poids,Texte\nGrêle,1 à 15,Elle hache les toiles.\nPont rompu,16 à 100,",
    "wrapped": "Problèmes\n01–15 Grêle : Elle hache\nles toiles.\n16–00 Pont rompu",
    "own line": "01–15\n\nGrêle. Elle hache les toiles.\n\n16–00\n\nPont rompu",
    "Markdown": "| d100 | Ennui |\n|---|---|\n| 1-15 | **Grêle** : Elle hache les toiles. |\n"
    "| 16-100 | Pont rompu |",
    "wrapped cell": "Jet;Ennui;Texte\n1-15;Grêle;Elle hache\n;;les toiles.\n"
    "16-100;Pont rompu\n;Total",
    "workbook": workbook([["Ennuis"], [], ["01-15", *HAIL], ["16-00", BRIDGE[0]]]),
}


def added(gm):
    return [(row.name, row.text, row.weight) for row in list(in_play(gm).problems.values())[20:]]


def paste(gm, text, table="problems"):
    return gm.post("table-import", table, pasted=text)


@pytest.mark.parametrize("form", RANGED)
def test_a_range_becomes_a_weight(gm, form):
    data = RANGED[form]
    preview = upload(gm, "problems", data)
    if isinstance(data, str):
        rows = preview.context["draft"].rows
        preview = paste(gm, data)
        assert preview.context["draft"].rows == rows
    confirm(gm, preview)
    assert added(gm) == [(*HAIL, 15), (*BRIDGE, 85)]


@pytest.mark.parametrize(
    "text",
    [
        "Grêle : Elle hache les toiles.\nPont rompu",
        "Problèmes\nGrêle — Elle hache les toiles.\nPont rompu",
        "## Sur la route\n- Grêle: Elle hache\n  les toiles.\n- Pont rompu",
        "| Nom | Texte |\n|---|---|\n| Grêle | Elle hache les toiles. |\n| Pont rompu | |",
    ],
)
def test_a_list_gives_a_row_for_each_entry(gm, text):
    confirm(gm, paste(gm, text))
    assert added(gm) == [(*HAIL, 1), (*BRIDGE, 1)]


def test_the_die_gives_the_weights(gm):
    confirm(gm, paste(gm, "2d6;Nom\n2-6;Grêle\n7;Gel\n8+;Gué"))
    assert [weight for _, _, weight in added(gm)] == [15, 6, 15]


def test_weights_shrink_to_fit_a_large_die(gm):
    confirm(gm, paste(gm, "1-2500 Grêle\n2501-10000 Gel"))
    assert [weight for _, _, weight in added(gm)] == [1, 3]


def test_a_long_sentence_is_named_by_its_first_words(gm):
    sentence = "Un vent chargé de spores " + "souffle et tourne " * 8 + "sans fin"
    confirm(gm, paste(gm, f"- {sentence}"))
    assert added(gm) == [("Un vent chargé de spores souffle et tourne…", sentence, 1)]


def test_a_list_leaves_the_text_of_a_row_that_it_only_names(gm):
    before = in_play(gm).problems["rockfall"]
    confirm(gm, paste(gm, "1-4 Rockfall\n5-6 Hail: it stings"))
    after = in_play(gm).problems["rockfall"]
    assert (after.text, after.weight) == (before.text, 4)


def test_a_table_with_no_weights_takes_the_rows_without_their_ranges(gm):
    confirm(gm, paste(gm, "1-4\tHail\t2\n5-6\tSleet\t3", "weather"))
    assert [in_play(gm).weather[key].modifier for key in ("hail", "sleet")] == [2, 3]


def test_a_fault_beside_a_range_names_its_own_row_and_column(gm):
    assert faults(paste(gm, "d6;Nom;PV\n1-3;Grêle;1\n\n4-6;Gel;trop")) == [(4, "C (PV lost)")]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("1-3 Grêle\n3-6 Gel", "Rows 1 and 2 overlap: both hold 3."),
        ("d8;Nom\n1-3;Grêle\n6-8;Gel", "a gap from 4 to 5, by row 3."),
        ("d6;Nom\n1-3;Grêle\n6-4;Gel", "row 3 ends before it starts"),
        ("d6;Nom\n1-3;Grêle\n4-8;Gel", "row 3 does not fit d6, which gives 1 to 6."),
        ("d6;Nom\n1;Grêle\n02-juin;Gel", "In row 3, “02-juin” looks like a date"),
        ("d6;Nom\n01-mars;Grêle\n04-juin;Gel", "In row 2, “01-mars” looks like a date"),
        ("d6;Nom\n1-3;Grêle\nautre;Gel", "In row 3, “autre” is not a range"),
        ("99d6;Nom\n1-3;Grêle", "99d6 is over the limit of 20 dice"),
        ("Nom Difficulté PV perdus\nGrêle 7 2", "Row 1 names several columns"),
        ("Gel " * 250_001, "limited to 1000000 characters"),
        ("Gel\n" * 20_001, "5000 rows at most"),
    ],
    ids=lambda value: value[:24],
)
def test_a_list_that_is_unclear_is_refused_with_its_row_and_cause(gm, text, said):
    response = paste(gm, text)
    assert said in words(response)
    assert "draft" not in response.context


def test_a_dash_takes_away_a_status_and_the_difficulty_that_went_with_it(gm):
    assert in_play(gm).problems["rockfall"].status_difficulty
    preview = upload(gm, "problems", "Name,Status\nRockfall,–")
    assert "Check, Difficulty, PV lost" in words(preview).partition("left as they are")[2]
    confirm(gm, preview)
    after = in_play(gm).problems["rockfall"]
    assert (after.status, after.status_difficulty) == (None, None)
    assert after.difficulty


@pytest.mark.parametrize("column", ["Check", "Difficulty"])
def test_a_dash_in_either_half_of_a_check_takes_it_away(gm, column):
    confirm(gm, upload(gm, "problems", f"Name,{column}\nRockfall,-"))
    after = in_play(gm).problems["rockfall"]
    assert (after.first, after.second, after.difficulty) == (None, None, None)
    assert after.status_difficulty


@pytest.mark.parametrize(
    "text",
    [
        "| d8 | Nom |\n|---|---|\n| 1-2 | Gel |\n| 3-8 | - |",
        "Ennuis (d8)\n1-2 Gel\n3-8 —",
        "d8;Nom;Texte\n1-2;Gel\n3-8;;–",
    ],
)
def test_a_range_where_nothing_happens_is_left_out_with_a_note(gm, text):
    preview = paste(gm, text)
    assert "where nothing happens, were left out" in words(preview)
    assert "look like a subtitle" not in words(preview)
    confirm(gm, preview)
    assert added(gm) == [("Gel", "", 2)]


def test_a_dash_is_no_name_for_a_row_with_values(gm):
    assert faults(paste(gm, "Nom;PV\nGel;1\n—;2")) == [(3, "A (Name)")]


@pytest.mark.parametrize("text", ["1 Gel\n2-3 Gué\n4-6 gel", "d6;Nom\n1;Gel\n2-3;Gué\n4-6;Gel"])
def test_a_repeated_result_adds_up_its_weights(gm, text):
    confirm(gm, paste(gm, text))
    assert added(gm) == [("Gel", "", 4), ("Gué", "", 2)]


def test_lines_that_start_alike_are_named_in_full(gm):
    confirm(gm, paste(gm, "1 Gel : il mord\n2 Gel : il fond\n3 Gué : il est à sec"))
    assert [name for name, _, _ in added(gm)] == ["Gel : il mord", "Gel : il fond", "Gué"]


@pytest.mark.parametrize("noun", ["Péripétie", "Problème"])
def test_a_column_of_effects_is_the_text(gm, noun):
    text = f"| d4 | {noun} | Effet |\n|---|---|---|\n| 1 | Gel | Il mord |\n| 2-4 | Gué | - |"
    confirm(gm, paste(gm, text))
    assert added(gm) == [("Gel", "Il mord", 1), ("Gué", "", 3)]


def test_the_preview_names_a_footnote_that_it_leaves_out(gm):
    assert "“Voir page 9” was left out" in words(paste(gm, "- Gel\n- Gué\n\nVoir page 9"))


def test_restoring_says_which_row_has_taken_a_stock_name(gm):
    save(gm, "problems", "rockfall", name="Scree")
    confirm(gm, paste(gm, "- Rockfall"))
    (problem,) = gm.post("table-restore", "problems").context["problems"]
    assert problem.name == "Scree"
    assert "Rename or delete “Rockfall” first." in problem.message
