"""Like entries fold together, on a page that has run no script."""

import re

import pytest

from rules import fukai
from tests.factories import make_character
from tests.sessions.features.history.playing import check

ROW = re.compile(r'<details class="fold".*?</summary>|<article id="entry-[^>]*>', re.DOTALL)
SUCCESS, FAILURE, CRITICAL, FUMBLE = (5, 4), (2, 3), (6, 6), (1, 1)


@pytest.fixture
def party(bob):
    names = ("Ada", "Ben", "Cyd", "Dov", "Eli")
    return [make_character(bob.board.seat, name, fukai.non_player(6)) for name in names]


def roll(person, characters, *throws, **fields):
    for character, dice in zip(characters, throws, strict=False):
        check(person, *dice, character=character, **fields)


def rolls_on(person):
    """From the top: each fold's line, and whether each check is "shown" or "folded"."""
    rows = []
    for row in ROW.findall(person.get("table").text):
        if row.startswith("<details"):
            rows.append(" ".join(re.sub("<[^>]*>", "", row).split()))
        elif "fukai.check" in row:
            rows.append("folded" if ' folded"' in row else "shown")
    return [row for row in rows if "×" not in row or "Check" in row]


def test_a_run_folds_under_a_line_that_sums_it_up_and_the_latest_stays(bob, alice, party):
    roll(bob, party, SUCCESS, FAILURE, SUCCESS, FAILURE)
    line = "3× Check Ada (success), Ben (failure), Cyd (success)"
    assert rolls_on(alice) == ["shown", line, "folded", "folded", "folded"]


def test_a_status_given_to_the_whole_party_folds_but_notes_never_do(gm, alice, party):
    gm.do("affect", characters=party, what="status", status="poisoned", difficulty=9)
    for words in ("One", "Two", "Three", "Four"):
        gm.do("note", text=words)
    page = alice.get("table").text
    assert re.findall(r'fold-words"><b>(.*?)</b> (.*?)<', page)[0] == (
        "Status",
        "Ada, Ben, Cyd, Dov, Eli",
    )


def test_two_entries_are_not_worth_a_fold(bob, alice, party):
    roll(bob, party, SUCCESS, FAILURE)
    bob.do("note", text="Well")
    assert rolls_on(alice) == ["shown", "shown"]


def test_a_critical_and_a_fumble_stay_in_view(bob, alice, party):
    roll(bob, party, SUCCESS, CRITICAL, FAILURE, FUMBLE, SUCCESS)
    line = "2× Check Ada (success), Cyd (failure)"
    assert rolls_on(alice) == ["shown", "shown", line, "folded", "shown", "folded"]


def test_my_own_latest_result_stays_even_if_the_gm_rolled_it(gm, alice, tess, party):
    roll(gm, [tess, tess, *party], SUCCESS, FAILURE, SUCCESS, SUCCESS)
    line = "2× Check Tess (success), Ada (success)"
    assert rolls_on(alice) == ["shown", line, "folded", "shown", "folded"]


def test_a_hidden_entry_neither_cuts_a_run_nor_counts_in_it(gm, bob, alice, party, stranger):
    roll(bob, party[:2], SUCCESS, SUCCESS)
    roll(gm, [stranger], CRITICAL, visibility="hidden")
    roll(bob, party[2:], SUCCESS)
    assert rolls_on(alice) == ["shown", "2× Check Ada (success), Ben (success)", "folded", "folded"]


def test_a_folded_entry_keeps_its_tools(gm, bob, party):
    roll(bob, party, SUCCESS, SUCCESS, SUCCESS)
    oldest = gm.log[2].id
    entry = gm.get("table").text.partition(f'id="entry-{oldest}"')[2].partition("</article>")[0]
    assert ' folded"' in entry
    assert f"undo/?event={oldest}" in entry
    assert gm.url("star", oldest) in entry
