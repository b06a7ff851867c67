import pytest

from campaigns.refusals import Refusal
from sessions.frame.actions.performing import form_data, perform
from sessions.frame.journal.board import Board
from sessions.frame.journal.facts import Facts
from sessions.frame.journal.state import State
from sessions.frame.journal.viewer import the_public
from sessions.frame.requests.state import Request
from sessions.frame.screens import log


@pytest.fixture
def public(gm):
    return lambda: Board(the_public(gm.board.campaign))


def test_a_kind_of_piece_that_does_not_say_who_sees_it_cannot_be_declared():
    with pytest.raises(TypeError, match="must say who sees it"):

        class Silent(State, frozen=True):
            kind = "silent"


def test_facts_whose_consequences_would_never_land_cannot_be_declared():
    with pytest.raises(TypeError, match="derive it from `Consequential`"):

        class Idle(Facts, frozen=True):
            def land(self, play): ...


def test_a_players_board_holds_no_secret_difficulty(gm, alice, tess):
    gm.do("ask", characters=[tess], common="sneak", difficulty=17, secret=True)
    assert gm.board.one(Request).terms["difficulty"] == 17
    assert "difficulty" not in alice.board.one(Request).terms


def test_the_public_gets_what_all_players_share_and_owns_nothing(gm, alice, tess, stranger, public):
    alice.do("note", text="Between us", hidden=True)
    alice.do("note", text="For all")
    board = public()
    assert (board.at_hand, board.playable) == ([tess], [])
    notes = [e.facts.text for e in log.latest(board.seat, 99) if e.kind == "note"]
    assert notes == ["For all"]


def test_the_public_cannot_act(public):
    with pytest.raises(Refusal, match="no longer a member"):
        perform(public().seat, "note", form_data(text="Hello"))
