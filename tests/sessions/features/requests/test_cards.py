"""A request's card: its buttons, their odds, and what one answer sends."""

import re

import pytest

from sessions.frame.journal.board import Board
from sessions.frame.journal.viewer import the_public
from sessions.frame.screens.drawing import Drawing, key_of
from tests.factories import make_character
from tests.sessions.features.requests.reading import ask, buttons, card, dial, fukai_chance, share
from tests.sessions.games.fukai.pending import answer
from tests.sessions.games.histoire_veritable.conftest import journalist, officer
from tests.sessions.games.reves.cast import ANA, BEN


def sent(screen):
    """The names of the fragments that a screen gets now."""
    ids = (re.match(r'<div id="panel-(.*?)"', html)[1] for html in screen.update()["panels"])
    return [name for name in ids if "request" in name]


def test_the_odds_follow_each_way_to_concentrate(gm, alice, hero):
    ask(gm, hero(alice, fumble_points=1), common="sneak", difficulty=9)
    assert dial(card(alice)) == ["", "energy", "point", "both"]
    assert buttons(card(alice)) == {"": [fukai_chance(8, 6, bonus, 9) for bonus in (0, 1, 1, 2)]}


def test_a_help_raises_the_odds_on_the_live_card(gm, alice, bob, asbel, kushana):
    request = ask(gm, asbel, common="sneak", difficulty=9)
    assert "Lend a hand" in card(bob)
    screen = alice.screen()
    screen.receive()
    bob.do("help", dice=[3, 5], call=request, helped=asbel)
    assert buttons("".join(screen.update()["panels"]))[""][0] == fukai_chance(8, 6, 1, 9)


def test_a_condition_shows_its_dice_and_no_chance(gm, alice, asbel):
    gm.do("ask-condition")
    assert ("d8+d4" in card(alice), buttons(card(alice))) == (True, {"": []})


def test_help_takes_one_tap_where_nothing_is_left_to_choose(gm, bob, asbel, kushana):
    ask(gm, asbel, common="sneak", difficulty=9)
    (form,) = re.findall(r"<form[^>]*do/help/.*?</form>", card(bob), re.DOTALL)
    bob.do("help", dice=[3, 5], **dict(re.findall(r'name="(\w+)" value="(\w+)"', form)))
    assert (bob.log[0].facts.who.name, bob.log[0].facts.helped.name) == ("Kushana", "Asbel")
    ask(gm, asbel, first="ESP", second="free", difficulty=7)
    assert ("Lend a hand" in card(bob), "<form" in card(bob)) == (True, False)


def test_a_die_left_to_the_player_is_chosen_on_the_card_with_concentration(gm, alice, asbel):
    ask(gm, asbel, first="ESP", second="free", difficulty=7)
    assert buttons(card(alice))["VIG"] == [fukai_chance(4, 8, bonus, 7) for bonus in (0, 1)]
    answer(alice, asbel, dice=[2, 4], second="VIG", concentration="energy")
    assert (alice.log[0].facts.throw.result.total, alice.sheet(asbel).pe) == (7, 4)


def test_nothing_on_the_card_depends_on_a_secret_difficulty(gm, alice, asbel):
    def drawn(difficulty):
        request = ask(gm, asbel, common="sneak", difficulty=difficulty, secret=True)
        html = Drawing(alice.board).html(key_of("requests", ""))
        gm.do("cancel-request", request=request)
        return html.replace(request, "")

    assert buttons(drawn(4)) == {"": []}
    assert drawn(4) == drawn(18)


def test_the_public_gets_no_button_and_no_result(gm, alice, asbel, kushana):
    ask(gm, asbel, kushana, common="sneak", difficulty=7, visibility="private")
    answer(alice, asbel, dice=[3, 4])
    html = Drawing(Board(the_public(gm.board.campaign))).html(key_of("requests", ""))
    assert "Kushana" in html
    assert not re.search(r'<form|<button|<a |class="die', html)


def test_anothers_answer_sends_a_player_only_the_faces_of_that_request(
    gm, alice, bob, asbel, kushana
):
    ask(gm, asbel, kushana, common="notice", difficulty=7)
    request = ask(gm, asbel, kushana, common="sneak", difficulty=7)
    screens = alice.screen(), gm.screen()
    for screen in screens:
        screen.receive()
    answer(bob, kushana, dice=[3, 4])
    assert [sent(screen) for screen in screens] == [
        [f"request-others-{request}"],
        [f"gm-request-{request}"],
    ]


def test_a_player_with_two_characters_rolls_for_one_and_then_the_other(gm, alice, asbel, hero):
    second = hero(alice, "Yupa")
    ask(gm, asbel, second, common="sneak", difficulty=7)
    assert re.findall(r'id="answer-\w+-(\w+)"', card(alice)) == [asbel.public_id]
    answer(alice, asbel, dice=[3, 4])
    assert re.findall(r'id="answer-\w+-(\w+)"', card(alice)) == [second.public_id]


def test_the_gm_alone_sees_each_blind_result_as_it_comes(gm, alice, asbel, kushana):
    ask(gm, asbel, kushana, common="sneak", difficulty=7, visibility="blind")
    answer(alice, asbel, dice=[5, 4])
    assert ("= 9" in card(gm), "= 9" in card(alice)) == (True, False)
    gm.do("undo", event=gm.log[0].id)
    assert "= 9" not in card(gm)
    answer(alice, asbel, dice=[1, 2])
    assert ("= 3" in card(gm), "Failure" in card(gm)) == (True, True)


@pytest.mark.parametrize("game", ["histoire_veritable"])
def test_an_attack_offers_its_weapons_and_its_targets(gm, alice, bob):
    leo = make_character(alice.seat, "Léo", journalist())
    nora = make_character(bob.seat, "Nora", officer())
    ask(gm, leo, action="ask-attack", difficulty="easy")
    assert nora.public_id in dial(card(alice))
    # Unarmed 0, and +1.
    assert [share(1, 6)] in buttons(card(alice)).values()


@pytest.mark.parametrize("game", ["reves"])
def test_a_blow_offers_both_replies_with_their_odds(alice, bob):
    ana, ben = make_character(alice.seat, "Ana", ANA), make_character(bob.seat, "Ben", BEN)
    alice.do("strike", character=ana, opponent=ben)
    replies = buttons(card(bob))
    assert list(replies) == ["fight", "dodge"]
    assert all(len(chances) == 1 for chances in replies.values())
