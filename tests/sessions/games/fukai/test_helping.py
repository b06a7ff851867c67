import pytest

from campaigns.refusals import Refusal
from rules import fukai
from tests.sessions.games.fukai.pending import answer, request_id


@pytest.fixture
def call(gm, asbel, kushana):
    gm.do("ask", characters=[asbel], common="climb", level="hard")
    return {"call": request_id(gm), "helped": asbel}


@pytest.mark.parametrize(("dice", "bonus"), [([2, 3], 1), ([2, 2], 0), ([4, 4], 1)])
def test_a_helper_who_reaches_five_gives_one(alice, bob, asbel, call, dice, bonus):
    bob.do("help", dice=dice, **call)
    answer(alice, asbel)
    assert alice.log[0].facts.throw.result.bonus == bonus


def test_helps_add_up(alice, bob, asbel, kushana, hero, call):
    for helper in (kushana, hero(bob, "Yupa")):
        bob.do("help", character=helper, dice=[3, 3], **call)
    answer(alice, asbel, dice=[3, 4])
    assert alice.log[0].facts.throw.result.outcome == "narrow"


def test_nobody_helps_twice_even_after_failing(bob, call):
    bob.do("help", dice=[1, 2], **call)
    with pytest.raises(Refusal, match="twice"):
        bob.do("help", **call)


def test_nobody_helps_their_own_check(gm, alice, asbel, call):
    with pytest.raises(Refusal, match="own check"):
        alice.do("help", **call)
    with pytest.raises(Refusal, match="not available"):
        gm.do("help", character=asbel, **call)


def test_the_button_is_for_those_who_may_still_help(alice, bob, call):
    assert [("Lend a hand" in p.get("table").text) for p in (alice, bob)] == [False, True]
    bob.do("help", dice=[3, 3], **call)
    assert "Lend a hand" not in bob.get("table").text
    assert "<bdi>Kushana</bdi> +1" in alice.get("table").text


def test_a_check_already_rolled_takes_no_help(alice, bob, asbel, call):
    answer(alice, asbel)
    with pytest.raises(Refusal):
        bob.do("help", **call)


def test_help_is_for_the_one_helped_alone(gm, alice, bob, asbel, kushana):
    gm.do("ask", characters=[asbel, kushana], common="climb", level="hard")
    bob.do("help", call=request_id(gm), helped=asbel, dice=[3, 3])
    answer(bob, kushana)
    assert bob.log[0].facts.throw.result.bonus == 0


def test_a_helpers_fumble_has_its_usual_costs(bob, asbel, kushana, call):
    bob.do("help", dice=[1, 1], **call)
    assert [bob.sheet(c).fumble_points for c in (asbel, kushana)] == [1, 1]


def test_a_help_is_undone_only_until_the_check_has_used_it(gm, alice, bob, asbel, call):
    bob.do("help", dice=[3, 3], **call)
    gm.do("undo", event=gm.log[0].id)
    bob.do("help", dice=[3, 4], **call)
    answer(alice, asbel)
    assert gm.log[0].facts.throw.result.bonus == 1
    with pytest.raises(Refusal, match="later entry"):
        gm.do("undo", event=gm.log[1].id)


def test_a_player_opens_their_own_check_to_help_and_keeps_their_choices(alice, bob, hero, kushana):
    asbel = hero(alice, talents={"bold": fukai.Talent(name="Bold", bonus=2)})
    choices = {"bonuses": ["talent:bold"], "circumstance": -1, "concentration": "energy"}
    alice.do("check", common="climb", level="hard", wait_for_help=1, dice=[], **choices)
    assert alice.sheet(asbel).pe == 8
    bob.do("help", call=request_id(bob), helped=asbel, dice=[3, 3])
    answer(alice, asbel, dice=[3, 3])
    assert alice.log[0].facts.throw.result.total == 6 + 2 - 1 + 1 + 1
    assert alice.sheet(asbel).pe == 4
