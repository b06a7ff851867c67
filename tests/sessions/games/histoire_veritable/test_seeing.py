"""What a player's board and the public's hold of each piece, before any panel is drawn."""

import pytest

from rules import histoire_veritable as hv
from sessions.frame.journal.board import Board
from sessions.frame.journal.viewer import the_public
from sessions.frame.requests.state import Request
from sessions.games.histoire_veritable.leads.state import FiledLead
from sessions.games.histoire_veritable.self_injuries import Backfire
from tests.sessions.games.histoire_veritable.conftest import ask, file_lead


@pytest.fixture
def outsiders(gm, alice):
    return lambda: (alice.board, Board(the_public(gm.board.campaign)))


def test_a_hidden_lead_is_on_no_board_but_the_gms(gm, outsiders):
    lead = file_lead(gm)
    assert gm.board.piece(FiledLead, lead).title == "The computer"
    for board in outsiders():
        assert (board.all(FiledLead), board.piece(FiledLead, lead)) == ([], None)


def test_a_shown_lead_comes_without_notes_traces_margins_or_what_is_not_found(gm, leo, outsiders):
    lead = file_lead(gm, shown=True, notes="A lie", margin_3="Given", margin_5="Deep")
    gm.do("give-detail", lead=lead, detail="margin_3")
    gm.do("check", character=leo, basis="history", lead=lead, dice=[5])
    assert gm.board.one(FiledLead).lead.traces
    for board in outsiders():
        seen = board.one(FiledLead)
        assert (seen.title, seen.notes, seen.lead.traces) == ("The computer", "", False)
        assert list(seen.lead.details.values()) == [hv.Detail(0, "Given", found=True)]
        assert "margin_" not in repr(seen)


def test_what_characters_found_alone_is_on_their_players_boards_only(gm, alice, bob, leo, nora):
    lead = file_lead(gm, shown=True, margin_0="Both", margin_4="Nora's")
    for player, basis in ((alice, "history"), (bob, "PER")):
        player.do("check", basis=basis, lead=lead, visibility="private", dice=[1])
        gm.do("reveal", event=gm.log[0].id, how="apply")

    def known(board):
        return [(one.text, one.known_by) for one in board.one(FiledLead).lead.details.values()]

    assert known(alice.board) == [("Both", (leo.public_id,))]
    assert known(bob.board) == [("Both", (nora.public_id,)), ("Nora's", (nora.public_id,))]
    assert known(Board(the_public(gm.board.campaign))) == []


def test_a_self_injury_waits_on_the_gms_board_alone(gm, thug, leo, outsiders):
    gm.do("attack", character=thug, weapon="fists", target=leo, difficulty="impossible", dice=[6])
    assert len(gm.board.all(Backfire)) == 1
    assert [board.all(Backfire) for board in outsiders()] == [[], []]


def test_a_request_no_longer_names_a_lead_or_a_target_once_hidden(gm, leo, thug, outsiders):
    lead = file_lead(gm)
    ask(gm, leo, lead=lead, difficulty="hard", secret=True)
    ask(gm, leo, "ask-attack", target=thug)

    def told():
        requests = repr([board.all(Request) for board in outsiders()])
        return [word in requests for word in ("The computer", "Thug", "hard")]

    assert told() == [True, True, False]
    gm.do("hide-lead", lead=lead)
    gm.do("hide-character", character=thug)
    assert told() == [False, False, False]
