import re
from random import Random

import pytest

from sessions.passages.cutting import cut
from sessions.passages.matching import identified
from sessions.passages.putting_back import own_source, put_back
from tests.sessions.passages.sources import Writer
from tests.sessions.passages.test_cutting import NOISE


def first_saved(source):
    return identified(source, cut(source), "", ())


def origins(before, after):
    """For each passage of the new source, its rank in the old one, or None."""
    old = first_saved(before)
    ranks = {passage.id: rank for rank, passage in enumerate(old)}
    return [ranks.get(passage.id) for passage in identified(after, cut(after), before, old)]


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ("||one|| and ||two||", "New. ||two||, ||three||, ||one||", [1, None, 0]),
        ("He is ||the traitr||.", "He is ||the traitor||.", [0]),
        ("He is ||the traitor||.", "He is ||her long-lost son||.", [None]),
        ("He is ||the traitor||.", "> [!gm]\n> the traitor", [0]),
        ("Ann: ||guilty||", "Bob: ||guilty||\nAnn: ||guilty||", [None, 0]),
        ("Ann: ||guilty||\nBob: ||guilty||", "Bob: ||guilty||", [1]),
        ("Ann: ||guilty||\nBob: ||guilty||", "Bob: ||guilty||\nAnn: ||guilty||", [1, 0]),
        ("Ann: ||guilty||", "Bob: ||guilty||\nEve: ||guilty||", [None, None]),
        ("Ann: ||guilty||\nBob: ||innocent||", "Ann: ||innocent||\nBob: ||guilty||", [1, 0]),
        ("A ||The killer is Bob|| B\n\nC", "A B\n\nC ||The victim is Bob||", [None]),
        (
            "||She hid the key in the well|| ||at dusk||",
            "||She hid the key in the well at dusk||",
            [None],
        ),
        ("> [!gm] {INT 5}\n> Old", "> [!gm] {Perception 12}\n> Old", [0]),
        ("> [!gm]\n> Old", "> [!gm]\n> Old ||and a much longer secret within||", [0, None]),
    ],
)
def test_which_passage_is_which(before, after, expected):
    assert origins(before, after) == expected


def test_editing_around_passages_changes_no_id():
    for seed in range(150):
        random = Random(seed)
        source, _ = Writer(random).source()
        edited = re.sub(r"open\d+", lambda word, r=random: r.choice([word[0], "a b"]), source)
        edited = f"||a newcomer||\n\n{edited}\n\nMore."
        assert origins(source, edited) == [None, *range(len(cut(source)))], source


def secrets(source, passages):
    return {p.id: source[p.start : p.end] for p in passages if not p.author}


def test_a_players_words_change_and_every_secret_stays_in_its_place():
    for seed in range(150):
        source, _ = Writer(Random(seed)).source()
        passages = first_saved(source)
        edited = re.sub(r"open(\d*[05])\b", r"mine\1", own_source(source, passages, "alice"))
        whole, after = put_back(source, passages, "alice", edited)
        assert whole == re.sub(r"open(\d*[05])\b", r"mine\1", source)
        assert [one.id for one in after] == [one.id for one in passages]


def test_whatever_a_player_types_they_neither_see_nor_destroy_a_secret():
    for seed in range(400):
        random = Random(seed)
        source = Writer(random).source()[0] + random.choice(["", "", " ||hush to the end"])
        passages = first_saved(source)
        edited = own_source(source, passages, "alice")
        for _ in range(random.randint(1, 4)):
            start = random.randint(0, len(edited))
            end = start + random.choice([0, 0, 5, 500])
            edited = edited[:start] + random.choice(NOISE) + edited[end:]
        if (saved := put_back(source, passages, "alice", edited)) is None:
            assert any(passage.unclosed for passage in cut(edited)), edited
            continue
        assert secrets(*saved) == secrets(source, passages)
        assert "hush" not in own_source(*saved, "alice")
        assert re.findall(r"\w", own_source(*saved, "alice")) == re.findall(r"\w", edited)
