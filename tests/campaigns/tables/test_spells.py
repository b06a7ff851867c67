from tests.campaigns.tables.pages import confirm, faults, in_play, upload


def test_a_spell_is_read_with_its_die_and_its_length_as_people_write_them(gm):
    rows = "Sort;Coût;Soin;Durée\nZa;4;d8;combat\nZb;4;1D6;journée\nZc;4;10;permanent"
    confirm(gm, upload(gm, "spells", rows))
    spells = list(in_play(gm).spells.values())[-3:]
    assert [(one.healing, one.until) for one in spells] == [
        (8, "fight"),
        (6, "morning"),
        (10, "ended"),
    ]
    assert len(faults(upload(gm, "spells", "Sort;Coût;Soin\nZd;4;2d6"))) == 1
