"""A request or an open form, while what it is about changes."""

import re
from fractions import Fraction

import pytest

from campaigns.refusals import Refusal
from sessions.frame.requests.state import Request
from tests.factories import make_character
from tests.sessions.games.reves.cast import answer, odds, rival

FATES = {
    "harm": "cannot act (out of action).",
    "retire": "has retired.",
    "delete-character": "was deleted.",
    "drop-advantage": "no longer has the weapon.",
    "hide-character": "is now hidden from the players",
}


def befall(gm, fate, character, weapon=""):
    gm.do(fate, character=character, characters=[character], levels=9, advantage=weapon)


def cards(person):
    page = person.get("table").text
    return "".join(re.findall(r'<section id="request-.*?</section>', page, re.DOTALL))


def form_of(person, action, **fields):
    return person.post("act", action, preview=1, **fields).context["form"]


@pytest.mark.parametrize(
    ("action", "fate", "weapon"),
    [
        ("duel", "harm", ""),
        ("initiative", "retire", ""),
        ("strike", "delete-character", ""),
        ("strike", "drop-advantage", "contact_weapon"),
        ("shoot", "drop-advantage", "ranged_weapon"),
    ],
)
def test_a_challenge_lapses_with_its_challenger_until_an_undo(
    gm, alice, bob, ana, ben, action, fate, weapon
):
    alice.do(action, opponent=ben)
    befall(gm, fate, ana, weapon)
    assert cards(bob) == ""
    assert FATES[fate] in cards(gm)
    with pytest.raises(Refusal, match="Ana"):
        answer(bob, ben)
    gm.do("undo", event=gm.log[0].id)
    assert "data-calls" in cards(bob)


@pytest.mark.parametrize("fate", FATES)
def test_a_player_is_not_told_what_befell_a_non_player_attacker(gm, alice, ana, rex, fate):
    gm.do("strike", character=rex, opponent=ana)
    befall(gm, fate, rex, "2")
    assert (cards(alice), FATES[fate] in cards(gm)) == ("", True)
    with pytest.raises(Refusal, match=r"^Rex is no longer in a position to do this\.$"):
        answer(alice, ana)


def test_an_attack_waits_while_its_target_is_hidden(gm, alice, ana, rex):
    alice.do("strike", opponent=rex)
    gm.do("hide-character", character=rex)
    assert cards(alice) == ""
    with pytest.raises(Refusal, match="Rex is now hidden"):
        answer(gm, rex)
    gm.do("show-character", character=rex)
    answer(gm, rex)
    assert alice.log[0].kind == "reves.attack"


def test_a_target_who_falls_is_no_longer_asked_to_defend(gm, alice, bob, ana, ben):
    alice.do("strike", opponent=ben)
    befall(gm, "harm", ben)
    assert (cards(bob), "Ben cannot act" in cards(gm)) == ("", True)


@pytest.mark.parametrize(("action", "dice"), [("strike", []), ("shoot", [1, 1])])
def test_a_blow_at_a_fallen_non_player_lands_and_tells_nothing_before(
    gm, alice, ana, rex, action, dice
):
    befall(gm, "harm", rex)
    alice.do(action, opponent=rex)
    assert "Yet to roll" in cards(alice)
    assert "out of action" not in cards(alice)
    assert "Let the blow land" in cards(gm)
    answer(gm, rex, dice, reply="dodge")
    assert alice.log[0].facts.result == "Ana hits Rex."
    assert gm.log[0].facts.blow.words()[1:] == ["already out of action"]


def test_a_blow_at_a_fallen_friend_waits_for_no_answer(gm, alice, ana, ben):
    befall(gm, "harm", ben)
    alice.do("strike", opponent=ben, dice=[])
    assert (alice.log[0].facts.result, alice.board.all(Request)) == ("Ana hits Ben.", [])


@pytest.mark.parametrize("action", ["check", "duel", "initiative", "strike", "shoot"])
def test_the_fallen_do_not_act(gm, alice, ana, ben, action):
    befall(gm, "harm", ana)
    with pytest.raises(Refusal, match="Ana cannot act"):
        alice.do(action, opponent=ben)


def test_the_fallen_win_no_duel_and_are_not_picked_by_default(gm, alice, ana, ben, rex):
    befall(gm, "harm", ana)
    with pytest.raises(Refusal, match="Ana cannot act"):
        gm.do("duel", character=rex, opponent=ana, at_once=True)
    assert gm.get("act", "ask").context["form"].value("characters") == [ben.public_id]
    assert gm.get("act", "duel", character=rex.public_id).context["form"].other.name == "Ben"


def test_a_players_form_does_not_tell_that_a_non_player_fell(gm, alice, ana, rex):
    def opponents():
        return str(alice.get("act", "strike").context["form"]["opponent"])

    standing = opponents()
    befall(gm, "harm", rex)
    assert opponents() == standing


