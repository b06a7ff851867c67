"""What a player's board and the public's hold of each piece, before any panel is drawn."""

from dataclasses import replace

import pytest
from msgspec.structs import replace as but

from campaigns.refusals import Refusal
from rules import reves
from sessions.frame.journal.board import Board
from sessions.frame.journal.viewer import the_public
from sessions.frame.requests.state import Request
from sessions.games.reves.chase.state import Pursuit
from tests.factories import make_character
from tests.sessions.games.reves.cast import ANA_WINS, answer, lead, rival, vehicle_of


@pytest.fixture
def outsiders(gm, alice):
    return lambda: (alice.board, Board(the_public(gm.board.campaign)))


def hidden(gm, name, rating="average", solidity="good"):
    hornet = reves.Vehicle("individual_vehicle", solidity, "Hornet")
    sheet = replace(rival(rating), vehicles={f"key of {name}": hornet})
    return make_character(gm.seat, name, sheet, npc=True, hidden=True)


def test_chases_that_differ_in_a_hidden_crew_and_its_ratings_are_the_same(gm, ana, outsiders):
    seen = []
    for pilot in (hidden(gm, "Mole", "weak", "weak"), hidden(gm, "Viper", "excellent")):
        gm.do("chase", pursuer=vehicle_of(pilot), quarry=vehicle_of(ana))
        gm.do("chase-roll", role="pursuer", dice=[3, 4])
        seen += [but(board.one(Pursuit), id="") for board in outsiders()]
        gm.do("chase-end", chase=gm.board.one(Pursuit).id)
        assert not any(pilot.public_id in repr(b.finished(Pursuit)) for b in outsiders())
    assert seen == [seen[0]] * 4
    assert seen[0].thrown == {"pursuer": (3, 4)}
    assert seen[0].chase.quarry.steering == "excellent"


def test_a_shown_pilot_is_known_but_neither_his_ratings_nor_his_fall(gm, rex, start, outsiders):
    start()
    before = [board.one(Pursuit) for board in outsiders()]
    gm.do("ratings", character=rex, **dict.fromkeys(rex.sheet.ratings, "excellent"))
    gm.do("damage-vehicle", character=rex, vehicle=next(iter(rex.sheet.vehicles)), levels=1)
    gm.do("harm", characters=[rex], levels=9)
    assert [board.one(Pursuit) for board in outsiders()] == before
    assert before[0].crews["pursuer"].pilot == rex.public_id


def test_only_the_pilot_learns_that_a_hidden_gunner_cannot_fire(gm, alice, bob, start):
    gunner = hidden(gm, "Mole")
    start(quarry_gunner=gunner)
    lead(gm, ANA_WINS)
    assert 'name="order" value="fire"' in alice.get("table").text
    before = bob.board.one(Pursuit)
    gm.do("harm", characters=[gunner], levels=9)
    page = alice.get("table").text
    assert ("Nobody is at the guns." in page, 'name="order" value="fire"' in page) == (True, False)
    assert bob.board.one(Pursuit) == before


def test_a_player_is_not_told_that_a_hidden_pilot_was_deleted(gm, alice, rex, start):
    start()
    gm.do("hide-character", character=rex)
    assert "It is for someone else" in alice.get("act", "chase-roll", role="pursuer").text
    gm.do("delete-character", character=rex)
    assert "It is for someone else" in alice.post("act", "chase-roll", role="pursuer").text


def test_a_challenge_comes_without_a_non_players_dice_rating_or_weapon(
    gm, ana, rex, real_dice, outsiders
):
    def secrets(board):
        return [board.one(Request).terms["bout"][name] for name in ("faces", "stake", "weapon")]

    gm.do("strike", character=rex, opponent=ana, faces="3 4")
    assert all(secrets(gm.board))
    assert not any(secret for board in outsiders() for secret in secrets(board))


def test_a_challenge_comes_without_another_players_dice(gm, bob, ana, ben, real_dice, outsiders):
    bob.do("duel", opponent=ana, faces="3 4")
    faces = [board.one(Request).terms["bout"]["faces"] for board in (gm.board, *outsiders())]
    assert list(map(list, faces)) == [[3, 4], [], []]


def test_a_non_players_attack_leaves_the_screen_with_his_weapon(gm, alice, ana, rex):
    gm.do("strike", character=rex, opponent=ana)
    assert "Rex attacks in close combat" in alice.get("table").text.partition('id="request-')[2]
    blade = next(key for key, one in rex.sheet.advantages.items() if one.kind == "contact_weapon")
    gm.do("drop-advantage", character=rex, advantage=blade)
    assert 'id="request-' not in alice.get("table").text
    with pytest.raises(Refusal, match="no longer in a position"):
        answer(alice, ana)
