"""Two Fukai characters with no talent and no item, so that no bonus adds itself.

Asbel, Alice's (Attack): AGI d8, DEX d6, ESP d4, INS d6, INT d4, VIG d8; 20 PV, 8 PE, 100 coins.
Kushana, Bob's (Technique): AGI d4, DEX d8, ESP d6, INS d6, INT d8, VIG d4; 8 PV, 12 PE, 100 coins.
"""

from dataclasses import replace

import pytest

from rules import fukai
from tests.factories import make_character

FIGHTER = {"AGI": 8, "DEX": 6, "ESP": 4, "INS": 6, "INT": 4, "VIG": 8}
TINKER = {"AGI": 4, "DEX": 8, "ESP": 6, "INS": 6, "INT": 8, "VIG": 4}


@pytest.fixture
def hero():
    """`hero(alice, "Name", pv=3)`: a sheet like Asbel's, with any of its fields replaced."""

    def make(person, name="Asbel", /, **fields):
        sheet = replace(fukai.create(FIGHTER, "attack"), **fields)
        return make_character(person.board.seat, name, sheet)

    return make


@pytest.fixture
def asbel(alice, hero):
    return hero(alice)


@pytest.fixture
def kushana(bob):
    return make_character(bob.board.seat, "Kushana", fukai.create(TINKER, "technique"))


@pytest.fixture
def ohmu(gm):
    """A hidden non-player character: d8 everywhere, 16 PV, 16 PE."""
    return make_character(gm.board.seat, "Ohmu", fukai.non_player(8), npc=True, hidden=True)
