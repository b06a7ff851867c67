import re
from random import Random

import pytest

from campaigns import limits
from sessions.passages.cutting import cut
from sessions.passages.removing import as_known, readable
from tests.sessions.passages.sources import Writer, open_text

NOISE = [
    "||",
    "%%",
    "<!--",
    "-->",
    "> [!gm]",
    "[!mj]",
    "> ",
    "|",
    "%",
    "\n",
    "\n\n",
    " ",
    "- ",
    "a",
]


@pytest.mark.parametrize(
    ("source", "left"),
    [
        ("She limps ||since the fall||.", "She limps."),
        ("One ||two\n\nthree|| four", "One four"),
        ("Here. ||Hush||. There.", "Here. There."),
        ("Salt, ||poison||, pepper", "Salt, pepper"),
        ("Open ||and never closed\n\n# Rest", "Open"),
        ("Open %%and never closed\n\nRest", "Open"),
        ("Open <!-- and never closed\n\nRest", "Open"),
        ("A ||one|| B ||two and the rest", "A B"),
        ("A ||forgot to close B ||two|| C", "A"),
        ("A ||one||||two|| B", "A B"),
        ("|a|||hush|||b|", "|a||b|"),
        ("A %%one ||two%% three|| B", "A"),
        ("A `||hush||` B", "A B"),
        ("```\n%%hush%%\ncode\n```", "```\ncode\n```"),
        ("a --> b, 5 % and | too", "a --> b, 5 % and | too"),
        ("A\n> [!secret]\n> hush\nstill hush\n\nB", "A\n\nB"),
        ("> [!secret] Hush\n# Heading", "# Heading"),
        ("- A\n  > [!gm]\n  > hush\n- B", "- A\n- B"),
        ("- A\n- > [!gm] hush\n- B", "- A\n- B"),
        (">[!Mj|wide]- Hush\n>hush\n\nB", "B"),
        ("A [!secret] hush\nhush\n\nB", "A\n\nB"),
        ("| a | > [!gm] hush |\n| b | c |", "| a |\n| b | c |"),
        ("> [!gm]\n> ||hush\n\nhush|| \n\nB", "B"),
        ("%%\n> [!gm]\n> hush\n%%\n\nB", "B"),
        ("> [!note]\n> A", "> [!note]\n> A"),
        ("| ||a|| | ||b|| |\n| - | - |\n| c | d |", "| | |\n| - | - |\n| c | d |"),
        ("A ||forgot. B (||hush||) C", "A"),
        ("A ||forgot. L’||hush|| C", "A"),
        ("A ||forgot. **||hush||** C", "A"),
        ("A ||forgot. || hush || C", "A"),
        ("A %%forgot.\n\n%%\nhush\n%%\n\nC\n\n%%\nhush\n%%", "A"),
        ("A ||forgot. B ||hush|| C || hush || D", "A"),
        ("A %% hush %% B\n\nC %% the rest", "A B\n\nC"),
        ("%%\nhush\n%%\n\nA\n\n%% the rest", "A"),
        ("A <!— hush —> B <!– hush --> C", "A B C"),
        ("A <!-- hush —> hush --> B", "A B"),
        ("| a | b \\|\\|hush\\|\\| |\n| - | - |", "| a | b |\n| - | - |"),
        ("A \\|\\| B", "A \\|\\| B"),
        ("> [\xa0!secret]\n> hush\n\nB", "B"),
        ("> [!gm-only] Hush\n> hush\n\nB", "B"),
        ("> \\[!secret\\]\n> hush\n>\n> hush\n\nB", "B"),
        ("> **[!secret]** Hush\n> hush\n\nB", "B"),
        ("> [!gmail]\n> A", "> [!gmail]\n> A"),
        ("> [!secret]\n> hush\n    - hush\n> hush\n\nB", "B"),
        ("> [!secret]\n> hush\n\xa0\n> hush\n\nB", "B"),
        ("1. A\n2. ||hush||\n3. B\n\nC\n\n7. D", "1. A\n2. B\n\nC\n\n7. D"),
        ("1. %%hush%%\n2. A\n   1. a\n   2. b\n3. B", "1. A\n   1. a\n   2. b\n2. B"),
    ],
)
def test_what_is_left_of_a_source(source, left):
    assert open_text(source) == left


@pytest.mark.parametrize(
    ("row", "left"),
    [
        ("| x || z |", "| x || z |\n"),
        ("||y|z|", "||y|z|\n"),
        ("|x|||", "|x|||\n"),
        ("||||", "||||\n"),
        ("|x||z|\n|p||q|", "|x||z|\n|p||q|\n"),
        ("| x | ||hush|| | z |", "| x | | z |\n"),
        ("||hush||", ""),
    ],
)
def test_an_empty_cell_is_no_mark(row, left):
    head = "|a|b|c|\n|-|:-:|--|\n"
    assert open_text(f"{head}{row}\n\nB (||hush||) C") == f"{head}{left}\nB C"


def test_what_is_left_is_the_source_that_never_had_a_secret():
    for seed in range(400):
        source, innocent = Writer(Random(seed)).source()
        assert open_text(source) == innocent, source


def test_a_reader_gets_the_words_of_their_passages_and_of_no_other():
    for seed in range(150):
        random = Random(seed)
        source, _ = Writer(random).source()
        passages = cut(source)
        granted = {one.id for one in passages if random.random() < 0.6}
        text, known = as_known(source, passages, readable(passages, granted, "alice"))
        for word in re.finditer(r"(open|hush)\d+", source):
            around = {one.id for one in passages if one.start <= word.start() < one.end}
            assert (word[0] in re.findall(r"\w+", text)) == (around <= granted), source
        assert [(p.start, p.end) for p in cut(text)] == [(p.start, p.end) for p in known], source


def test_any_heap_of_marks_is_cut_into_passages_that_nest():
    for seed in range(1500):
        source = "".join(Random(seed).choices(NOISE, k=14))
        passages = {one.id: one for one in cut(source)}
        for one in passages.values():
            assert 0 <= one.start < one.inner_start <= one.inner_end <= one.end <= len(source)
            if parent := passages.get(one.parent):
                assert parent.inner_start <= one.start < one.end <= parent.inner_end, source
        assert "[!" not in open_text(source)


def test_the_terms_of_a_callout_reach_no_reader():
    source = "> [!secret] The seal {Perception 12}\n> It is forged."
    (passage,) = cut(source)
    assert (passage.title, passage.terms) == ("The seal", "Perception 12")
    text, (known,) = as_known(source, [passage], [passage])
    assert (text, known.terms) == ("> [!secret] The seal\n> It is forged.", "")


def test_past_the_limit_on_passages_the_rest_is_hidden():
    assert open_text("A " + "||b|| " * (limits.PASSAGES + 5) + "C") == "A"
