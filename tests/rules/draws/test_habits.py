"""Random tables as people type them, where a number may or may not be a range."""

from fractions import Fraction

import pytest

from tests.rules.draws.test_reading import chances, rows
from tests.rules.refusals import refusal


def even(texts):
    return [(text, Fraction(1, len(texts))) for text in texts]


@pytest.mark.parametrize("form", ["{} – {}", "{} - {}", "{} — {}", "{}\n{}", "{}\n\n{}\n"])
@pytest.mark.parametrize(
    "loot",
    [
        ["Un masque", "Une gourde", "40 écus"],
        ["12 flèches", "Un masque", "4 Perles"],
        ["Un masque", "1,000 écus", "Une gourde"],
        ["5 clous", "3 perles", "4 flèches"],
    ],
)
def test_a_quantity_after_a_rows_number_is_its_text(form, loot):
    assert rows("\n".join(form.format(*row) for row in enumerate(loot, 1))) == even(loot)


@pytest.mark.parametrize(
    "texts",
    [
        ["Nets", "A 12 foot ladder", "Oil"],
        ["Rien", "Un gué", "À 5 lieues, un feu"],
        ["a net", "a 12 foot ladder", "oil"],
    ],
)
def test_a_word_before_a_quantity_makes_no_range(texts):
    assert rows("\n".join(f"{number} {text}" for number, text in enumerate(texts, 1))) == even(
        texts
    )


@pytest.mark.parametrize(
    "text",
    [
        "1 - Gel\n2 - 4 - Gué",
        "1 Gel\n2 - 4 Gué",
        "1 Gel\n2 À 4 Gué",
        "01-25% Gel\n26-00% Gué",
        "01-25 % : Gel\n26-100 % : Gué",
        "De 1 à 2 : Gel\nde 3 à 8 : Gué",
        "(1) Gel\n(2-4) Gué",
        "[1-2] Gel\n[3-8] Gué",
        "1 = Gel\n2-4 = Gué",
        "1 → Gel\n2-4 -> Gué",
        "1-Gel\n2-4-Gué",
        "1 ou 2 Gel\n3-8 Gué",
        "d8\n≤2 Gel\n≥3 Gué",
        "d8\n<=2 Gel\n>=3 Gué",
        "d8\n2- Gel\n3+ Gué",
        "d8;Nom\n2-;Gel\n3+;Gué",
        "25% Gel\n75 % : Gué",
        "| Nom | Chance |\n|---|---|\n| Gel | 25% |\n| Gué | 75% |",
        "Ennuis (1d4 par nuit)\n1-5 Gel\n6-20 Gué",
        "2 ennuis de route\n1 Gel\n2-4 Gué",
        "50 Ennuis\n1 Gel\n2-4 Gué",
        "1 Gel\n2-4 Gué\n\nTiré du livre, page 9",
    ],
)
def test_each_way_to_write_a_chance_is_read_and_leaves_the_text(text):
    assert rows(text) == [("Gel", Fraction(1, 4)), ("Gué", Fraction(3, 4))]


def test_a_spaced_range_stays_one_where_the_next_row_follows_it():
    assert chances("1 - 3 loups\n4 - Rien\n5 - 6 ours") == [Fraction(n, 6) for n in (3, 1, 2)]


def test_percentages_that_are_not_the_whole_table_stay_text():
    texts = ["10% de remise", "20% de taxe"]
    assert rows("\n".join(texts)) == even(texts)


@pytest.mark.parametrize(
    ("text", "texts"),
    [
        ("1 Un col\xadporteur de lan\xad\nternes\n2 Rien", ["Un colporteur de lanternes", "Rien"]),
        ("\uf0b7\tGel\n\uf0a7 Gué", ["Gel", "Gué"]),
        ("- Gel\n- Gué\n\nVoir page 9", ["Gel", "Gué"]),
        ("- Gel\n- Gué\n\n  Profond", ["Gel", "Gué Profond"]),
        ("1 Gel\n2 Gué\n\nprofond", ["Gel", "Gué profond"]),
        ("1 Gel\n\nVif\n\n2 Gué\n\nProfond", ["Gel Vif", "Gué Profond"]),
        ("1 Gel\n2 Pluie\nde 2 à 4 jours", ["Gel", "Pluie de 2 à 4 jours"]),
        ("1\tGel\t3\tPluie\n2\tGué\t4\tVent", ["Gel", "Gué", "Pluie", "Vent"]),
        ("1\tGel\t3\tPV\n2\tGué\t1\tPE", ["Gel — 3 — PV", "Gué — 1 — PE"]),
    ],
)
def test_what_a_page_adds_around_the_rows_is_not_in_them(text, texts):
    assert rows(text) == even(texts)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("1 - 3 Gel\n2 - 6 Gué", "draw_overlap"),
        ("(1-2) Gel\n(4-6) Gué", "draw_gap"),
        ("3- Gel\n4- Gué", "draw_gap"),
        ("Lancez 1d20 par nuit\n1-5 Gel\n6-18 Gué", "draw_gap"),
        ("Ennuis (d4)\n1-5 Gel\n6-20 Gué", "draw_off_die"),
    ],
)
def test_a_true_fault_is_still_refused(text, reason):
    with refusal(reason):
        rows(text)
