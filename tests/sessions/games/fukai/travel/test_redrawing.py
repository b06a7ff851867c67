"""Which of Fukai's panels a change has drawn again, whether or not anything is then sent."""

import pytest

from sessions.frame.screens.drawing import Drawing

WATCHED = {"morning", "levels", "bag", "journey", "journey-whole", "tools", "requests", "diary"}


@pytest.fixture
def redrawn(monkeypatch):
    """`redrawn(screens, change)`: the panel and the subject of each fragment drawn for it."""

    def watch(screens, change):
        drawn, draw = [], Drawing._draw

        def noting(drawing, board, panel, subject):
            drawn.append((panel.name, subject))
            return draw(drawing, board, panel, subject)

        for screen in screens:
            screen.receive()
        change()
        with monkeypatch.context() as patch:
            patch.setattr(Drawing, "_draw", noting)
            for screen in screens:
                screen.receive()
        return drawn

    return watch


@pytest.mark.parametrize("fumble", [False, True])
def test_a_wound_or_a_fumble_draws_cards_and_no_panel_of_the_road(road, redrawn, fumble):
    road.gm.do("open-session")
    road.set_out()
    road.gm.do("begin-day")

    def change():
        if fumble:
            road.alice.do("check", common="climb", dice=[1, 1])
        else:
            road.gm.do("affect", characters=[road.asbel], what="harm", pv=1)

    screens = [road.gm.screen(), road.alice.screen(), road.bob.screen("journey")]
    names = {name for name, _subject in redrawn(screens, change)}
    assert "card" in names
    assert not names & {*WATCHED, "diary-page"}


def test_a_step_draws_its_own_page_of_the_diary(road, redrawn):
    road.set_out()
    road.day()
    road.morning()
    drawn = redrawn([road.alice.screen("journey")], lambda: road.roll(road.kushana, [4, 5]))
    assert [subject for name, subject in drawn if name == "diary-page"] == [f"{road.trip.id}.2"]


def test_an_undo_rewrites_the_page_on_a_live_screen(road):
    road.set_out()
    road.day(camp=None)
    screen = road.alice.screen("journey")
    assert "brings everyone through" in "".join(screen.update()["panels"])
    road.gm.do("undo-travel-step")
    (page,) = (html for html in screen.update()["panels"] if "diary-page" in html)
    assert "holds the course" in page
    assert "brings everyone through" not in page
