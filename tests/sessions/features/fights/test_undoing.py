from pathlib import Path

import pytest

from sessions.features.archive.importing import import_campaign
from sessions.frame.requests.state import Request
from tests.cast import Person
from tests.factories import UserFactory
from tests.sessions.features.fights.tracking import (
    entry,
    order,
    panel,
    play_turns,
    turn,
    undo_with_dependents,
)

RELEASED = Path(__file__).parents[3] / "formats" / "v1" / "fukai.zip"


@pytest.mark.parametrize(
    ("undone", "left"), [("Soldier 1", "Soldier 2"), ("Soldier 2", "Soldier 1")]
)
def test_one_soldiers_initiative_is_undone_alone(gm, ann, npc, undone, left):
    gm.do("ask-initiative", characters=[ann], others=[npc("Soldier 1"), npc("Soldier 2")])
    gm.do("undo", event=entry(gm, "fukai.initiative", undone).id)
    assert order(gm) == [left]
    assert len(gm.board.all(Request)) == 1


def test_undoing_the_request_leaves_the_soldiers(gm, ann, guard):
    gm.do("ask-initiative", characters=[ann], others=[guard])
    gm.do("undo", event=entry(gm, "asked").id)
    assert (order(gm), gm.board.all(Request)) == (["Guard"], [])


def test_undoing_the_start_takes_back_the_whole_fight(gm, fight):
    play_turns(gm, 2)
    undo_with_dependents(gm, entry(gm, "fight-begun"))
    assert panel(gm) is None


def test_the_round_goes_on_once_the_acting_fighters_initiative_is_undone(gm, alice, fight):
    play_turns(gm, 2)
    gm.do("undo", event=entry(gm, "fukai.initiative", "Guard").id)
    assert turn(alice) == (1, None, "Bo")
    assert play_turns(gm, 2) == ["1 Bo", "2 Ann"]


def test_a_players_initiative_starts_no_fight_and_the_end_can_be_undone(gm, alice, fight):
    play_turns(gm, 2)
    gm.do("end-fight")
    alice.do("initiative", dice=[2, 3])
    assert panel(gm) is None
    assert alice.log[0].facts.throw.result.total == 5
    gm.do("undo", event=entry(gm, "fight-ended").id)
    assert (order(alice), turn(alice)) == (["Ann", "Guard", "Bo"], (1, "Guard", "Bo"))


def test_undoing_the_end_takes_back_the_next_fight(gm, fight, enter, guard):
    gm.do("end-fight")
    enter(guard, 3)
    assert undo_with_dependents(gm, entry(gm, "fight-ended")) == ["fight-begun", "fukai.initiative"]
    assert order(gm) == ["Ann", "Guard", "Bo"]


def test_a_released_fight_goes_on_and_steps_back(db):
    with RELEASED.open("rb") as file:
        gm = Person(import_campaign(user=UserFactory(), file=file))
    ended = gm.campaign.events.get(kind="fukai.fight-ended")
    gm.do("undo", event=ended)
    first, second, third, fourth = order(gm)
    assert turn(gm) == (1, second, third)
    assert play_turns(gm, 3) == [f"1 {third}", f"1 {fourth}", f"2 {first}"]
    for _ in range(4):
        gm.do("undo-turn")
    assert turn(gm) == (1, first, second)
