from rules import fukai
from tests.sessions.games.fukai.sheet.browsing import undo


def test_a_name_is_enough_and_it_stays_hidden(gm, alice):
    gm.do("npc", label="Kurotowa")
    [npc] = gm.board.at_hand
    assert (npc.name, npc.sheet.pv, set(npc.sheet.attributes.values())) == ("Kurotowa", 12, {6})
    assert (alice.board.at_hand, alice.log) == ([], [])


def test_several_are_numbered_after_those_already_there_and_undone_together(gm):
    for _ in range(2):
        gm.do("npc", label="Soldier", count=2)
    assert [npc.name[-1] for npc in gm.board.at_hand] == ["1", "2", "3", "4"]
    undo(gm)
    assert [npc.name for npc in gm.board.at_hand] == ["Soldier 1", "Soldier 2"]


def test_every_detail_can_be_given(gm, alice):
    gm.do("npc", label="x" * 100, count=2, die=8, VIG=12, pe=0, armour=3, weapon="knife", shown=1)
    npc = alice.board.at_hand[0]
    assert (len(npc.name), npc.sheet.pv, npc.sheet.pe) == (100, 24, 0)
    assert (npc.sheet.attributes["AGI"], fukai.armour_of(npc.sheet)) == (8, 3)
    assert fukai.weapon_of(npc.sheet, "knife").damage == "DEX"
