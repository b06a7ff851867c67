"""What rests on a secret being out goes back with it."""

import pytest

from campaigns.refusals import Refusal
from sessions.frame.actions.undoing import Undo
from sessions.frame.requests.state import Request


def undo_with_dependents(gm, event):
    gm.do("undo", event=event, also=Undo(gm.board, query={"event": event}).fingerprint())


def test_a_roll_against_a_revealed_difficulty_leaves_with_the_reveal(gm, alice, tess):
    gm.do("ask", characters=[tess], common="sneak", difficulty=13, secret=True)
    gm.do("reveal", event=gm.log[0].id)
    reveal = gm.log[0].id
    alice.do("check", dice=[2, 3], request=gm.board.one(Request).id, character=tess)
    undo_with_dependents(gm, reveal)
    assert [entry.kind for entry in alice.log] == ["asked", "created"]


def test_consequences_applied_then_told_cannot_be_undone_under_the_telling(gm, alice, tess):
    alice.do("condition", dice=[4, 4], visibility="private")
    roll = gm.log[0].id
    gm.do("reveal", event=roll, how="apply")
    applied = gm.log[0].id
    gm.do("reveal", event=roll)
    with pytest.raises(Refusal, match="later entry"):
        gm.do("undo", event=applied)
    undo_with_dependents(gm, applied)
    entry = next(entry for entry in gm.log if entry.id == roll)
    assert (entry.held, entry.can_reveal, gm.sheet(tess).condition) == (True, True, None)


def test_a_hidden_note_is_revealed_again_by_itself_and_not_by_its_quotation(gm):
    gm.do("note", text="The baron did it", hidden=True)
    note = gm.log[0].id
    gm.do("reveal", event=note)
    gm.do("hide", event=note)
    assert [entry.id for entry in gm.log if entry.can_reveal] == [note]


def test_undoing_an_entrance_takes_back_what_named_the_character(gm, alice, tess, stranger):
    gm.do("show-character", character=stranger)
    entrance = gm.log[0].id
    alice.do("attack", dice=[2, 3], target=stranger, difficulty=12)
    undo_with_dependents(gm, entrance)
    assert "Stranger" not in alice.get("table").text


def test_a_return_cannot_be_undone_under_the_rolls_made_since(gm, alice, tess):
    gm.do("retire", character=tess)
    gm.do("bring-back", character=tess)
    comeback = gm.log[0].id
    alice.do("check", dice=[2, 3], common="sneak")
    with pytest.raises(Refusal, match="later entry"):
        gm.do("undo", event=comeback)
