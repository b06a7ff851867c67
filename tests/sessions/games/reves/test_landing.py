"""The log says what landed, and an undo never loses what landed after it."""

import pytest

from campaigns.refusals import Refusal
from sessions.games.reves.scene import scene_of
from tests.sessions.games.reves.cast import answer


def hidden_shot(gm, shooter, target):
    gm.do("shoot", character=shooter, opponent=target, visibility="hidden", dice=[1, 1])
    return gm.log[0].id


def warnings(gm, event):
    return gm.get("act", "reveal", event=event).context["form"].warnings()


def told(person, event):
    return next(entry.facts for entry in person.log if entry.id == event)


def test_a_hidden_shot_revealed_after_a_healing_does_not_fell(gm, bob, ana, ben):
    gm.do("harm", characters=[ben], levels=2, unprotected=True)
    shot = hidden_shot(gm, ana, ben)
    assert warnings(gm, shot) == []
    gm.do("heal", characters=[ben], levels=2)
    assert "as it is now: Good → Average" in warnings(gm, shot)[0]
    gm.do("reveal", event=shot)
    assert (bob.sheet(ben).health, told(bob, shot).highlight()) == ("average", "")


def test_a_hidden_shot_revealed_after_a_wound_does_fell(gm, bob, ana, ben):
    shot = hidden_shot(gm, ana, ben)
    gm.do("harm", characters=[ben], levels=2, unprotected=True)
    gm.do("reveal", event=shot)
    assert told(bob, shot).highlight() == "Ana puts Ben out of action."


def test_a_shot_fells_nobody_while_it_waits(gm, ana, rex):
    shot = hidden_shot(gm, ana, rex)
    assert told(gm, shot).highlight() == ""
    gm.do("reveal", event=shot, how="apply")
    assert told(gm, shot).highlight() == "Ana puts Rex out of action."
    gm.do("undo", event=gm.log[0].id)
    assert (told(gm, shot).highlight(), warnings(gm, shot)) == ("", [])


def test_a_hidden_shot_meets_the_protection_of_the_day_that_it_lands(gm, bob, ana, ben):
    shot = hidden_shot(gm, ana, ben)
    gm.do("add-advantage", character=ben, kind="heavy_protection", label="Plate")
    assert warnings(gm, shot)
    gm.do("reveal", event=shot)
    assert told(bob, shot).blow.words() == ["Pistol", "no damage", "protection stops 2"]


def test_a_hidden_shot_at_a_deleted_target_lands_on_nobody(gm, ana, ben):
    shot = hidden_shot(gm, ana, ben)
    gm.do("delete-character", character=ben)
    assert warnings(gm, shot) == ["Ben has been deleted since: nothing will land on that sheet."]
    gm.do("reveal", event=shot)
    assert told(gm, shot).blow.words() == ["Pistol", "no damage: the sheet was deleted"]


def test_players_read_their_own_wounds_but_not_a_non_players(gm, alice, ana, rex):
    alice.do("strike", opponent=rex, bare_hands=True)
    answer(gm, rex, [1, 1, 6, 6])
    assert alice.log[0].facts.blow.words() == ["Bare hands", "1 level of damage before protection"]
    gm.do("strike", character=rex, opponent=ana, at_once=True, dice=[1, 1, 6, 6])
    assert alice.log[0].facts.blow.words() == ["2 levels of damage"]


def test_damage_is_logged_as_it_landed_on_each(gm, alice, ana, ben):
    gm.do("harm", characters=[ana, ben], levels=1)
    assert alice.log[0].facts.lines() == [
        ("Ana", ["1 level of damage"]),
        ("Ben", ["no damage", "protection stops 1"]),
    ]
    gm.do("harm", characters=[ana], levels=9)
    gm.do("harm", characters=[ana], levels=9)
    assert [entry.facts.lines()[0][1] for entry in alice.log[:2]] == [
        ["already out of action"],
        ["2 levels of damage"],
    ]


def test_healing_is_logged_as_it_landed_on_each(gm, alice, ana, ben):
    gm.do("harm", characters=[ana], levels=1)
    gm.do("heal", characters=[ana, ben], levels=9)
    page = alice.get("table").text
    assert "Ana</bdi> · 1 level of healing" in page
    assert "Ben</bdi> · already at full Health" in page


@pytest.mark.parametrize("second", ["blow", "held blow", "harm"])
def test_a_hit_on_the_fallen_depends_on_the_hit_that_felled(gm, ana, rex, second):
    held = hidden_shot(gm, ana, rex) if second == "held blow" else ""
    gm.do("harm", characters=[rex], levels=2)
    first = gm.log[0].id
    if held:
        gm.do("reveal", event=held)
    elif second == "blow":
        gm.do("strike", character=ana, opponent=rex)
    else:
        gm.do("harm", characters=[rex], levels=2)
    with pytest.raises(Refusal, match="later entry"):
        gm.do("undo", event=first)


def test_a_healing_at_full_health_depends_on_the_one_before(gm, ana):
    gm.do("harm", characters=[ana], levels=1)
    gm.do("heal", characters=[ana], levels=1)
    gm.do("heal", characters=[ana], levels=1)
    with pytest.raises(Refusal, match="later entry"):
        gm.do("undo", event=gm.log[1].id)


def test_a_scene_that_was_set_again_is_not_lifted_by_undoing_the_first(gm):
    for difficulty in ("easy", "hard", "hard"):
        gm.do("scene", difficulty=difficulty)
    with pytest.raises(Refusal, match="later entry"):
        gm.do("undo", event=gm.log[1].id)
    assert scene_of(gm.board) == "hard"


def test_a_corrected_resistance_carries_health_along(gm, ana):
    healths = []
    for resistance in ("weak", "good", "excellent"):
        gm.do("ratings", character=ana, **{**ana.sheet.ratings, "resistance": resistance})
        healths.append(gm.sheet(ana).health)
    assert healths == ["weak", "good", "excellent"]


def test_revealing_a_request_tells_its_rolls_and_undoing_that_takes_them_back(
    gm, alice, bob, ana, ben
):
    gm.do("ask", characters=[ana, ben], characteristic="power", difficulty="hard", secret=True)
    request = gm.log[0].id
    answer(alice, ana, [1, 2])
    roll = gm.log[0].id
    gm.do("reveal", event=request)
    assert told(bob, roll).throw.threshold == 3
    assert "difficulty Hard" in bob.get("table").text
    gm.do("undo", event=gm.log[0].id)
    assert told(bob, roll).throw.threshold is None
    assert "hard" not in repr([entry.data for entry in bob.log])
