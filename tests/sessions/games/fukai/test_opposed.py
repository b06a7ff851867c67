from fractions import Fraction

import pytest

from campaigns.refusals import Refusal
from rules import fukai
from sessions.frame.requests.state import Request
from tests.factories import make_character
from tests.sessions.games.fukai.pending import answer, request_id


@pytest.fixture
def duel(alice, asbel, kushana):
    """Asbel's 2d8 against Kushana's 2d4."""
    alice.do("oppose", character=asbel, opponent=kushana, common="dodge")


def winner(person):
    return person.log[0].facts.victor.who.name


def test_the_higher_modified_total_wins(alice, bob, asbel, kushana, duel):
    answer(alice, asbel, dice=[3, 3])
    answer(bob, kushana, concentration="energy", circumstance=1, dice=[2, 3])
    assert winner(alice) == "Kushana"
    assert bob.sheet(kushana).pe == 6


def test_only_totals_decide(alice, bob, asbel, kushana, duel):
    answer(bob, kushana, dice=[4, 4])
    answer(alice, asbel, dice=[4, 5])
    assert winner(alice) == "Asbel"
    assert "Critical success" not in alice.get("table").text


def test_the_second_to_roll_does_not_know_the_first_total(gm, alice, bob, asbel, duel):
    answer(alice, asbel, dice=[1, 1])
    assert bob.log[0].facts.throw is None
    assert bob.sheet(asbel).fumble_points == 0
    assert gm.log[0].facts.throw.result.total == 2


def test_each_tie_is_rolled_again_without_modifiers_and_logged(alice, bob, asbel, kushana, duel):
    answer(alice, asbel, dice=[3, 4])
    answer(bob, kushana, circumstance=2, dice=[2, 3, 2, 2, 1, 3, 2, 3, 1, 3])
    totals = [[check.total for check in pair] for pair in alice.log[0].facts.rerolls]
    assert (totals, winner(alice)) == ([[4, 4], [5, 4]], "Asbel")
    assert alice.get("table").text.count("A tie: both roll again") == 2


def test_a_fumble_in_any_round_has_its_usual_costs(gm, alice, bob, hero, kushana):
    asbel = hero(alice, items={"rope": fukai.Item(name="Rope")})
    alice.do("oppose", character=asbel, opponent=kushana, common="dodge")
    answer(alice, asbel, item_in_use="rope", dice=[1, 1])
    answer(bob, kushana, dice=[1, 1, 1, 1, 2, 2])
    assert [gm.sheet(c).fumble_points for c in (asbel, kushana)] == [3, 3]
    assert gm.sheet(asbel).items["rope"].resistance == 1
    gm.do("undo", event=gm.log[0].id)
    assert (gm.sheet(asbel).fumble_points, gm.sheet(asbel).items["rope"].resistance) == (0, 3)
    answer(bob, kushana, dice=[2, 2])
    assert winner(gm) == "Kushana"


def test_real_dice_settle_their_own_tie(campaign, alice, bob, asbel, kushana, duel):
    campaign.typed_dice = True
    campaign.save(update_fields=["typed_dice"])
    answer(alice, asbel, faces="3 3", circumstance=1)
    answer(bob, kushana, dice=[3, 4])
    assert bob.log[0].facts.winner is None
    again = {"request": request_id(alice), "character": asbel.public_id}
    assert "Victory" in alice.get("act", "opposed-again", **again).text
    answer(alice, asbel, faces="2 2", circumstance=3, concentration="energy")
    answer(bob, kushana, dice=[2, 3])
    assert (winner(alice), alice.sheet(asbel).pe) == ("Kushana", 8)
    assert alice.board.all(Request) == []


def test_each_side_may_roll_its_own_check(alice, bob, asbel, kushana):
    alice.do("oppose", character=asbel, opponent=kushana, common="sneak", against="notice")
    answer(alice, asbel, dice=[8, 5])
    answer(bob, kushana, dice=[2, 2])
    assert [side.throw.result.dice for side in bob.log[0].facts.sides] == [(8, 6), (6, 8)]


