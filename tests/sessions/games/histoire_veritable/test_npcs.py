from rules import histoire_veritable as hv


def test_a_name_is_enough_and_the_character_stays_hidden(gm, alice):
    gm.do("npc", label="The mole")
    (mole,) = gm.board.at_hand
    assert (mole.sheet.pv, set(mole.sheet.characteristics.values())) == (3, {3})
    assert (alice.board.at_hand, alice.log) == ([], [])


def test_several_armed_guards_are_made_at_once(gm, alice):
    gear = {"weapons": "handgun", "armour": "bulletproof_vest"}
    gm.do("npc", label="Guard", count=2, calibre="seasoned", fighting=5, END=6, shown=True, **gear)
    assert [c.name for c in alice.board.at_hand] == ["Guard 1", "Guard 2"]
    sheet = gm.board.at_hand[0].sheet
    scores = hv.sheet_skills(sheet)
    assert (sheet.pv, scores["weapons"], scores["unarmed"]) == (5, 5, 5)
    assert (sheet.weapons, sheet.armour) == ({"handgun": True}, "bulletproof_vest")


def test_the_form_starts_ordinary_with_fighting_skills_of_two(gm):
    form = gm.get("act", "npc").context["form"]
    assert (form["calibre"].value(), form["fighting"].value()) == ("ordinary", 2)


def test_reinforcements_are_numbered_on(gm):
    for label, count in [("Guard", 2), ("Guard", 2), ("Dog", 1), ("Dog", 1)]:
        gm.do("npc", label=label, count=count)
    names = [character.name for character in gm.board.at_hand]
    assert names == ["Guard 1", "Guard 2", "Guard 3", "Guard 4", "Dog", "Dog 2"]
