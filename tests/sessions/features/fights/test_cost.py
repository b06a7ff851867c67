"""What a change sends and draws does not grow with the number of fighters."""

import pytest

from sessions.frame.screens.drawing import Drawing
from tests.sessions.features.fights.tracking import entry, play_turns, set_pv, watching


@pytest.fixture
def crowd(gm, fight, npc, enter):
    for number in range(12):
        enter(npc(f"Bystander {number}"), 2)
    play_turns(gm, 1)


def sent(screen):
    """Of the tracker."""
    return "".join(one for one in screen.update()["panels"] if 'id="panel-fight' in one[:30])


@pytest.mark.usefixtures("crowd")
class TestInACrowd:
    def test_a_turn_draws_no_fighter_again(self, gm, alice, monkeypatch):
        screens, drawn, draw = [watching(gm), watching(alice)], set(), Drawing._draw

        def note(self, board, panel, subject):
            drawn.add(panel.name)
            return draw(self, board, panel, subject)

        monkeypatch.setattr(Drawing, "_draw", note)
        gm.do("next-turn")
        for html in map(sent, screens):
            assert (html.count("aria-current"), "Bystander" in html) == (1, False)
        assert {name for name in drawn if name.startswith("fight")} == {
            "fight-turn",
            "fighter-mark",
        }

    def test_a_fall_or_an_effect_sends_one_line(self, gm, alice, guard):
        screens = [watching(gm), watching(alice)]
        for change in (
            lambda: set_pv(gm, guard, 0),
            lambda: gm.do("add-timed-effect", character=guard, label="Dazed", rounds=1),
            lambda: gm.do("undo", event=entry(gm, "fight-effect").id),
        ):
            change()
            assert [sent(screen).count("tracker-name") for screen in screens] == [1, 1]