def test_equals_have_even_chances(alice, bob, hero, asbel):
    alice.do("oppose", character=asbel, opponent=hero(bob, "Twin"), common="climb")
    page = alice.get("act", "opposed", request=request_id(alice), character=asbel.public_id)
    assert page.context["form"].tiles()[0][1] == Fraction(1, 2)


def test_a_player_gets_no_odds_against_a_non_player_character(gm, alice, asbel):
    guard = make_character(gm.board.seat, "Guard", fukai.non_player(6), npc=True)
    alice.do("oppose", character=asbel, opponent=guard, common="climb")
    page = alice.get("act", "opposed", request=request_id(alice), character=asbel.public_id)
    assert "Victory" not in page.text
    assert "to succeed" not in page.text


@pytest.mark.parametrize("gm_first", [True, False])
def test_a_hidden_opponent_shows_only_its_dice(gm, alice, asbel, ohmu, gm_first):
    screen = alice.screen()
    gm.do("oppose", character=ohmu, opponent=asbel, common="sneak", against="notice")
    seen = screen.receive()
    seen += alice.get("act", "opposed", request=request_id(gm), character=asbel.public_id).text
    turns = [(gm, ohmu, [7, 7]), (alice, asbel, [2, 3])]
    for person, character, dice in turns if gm_first else reversed(turns):
        answer(person, character, dice=dice)
        seen += screen.receive() + alice.get("table").text
    assert "Winner: <b>Unseen opponent" in seen.replace("\n", " ")
    assert "Ohmu" not in seen
    assert ohmu.public_id not in seen
    assert winner(gm) == "Ohmu"


def test_a_blind_opposed_check_waits_for_its_reveal(gm, alice, asbel, ohmu):
    gm.do("oppose", character=asbel, opponent=ohmu, common="notice", blind=True)
    answer(gm, ohmu, dice=[3, 3])
    answer(alice, asbel, dice=[1, 1])
    assert (alice.log[0].kind, alice.sheet(asbel).fumble_points) == ("concealed", 0)
    gm.do("reveal", event=gm.log[0].id, how="apply")
    assert alice.sheet(asbel).fumble_points == 1


def test_a_player_cannot_challenge_a_hidden_character_or_themselves(
    gm, alice, asbel, kushana, ohmu
):
    for person, opponent in ((alice, ohmu), (gm, asbel)):
        with pytest.raises(Refusal):
            person.do("oppose", character=asbel, opponent=opponent, common="climb")


def test_a_third_character_may_help_one_side(alice, bob, hero, asbel, kushana, duel):
    with pytest.raises(Refusal):
        bob.do("help", call=request_id(bob), helped=asbel, character=kushana)
    bob.do("help", call=request_id(bob), helped=kushana, character=hero(bob, "Yupa"), dice=[3, 3])
    answer(alice, asbel, dice=[3, 3])
    answer(bob, kushana, dice=[3, 3])
    assert winner(bob) == "Kushana"


def test_a_player_declines_another_players_challenge(gm, alice, bob, kushana, duel):
    assert ["/do/decline/" in one.get("table").text for one in (alice, bob)] == [False, True]
    bob.do("decline", request=request_id(bob), character=kushana)
    assert not gm.board.all(Request)
    assert "declines the opposed check" in alice.get("table").text


def test_nobody_declines_what_the_gm_calls_for(gm, bob, asbel, kushana):
    gm.do("oppose", character=asbel, opponent=kushana, common="dodge")
    with pytest.raises(Refusal):
        bob.do("decline", request=request_id(bob), character=kushana)


def test_a_side_that_typed_its_dice_stays_out_of_the_luck(
    campaign, alice, bob, asbel, kushana, duel
):
    campaign.typed_dice = True
    campaign.save(update_fields=["typed_dice"])
    answer(alice, asbel, faces="8 7")
    answer(bob, kushana, dice=[2, 3])
    assert [hero.name for hero, _ in bob.get("luck").context["characters"]] == ["Kushana"]
