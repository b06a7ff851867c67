from django.utils import translation

from rules import fukai
from sessions.frame.screens.log import render_entry
from tests.factories import make_character


@translation.override("en")
def test_a_remembered_entry_gives_each_reader_only_what_they_know(gm, alice):
    hero = make_character(alice.board.seat, "Tess", fukai.non_player(6))
    secret = {"difficulty": 23, "keep_secret": True}
    gm.do("check", dice=[3, 4], character=hero, first="AGI", second="DEX", **secret)
    assert "difficulty 23" in render_entry(gm.log[0], gm.campaign)
    shown = render_entry(alice.log[0], alice.campaign)
    assert "difficulty 23" not in shown
    assert "Secret difficulty" in shown
    with translation.override("fr"):
        assert "Secret difficulty" not in render_entry(alice.log[0], alice.campaign)
