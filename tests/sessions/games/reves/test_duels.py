from fractions import Fraction
from itertools import product

import pytest

from campaigns.refusals import Refusal
from sessions.frame.requests.state import Request
from tests.factories import make_character
from tests.sessions.games.reves.cast import answer, journal_of, odds, rival


@pytest.mark.parametrize(
    ("characteristic", "dice", "result"),
    [
        ("perception", [2, 2, 2, 3], "Ana wins the duel."),
        ("perception", [6, 6, 5, 6], "Ben wins the duel."),
        ("perception", [3, 4, 5, 2], "Perfect tie: nobody wins."),
        ("strength", [3, 3, 3, 4], "Ben wins the duel."),
    ],
)
def test_the_margin_wins_then_the_rating(alice, bob, ana, ben, characteristic, dice, result):
    alice.do("duel", opponent=ben, characteristic=characteristic, dice=[])
    assert "data-calls" in bob.get("table").text
    answer(bob, ben, dice)
    assert result in alice.get("table").text


def test_the_opponent_may_oppose_another_characteristic(alice, bob, ana, ben):
    alice.do("duel", opponent=ben, characteristic="appearance", against="power")
    answer(bob, ben, reply="perception")
    assert [throw.threshold for throw in bob.log[0].facts.throws] == [7, 8]


def test_a_duels_odds_are_those_of_every_throw(alice, ana, ben):
    ties = sum(a + b == c + d for a, b, c, d in product(range(6), repeat=4))
    win, tie = Fraction(1296 - ties, 2592), Fraction(ties, 1296)
    assert odds(alice, "duel", characteristic="perception") == [win, tie, win]


def test_each_side_types_its_own_dice_and_the_first_stay_unseen(alice, bob, ana, ben, real_dice):
    alice.do("duel", opponent=ben, faces="1 2")
    assert bob.log[0].facts.terms["bout"]["faces"] == []
    answer(bob, ben, [], faces="6 5")
    throws = bob.log[0].facts.throws
    assert [(t.faces, t.typed) for t in throws] == [((1, 2), True), ((6, 5), True)]


@pytest.mark.parametrize("faces", ["1", "1 7", "1 2 3 4"])
def test_a_player_types_exactly_two_faces(alice, ana, ben, real_dice, faces):
    response = alice.post("act", "duel", opponent=ben.public_id, faces=faces)
    assert list(response.context["form"].errors) == ["faces"]
    assert alice.board.all(Request) == []


def test_the_gm_types_all_four_dice_to_settle_it_at_once(gm, ana, ben, real_dice):
    gm.do("duel", character=ana, opponent=ben, at_once=True, faces="6 6 1 1")
    assert gm.log[0].facts.victor == "Ben"


def test_a_player_cannot_roll_for_the_other_side(alice, ana, ben):
    alice.do("duel", opponent=ben, at_once=True, dice=[])
    with pytest.raises(Refusal):
        answer(alice, ben)


def test_a_hidden_rival_duels_without_the_players_knowing(gm, alice, ana):
    spy = make_character(gm.seat, "Spy", rival(), npc=True, hidden=True)
    screen = alice.screen()
    screen.receive()
    gm.do("duel", character=spy, opponent=ana, against="perception", dice=[1, 1, 6, 6])
    assert (gm.log[0].facts.victor, screen.receive()) == ("Spy", "")


def test_initiative_is_a_duel_of_agility_in_the_scene(gm, alice, bob, ana, ben):
    gm.do("scene", difficulty="hard")
    alice.do("initiative", opponent=ben)
    answer(bob, ben, [4, 4, 2, 3])
    facts = bob.log[0].facts
    assert ([t.threshold for t in facts.throws], facts.result) == ([7, 5], "Ben acts first.")


def test_a_perfect_tie_in_initiative_is_simultaneous(gm, ben, rex):
    gm.do("initiative", character=ben, opponent=rex, dice=[3, 4, 4, 3])
    assert "both act at once" in gm.get("table").text


def test_each_sides_throw_says_whether_its_dice_were_real(alice, bob, ana, ben, real_dice):
    alice.do("duel", opponent=ben, faces="1 2")
    answer(bob, ben, [6, 5])
    assert [(luck.who.name, luck.typed) for luck in bob.log[0].facts.luck()] == [
        ("Ana", True),
        ("Ben", False),
    ]


@pytest.mark.parametrize("action", ["duel", "initiative", "strike"])
def test_a_private_challenge_stays_between_its_player_and_the_gm(gm, alice, bob, ana, rex, action):
    screen = bob.screen()
    screen.receive()
    alice.do(action, opponent=rex, visibility="private")
    assert 'id="request-' in alice.get("table").text
    assert screen.receive() == ""
    answer(gm, rex, [1, 1, 6, 6])
    assert [throw.faces for throw in alice.log[0].facts.throws] == [(1, 1), (6, 6)]
    assert (screen.receive(), {entry.kind for entry in bob.log}) == ("", {"created"})


def test_a_blind_attack_shows_no_dice_and_lands_when_revealed(gm, alice, ana, rex):
    alice.do("strike", opponent=rex, visibility="blind", bare_hands=True)
    answer(gm, rex, [1, 1, 6, 6])
    assert [entry.kind for entry in alice.log[:2]] == ["concealed", "asked"]
    assert gm.sheet(rex).health == "average"
    gm.do("reveal", event=gm.log[0].id)
    assert gm.sheet(rex).health == "weak"


def test_a_secret_duel_with_a_player_or_a_blind_one_with_real_dice_is_refused(
    alice, ana, ben, rex, real_dice
):
    with pytest.raises(Refusal, match="everyone sees the roll"):
        alice.do("duel", opponent=ben, visibility="private")
    with pytest.raises(Refusal, match="cannot use real dice"):
        alice.do("duel", opponent=rex, visibility="blind", faces="1 2")


@pytest.mark.parametrize("action", ["duel", "initiative", "strike"])
def test_the_history_finds_a_duel_under_both_sides(alice, bob, ana, ben, rex, action):
    alice.do(action, opponent=ben)
    answer(bob, ben, [6, 6, 6, 6])
    found = [bob.log[0].id in journal_of(bob, one) for one in (ana, ben, rex)]
    assert found == [True, True, False]
