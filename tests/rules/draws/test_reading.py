import contextlib
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules import RuleError, draws
from tests.rules.refusals import refusal

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)
NAMES = ["Grêle", "Pont rompu", "Nuée"]


def rows(text):
    return [(row.text, row.chance) for row in draws.read(text)]


def chances(text):
    return [row.chance for row in draws.read(text)]


@pytest.mark.parametrize(
    "text",
    [
        "01–10 Grêle\n11–75 Pont rompu\n76-00 Nuée",
        "1 à 10 : Grêle\r\n11 à 75 : Pont rompu\r\n76 à 100 : Nuée\r\n",
        "1 to 10. Grêle\r11 - 75 - Pont rompu\r76..100) Nuée",
        "00-09 Grêle\n10-74 Pont rompu\n75-99 Nuée",
        "d%\n10 or less Grêle\n11-75 Pont rompu\n76+ Nuée",
        "01–10\tGrêle\n11–75\tPont\nrompu\n76–00\tNuée",
        "\ufeffd100;Ennui\n01–10;Grêle\n11–75;Pont rompu\n76-00;Nuée\nTotal;3",
        'Jet,Ennui\n1-10,Grêle\n11-75,"Pont\nrompu"\n76-100,Nuée',
        "Sur la route\nLancez 1d100.\n\n01–10 Grêle\n11–75 Pont\nrompu\n76–00 Nuée",
        "01–10\n\nGrêle\n\n11–75\n\nPont rompu\n\n76–00\n\nNuée\n",
        "## Ennuis\n- **01–10** Grêle\n- **11–75** Pont rompu\n- **76–00** *Nuée*",
        "# Ennuis\n\n| D100 | Ennui |\n|:-:|---|\n| 01–10 | **Grêle** |\n"
        "| 11–75 | Pont<br>rompu |\n| 76–00 | Nuée |\n\nVoir page 12.",
        "Ennui | d20\n--- | ---\nGrêle | 1-2\nPont rompu | 3-15\nNuée | 16-20",
        "> | 1-2 | Grêle |\n> | 3-15 | Pont |\n> | | rompu |\n> | 16-20 | Nuée |",
        "|d20|Ennui|d20|Ennui|\n|-|-|-|-|\n|1-2|Grêle|16-20|Nuée|\n|3-15|Pont rompu|||",
        "```\nNom;Poids;Test\nGrêle;2;—\nPont rompu;13;-\nNuée;5;\n```",
    ],
)
def test_a_range_gives_its_row_a_chance_however_the_table_is_laid_out(text):
    expected = [Fraction(10, 100), Fraction(65, 100), Fraction(25, 100)]
    assert rows(text) == list(zip(NAMES, expected, strict=True))


@pytest.mark.parametrize(
    "text",
    [
        "Grêle\nPont rompu\nNuée\n",
        "Grêle\n\nPont rompu\n\nNuée",
        "Ennuis\n\nGrêle\nPont rompu\nNuée",
        "Ennuis :\nGrêle\nPont rompu\nNuée",
        "**Ennuis**\nGrêle\nPont rompu\nNuée",
        "Ennuis\n======\nGrêle\nPont rompu\nNuée",
        "Ennuis (d3)\nGrêle\nPont rompu\nNuée",
        "Ennuis\n• Grêle\n• Pont\n  rompu\n•Nuée",
        "Ennuis\n1. Grêle\n2. Pont rompu\n3. Nuée",
        "1. Grêle\n1. Pont rompu\n1. Nuée",
        "| Ennui |\n|---|\n| Grêle |\n| Pont rompu |\n| Nuée |",
    ],
)
def test_the_rows_of_a_list_are_equally_likely(text):
    assert rows(text) == [(name, Fraction(1, 3)) for name in NAMES]


@pytest.mark.parametrize(
    "lines",
    [
        ["1d6 loups", "2d4 brigands", "Un ours"],
        ["Un ours", "2 loups", "12 rats", "Une caravane"],
        ["Un ours", "1-3 loups", "Une caravane"],
        ["Pluie, vent et grêle", "Soleil, enfin", "Brume ; on se perd"],
        ["un ours", "des loups qui suivent la caravane de loin", "une source"],
        ["2*3*4 pièces", "Voir [[Le puits|le puits]]", "snake_case_name"],
    ],
)
def test_a_row_keeps_its_own_numbers_dice_links_and_punctuation(lines):
    assert [row.text for row in draws.read("\n".join(lines))] == lines
    assert [row.text for row in draws.read("\n".join(f"- {line}" for line in lines))] == lines


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("1-3 La chute coûte\n2 PV à chacun.\n4-6 Rien", "La chute coûte 2 PV à chacun."),
        ("1-3 Il pleut durant\n4 jours.\n4-6 Rien", "Il pleut durant 4 jours."),
        ("1-3 Un cerf-\nvolant\n4-6 Rien", "Un cerf-volant"),
        ("Un orage monte,\npuis passe.\nRien", "Un orage monte, puis passe."),
        ("1-3;Grêle;Elle hache tout\n4-6;Rien;—", "Grêle — Elle hache tout"),
        ("| 1 | [[Puits|ici]] a \\| b |\n| 2 | Rien |", "[[Puits|ici]] a | b"),
        ("1-3 —\n4-6 Rien", ""),
    ],
)
def test_a_row_is_read_whole(text, first):
    assert rows(text) == [(first, Fraction(1, 2)), ("Rien", Fraction(1, 2))]


