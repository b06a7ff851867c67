import random

import pytest

from sessions.features.notebook.editor.comparing import compare
from sessions.features.notebook.editor.differences import applied, edits
from sessions.features.notebook.editor.merging import Clash, Merged, merge

BASE = "The mill is red.\n\nIts wheel turns at night.\n\n- flour\n- salt"


def test_changes_to_different_words_of_one_line_are_both_kept():
    mine, theirs = BASE.replace("wheel", "sail"), BASE.replace("night", "dawn")
    both = BASE.replace("wheel", "sail").replace("night", "dawn")
    assert merge(BASE, mine=mine, theirs=theirs) == Merged(both)


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_two_people_may_both_add_lines_at_the_end(gap):
    merged = merge(BASE, mine=f"{BASE}{gap}- oil", theirs=f"{BASE}{gap}- wine")
    assert not merged.clashes
    assert merged.text.split() == f"{BASE} - wine - oil".split()
    assert "- wine\n" in merged.text


def test_the_same_change_made_twice_is_made_once():
    theirs = BASE.replace("red", "blue")
    mine = theirs.replace("salt", "rye")
    assert merge(BASE, mine=mine, theirs=theirs) == Merged(mine)


def test_where_both_changed_the_same_words_both_lines_are_kept():
    merged = merge(BASE, mine=BASE.replace("red", "blue"), theirs=BASE.replace("red", "green"))
    assert merged.clashes == (Clash(theirs="The mill is green.", mine="The mill is blue."),)
    assert merged.text == "The mill is green.\n" + BASE.replace("red", "blue")


def test_a_line_that_one_deleted_and_the_other_changed_is_kept():
    theirs = BASE.replace("Its wheel turns at night.\n\n", "")
    merged = merge(BASE, mine=BASE.replace("night", "noon"), theirs=theirs)
    assert merged.clashes == (Clash(theirs="", mine="Its wheel turns at noon."),)
    assert merged.text == BASE.replace("night", "noon")


def rewritten(chance, text, stem):
    for number in range(chance.randint(1, 4)):
        words = text.split(" ")
        at = chance.randint(0, len(words))
        words[at : at + chance.choice([0, 0, 1, 5])] = chance.choice(
            [[], [f"{stem}{number}"], [f"\n{stem}{number}\n"], [f"{stem}{number}.\n\n"]]
        )
        text = " ".join(words)
    return text


def test_no_word_that_either_wrote_or_both_kept_is_ever_lost():
    chance = random.Random(16)
    for _ in range(500):
        base = " ".join(f"w{n}{chance.choice(['', '', '.', chr(10)])}" for n in range(20))
        mine, theirs = rewritten(chance, base, "m"), rewritten(chance, base, "t")
        assert applied(base, edits(base, mine)) == mine
        old, m, t, got = (
            set(text.replace(".", " ").split())
            for text in (base, mine, theirs, merge(base, mine=mine, theirs=theirs).text)
        )
        assert (m - old) | (t - old) | (m & t) <= got <= m | t, (base, mine, theirs)


def test_texts_too_repetitive_to_match_still_give_exact_changes():
    old, new = "a b\n" * 25_000, "c\n" + "b a\n" * 24_000
    assert applied(old, edits(old, new)) == new


def test_a_comparison_marks_words_and_skips_what_is_far_from_them():
    filler = "Nothing happens here. " * 50
    stretches = compare(f"{filler}A red door.", f"{filler}A blue door.")
    assert [s.fate for s in stretches] == ["skipped", "kept", "removed", "added", "kept"]
    assert [s.text for s in stretches[2:]] == ["red ", "blue ", "door."]
    assert compare(filler, filler) == []