def test_a_retired_opponent_does_not_become_someone_else(gm, alice, ana, ben, rex):
    gm.do("retire", character=rex)
    form = form_of(alice, "strike", opponent=rex.public_id)
    assert (form["opponent"].value(), form.other) == (rex.public_id, None)
    assert "No longer available" in str(form["opponent"])
    with pytest.raises(Refusal, match="not available"):
        alice.do("strike", opponent=rex)


def test_the_weapon_is_that_of_whoever_the_form_now_names(gm, ana, ben, rex):
    def weapon(action, character):
        return form_of(gm, action, character=character.public_id, opponent=rex.public_id).intro

    assert weapon("strike", ana) == "Sabre · 2 levels of damage"
    assert weapon("strike", ben) == "Bare hands · 1 level of damage"
    assert weapon("shoot", ben) == "Ben has no ranged weapon."


def test_a_weapon_found_after_a_punch_was_thrown_is_not_used(gm, alice, bob, ana, ben):
    bob.do("strike", opponent=ana)
    bob.do("add-advantage", character=ben, kind="contact_weapon", label="Axe")
    answer(alice, ana, [1, 1, 6, 6])
    assert alice.sheet(ana).health == "average"


@pytest.mark.parametrize(("action", "threshold"), [("initiative", 9), ("strike", 9), ("shoot", 8)])
def test_real_dice_keep_the_terms_that_they_were_thrown_on(
    gm, alice, bob, ana, ben, real_dice, action, threshold
):
    alice.do(action, opponent=ben, faces="4 4")
    gm.do("scene", difficulty="very_hard")
    answer(bob, ben)
    assert bob.log[0].facts.throws[0].threshold == threshold


def test_a_non_players_real_dice_do_not_tell_its_rating_or_weapon(gm, alice, ana, real_dice):
    def announced(sheet):
        foe = make_character(gm.seat, "Foe", sheet, npc=True)
        gm.do("strike", character=foe, opponent=ana, faces="1 2")
        return {**alice.log[0].facts.terms["bout"], "challenger": None}

    assert announced(rival("weak")) == announced(rival("excellent", "contact_weapon"))


def test_the_odds_of_initiative_follow_the_scene_as_its_roll_does(gm, alice, bob, ana, ben):
    alice.do("initiative", opponent=ben)
    gm.do("scene", difficulty="hard")
    gm.do("ratings", character=ben, **{**ben.sheet.ratings, "agility": "good"})
    gm.do("scene", difficulty="very_hard")
    query = {"request": bob.board.one(Request).id, "character": ben.public_id}
    assert odds(bob, "answer-initiative", **query) == odds(alice, "initiative")


def test_real_dice_are_offered_only_to_those_who_throw(gm, alice, bob, ana, ben, rex, real_dice):
    alice.do("shoot", opponent=ben)
    asked = {"request": bob.board.one(Request).id, "character": ben.public_id}
    assert "faces" not in form_of(bob, "answer-shot", reply="stand", **asked).fields
    assert "faces" in form_of(bob, "answer-shot", reply="dodge", **asked).fields
    shot = {"character": ana.public_id, "opponent": rex.public_id}
    assert "faces" not in form_of(gm, "shoot", target="point_blank", **shot).fields
    assert "opponent’s" not in form_of(gm, "shoot", reply="stand", **shot)["faces"].help_text
    assert "opponent’s" in form_of(gm, "shoot", reply="dodge", **shot)["faces"].help_text


@pytest.mark.parametrize("asked", ["perception", ""])
def test_a_check_tapped_on_the_sheet_answers_the_request(gm, alice, ana, asked):
    gm.do("ask", characters=[ana], characteristic=asked, difficulty="very_hard")
    assert odds(alice, "check", characteristic="perception") == [Fraction(6, 36)]
    alice.do("check", characteristic="perception", difficulty="easy", dice=[3, 3])
    assert (alice.log[0].facts.throw.threshold, alice.board.all(Request)) == (4, [])


def test_another_characteristic_leaves_the_request_waiting(gm, alice, ana):
    gm.do("ask", characters=[ana], characteristic="perception", difficulty="very_hard")
    alice.do("check", characteristic="agility")
    assert (alice.log[0].facts.throw.threshold, "data-calls" in cards(alice)) == (9, True)


def test_a_check_tapped_on_the_sheet_does_not_tell_a_secret_difficulty(gm, alice, ana):
    gm.do("ask", characters=[ana], characteristic="power", difficulty="hard", secret=True)
    assert odds(alice, "check", characteristic="power") == []
    alice.do("check", characteristic="power")
    assert alice.log[0].facts.throw.difficulty is None