@pytest.mark.parametrize(
    ("die", "sides", "bonus"),
    [("2d6", (6, 6), 0), ("3D4", (4, 4, 4), 0), ("d8 + d12", (8, 12), 0), ("1d6+2", (6,), 2)],
)
def test_the_die_of_the_header_gives_the_chances(die, sides, bonus):
    totals = Counter(sum(faces) + bonus for faces in product(*(range(1, n + 1) for n in sides)))
    expected = [Fraction(count, totals.total()) for count in totals.values()]
    assert chances(f"{die}\tRow\n" + "\n".join(f"{total}\tx" for total in totals)) == expected
    assert chances(f"Rows ({die})\n" + "- x\n" * len(totals)) == expected


@pytest.mark.parametrize("header", ["2d6 Humeur\n", ""])
def test_two_to_twelve_is_a_bell(header):
    assert chances(f"{header}2-5 A\n6-8 B\n9-12 C") == [Fraction(n, 36) for n in (10, 16, 10)]


@pytest.mark.parametrize("header", ["d66 Rumeur\n", ""])
def test_a_d66_is_tens_and_units(header):
    assert chances(f"{header}11-16 A\n21-43 B\n44-66 C") == [Fraction(n, 36) for n in (6, 15, 15)]


def test_a_last_zero_is_the_highest_face():
    assert chances("01-99 A\n00 B") == [Fraction(99, 100), Fraction(1, 100)]
    assert chances("1-7 A\n8-0 B") == [Fraction(7, 10), Fraction(3, 10)]


@pytest.mark.parametrize(
    ("text", "reason", "details"),
    [
        ("1-3 A\n3-6 B", "draw_overlap", {"line": 2, "other": 1, "result": 3}),
        ("1-3 Loup\n3-6 ours", "draw_overlap", {"line": 2}),
        ("1 a\n2 b\n2 c\n3 d", "draw_overlap", {"line": 3, "other": 2, "result": 2}),
        ("1-2 A\n\n5-6 B", "draw_gap", {"line": 3, "low": 3, "high": 4}),
        ("5-10 A\n11-20 B", "draw_gap", {"line": 1, "low": 1, "high": 4}),
        ("d100\n01-50 A\n51-95 B", "draw_gap", {"line": 3, "low": 96, "high": 100}),
        ("d66\n11-25 A\n31-66 B", "draw_gap", {"low": 26, "high": 26}),
        ("d6\n1-3 A\n4-8 B", "draw_off_die", {"line": 3, "die": "d6", "low": 1, "high": 6}),
        ("2d6\n1-6 A\n7-12 B", "draw_off_die", {"line": 2, "low": 2}),
        ("1-3 A\n6-4 B", "draw_reversed", {"line": 2}),
        ("d6;Nom\n1;A\n02-mars;B\n4-6;C", "draw_bad_range", {"line": 3, "value": "02-mars"}),
        ("Nom;Poids\nA;lourd", "draw_bad_weight", {"line": 2}),
        ("Nom Texte Poids\nGrêle Elle tombe 3", "draw_lost_columns", {"line": 1}),
        ("999d999\n1-2 A\n3-4 B", "draw_die_too_large", {}),
        (" \n", "draw_empty", {}),
        ("| d6 | Nom |\n|---|---|", "draw_empty", {}),
        (b"1-6 A", "bad_value", {}),
    ],
)
def test_a_table_that_cannot_be_drawn_from_is_refused_with_its_line(text, reason, details):
    with refusal(reason, **details):
        draws.read(text)


def test_a_table_holds_a_thousand_rows():
    text = "\n".join(f"{number} Row" for number in range(1, 1001))
    assert chances(text) == [Fraction(1, 1000)] * 1000
    with refusal("draw_too_many_rows", limit=1000):
        draws.read(text + "\n1001 Row")
    with refusal("draw_too_many_lines"):
        draws.read("a\n" * 20_001)
    with refusal("draw_too_long"):
        draws.read("a" * 1_000_001)


@seeded
@given(
    st.lists(st.integers(1, 30), min_size=2, max_size=8),
    st.sampled_from(["{}-{} Row", "{:02}–{:02}\tRow", "| {} à {} | Row |", "{}-{}\n\nRow\n"]),
)
def test_any_ranges_that_meet_are_as_likely_as_they_are_wide(widths, form):
    lines = [form.format(sum(widths[:n]) + 1, sum(widths[: n + 1])) for n in range(len(widths))]
    assert chances("\n".join(lines)) == [Fraction(width, sum(widths)) for width in widths]


PIECES = [*'\n\n\n\t;,|-–*#"0126+ aA.', "00", "d6", "2d6", "d66", "---", "- ", "1-3 ", "Poids"]


@seeded
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_text_gives_a_whole_chance_or_a_rule_error(text):
    with contextlib.suppress(RuleError):
        assert sum(chances(text)) == 1
