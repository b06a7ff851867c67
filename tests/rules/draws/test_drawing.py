from collections import Counter
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

import pytest

from rules import RuleError
from rules.dice import Scripted, Seeded
from rules.draws import Row, Table, as_markdown, draw, read


def table(text, name="t"):
    return Table(name, name, read(text))


def only(text, name="t"):
    return Table(name, name, (Row(text, Fraction(1), 1),))


def every_result(one, throws):
    return Counter(draw(one, roller=Scripted([face + 1])).text for face in range(throws))


def refusal(*arguments):
    with pytest.raises(RuleError) as raised:
        draw(*arguments, roller=Seeded(1))
    return raised.value.reason


def test_2d6_is_a_bell():
    bell = table("2d6\n2 Low\n3-6 Under\n7 Middle\n8-12 Over")
    assert every_result(bell, 36) == {"Low": 1, "Under": 14, "Middle": 6, "Over": 15}


def test_d66_is_tens_and_units():
    assert every_result(table("d66\n11-21 A\n22-66 B"), 36) == {"A": 7, "B": 29}


def test_the_rows_that_are_left_keep_their_proportions():
    bell = replace(table("2d6\n2 Low\n3-6 Under\n7 Middle\n8-12 Over"), taken=frozenset({1, 3}))
    assert every_result(bell, 7) == {"Low": 1, "Middle": 6}


def test_a_table_runs_out():
    assert refusal(replace(table("A\nB"), taken=frozenset({0, 1}))) == "draw_exhausted"


@pytest.mark.parametrize(
    ("row", "faces", "result"),
    [
        ("2d6 wolves", [3, 4], "7 wolves"),
        ("1d4+1 days, then 2d6x10 coins.", [2, 1, 2], "3 days, then 30 coins."),
        ("{d6} rats and {dés : 1d8 + 2} bats", [5, 1], "5 rats and 3 bats"),
        ("[[/r 1d6]] arrows, [[2d4]] bolts", [6, 1, 1], "6 arrows, 2 bolts"),
        ("A d8 sword, in [[Room 1d6]], {check: 2d6}", [], None),
        ("9999d6 stars, room B1d6", [], None),
    ],
)
def test_a_row_rolls_its_dice(row, faces, result):
    assert draw(only(row), roller=Scripted([1, *faces])).text == (result or row)


def test_a_row_draws_on_other_tables_and_one_without_repeats_gives_two_rows():
    names = replace(table("Ada\nBen", "names"), taken=frozenset())
    pair = only("{draw: names} and {tirage : names}")
    result = draw(pair, lambda name, origin: names, roller=Scripted([1, 1, 1]))
    assert result.text == "Ada and Ben"
    assert result.picks == (("t", 0), ("names", 0), ("names", 1))


def chain(length):
    def find(name, origin):
        return only(f"{{draw: {int(name) + 1}}}" if int(name) < length else "end", name)

    return only("{draw: 1}"), find


def test_draws_go_ten_deep_and_no_further():
    assert draw(*chain(10), roller=Seeded(1)).text == "end"
    assert refusal(*chain(11)) == "draw_too_deep"


def test_a_draw_holds_a_hundred_others_and_no_more():
    def find(name, origin):
        return only("x", name)

    assert draw(only("{draw: a}" * 100), find, roller=Seeded(1)).text == "x" * 100
    assert refusal(only("{draw: a}" * 101), find) == "draw_too_many_draws"


def test_other_limits_and_unknown_tables_are_refused():
    assert refusal(only("1d6 " * 201)) == "draw_too_many_rolls"
    assert refusal(only("x" * 20_001)) == "draw_result_too_long"
    assert refusal(only("{draw: nowhere}")) == "draw_unknown_table"


def test_any_row_gives_a_result_or_the_rules_own_error():
    pieces = ["{", "}", "draw:", "t", "1d6", "d", "[[", "]]", "!", "x", "0", "(", " ", "+", "9999"]
    roller, results = Seeded(7), 0
    for _ in range(1500):
        row = only("".join(pieces[roller.face(len(pieces)) - 1] for _ in range(8)))
        with suppress(RuleError):
            results += bool(draw(row, lambda name, origin: origin, roller=roller).picks)
    assert results > 1000


@pytest.mark.parametrize(
    "text",
    [
        "Wolves\nBears | cubs\n[[Lair|A lair]]",
        "Rumours (2d6)\n2–4 Wolves, which\nhowl\n5-9 Nothing\n10+ A fair",
        "d66\tWho\tWhere\n11-36\tAda\tMill\n41-66\tBen\tWell",
        "01-50 Rain\n51-00 Sun",
        "Weather (2d4)\nA\nB\nC\nD\nE\nF\nG",
        "Name;Weight\nAda;3\nBen;1",
        "75% Nothing\n25% Wolves",
        "2d6\n6- Miss\n7-9 Graze\n10+ Hit",
        "| d4 | What |\n|---|---|\n| 1-3 | A |\n| 4 | B |",
    ],
)
def test_a_table_written_as_markdown_keeps_its_rows_and_chances(text):
    written = as_markdown(text)
    assert "| ---" in written or "|---" in written
    assert [(r.text, r.chance) for r in read(written)] == [(r.text, r.chance) for r in read(text)]
