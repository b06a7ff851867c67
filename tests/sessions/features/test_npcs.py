"""How the non-player form names what it brings in, which each game chooses."""

import pytest


@pytest.mark.parametrize(
    ("game", "names"),
    [
        ("fukai", ["Dog", "Dog", "Dog 1", "Dog 2"]),
        ("histoire_veritable", ["Dog", "Dog 2", "Dog 3", "Dog 4"]),
        ("reves", ["Dog", "Dog", "Dog 1", "Dog 2"]),
    ],
)
def test_one_then_its_namesake_then_a_pair(gm, names):
    for count in (1, 1, 2):
        gm.do("npc", label="Dog", count=count)
    assert [character.name for character in gm.board.cast] == names
