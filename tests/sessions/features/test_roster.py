import io

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from campaigns.refusals import Refusal
from tests.cast import everyone
from tests.factories import SeatFactory, make_character


def picture():
    file = io.BytesIO()
    Image.new("RGB", (8, 8), "teal").save(file, "PNG")
    return SimpleUploadedFile("face.png", file.getvalue())


def edit(person, character, **typed):
    """Send the form as it was first opened, on a character named Tess with no notes."""
    opened = {"label": "Tess", "notes": ""}
    fields = {f"initial-{name}": value for name, value in opened.items()} | opened | typed
    return person.post("act", "identity", character=character.public_id, **fields)


def test_only_the_owner_and_the_gm_read_notes(gm, alice, bob, tess):
    edit(alice, tess, notes="afraid of wasps")
    readers = [p for p in (gm, alice, bob) if "wasps" in p.get("sheet", tess.public_id).text]
    assert readers == [gm, alice]
    assert "wasps" not in bob.screen("sheet", tess.public_id).receive()
    assert [entry.kind for entry in bob.log] == ["created"]


def test_a_player_cannot_edit_anothers_character(bob, tess):
    assert edit(bob, tess, label="Mine").status_code == 409
    assert bob.board.party[0].name == "Tess"


def test_two_edits_of_different_fields_both_survive(gm, alice, tess):
    edit(gm, tess, label="Tessa")
    edit(alice, tess, notes="mine")
    (character,) = gm.board.party
    assert (character.name, character.notes) == ("Tessa", "mine")


def test_two_edits_of_one_field_show_the_conflict_with_both_texts(gm, alice, tess):
    edit(gm, tess, notes="the first\r\ntext")
    response = edit(alice, tess, notes="the second text")
    assert response.status_code == 422
    assert "the first\ntext" in response.context["form"].errors["notes"][0]
    assert "the second text</textarea>" in response.text
    assert gm.board.party[0].notes == "the first\ntext"
    seen = response.context["form"].data["initial-notes"]
    edit(alice, tess, notes="both texts", **{"initial-notes": seen})
    assert gm.board.party[0].notes == "both texts"


def test_a_portrait_is_served_to_the_table(alice, bob, tess):
    edit(alice, tess, portrait=picture())
    response = bob.get("portrait", tess.public_id, bob.board.party[0].portrait)
    assert response["Content-Type"] == "image/webp"


def test_a_hidden_characters_portrait_waits_until_it_is_shown(gm, alice, stranger):
    gm.post("act", "identity", character=stranger.public_id, label="Stranger", portrait=picture())
    address = stranger.public_id, gm.board.find(stranger.public_id).portrait
    assert alice.get("portrait", *address).status_code == 404
    gm.do("show-character", character=stranger)
    assert alice.get("portrait", *address).status_code == 200
    assert alice.get("sheet", stranger.public_id).status_code == 404


def test_a_character_handed_over_obeys_its_new_player_only(alice, bob, tess):
    alice.do("hand-over", character=tess, seat=bob.seat)
    assert (alice.board.playable, bob.board.playable) == ([], [tess])


def test_a_retired_character_leaves_the_party_and_can_come_back(alice, tess):
    alice.do("retire", character=tess)
    assert alice.board.party == []
    alice.do("bring-back", character=tess)
    assert alice.board.party == [tess]


def test_the_gm_plays_the_character_of_a_seat_with_no_account(gm, tess):
    seat = SeatFactory(campaign=gm.campaign, user=None)
    character = make_character(seat, "Grandmother", tess.sheet)
    assert character in gm.board.playable
    assert character in gm.board.present


def test_the_gm_marks_who_is_present(gm, tess):
    gm.do("presence", present=[])
    assert gm.board.present == []


class TestUndo:
    def test_it_keeps_an_unrelated_later_edit(self, gm, alice, tess):
        edit(alice, tess, label="Tessa")
        renaming = gm.log[0]
        edit(alice, tess, notes="later")
        gm.do("undo", event=renaming.id)
        (character,) = gm.board.party
        assert (character.name, character.notes) == ("Tess", "later")
        assert [entry.undone for entry in alice.log] == [False, False, True, False]

    def test_it_is_refused_under_a_later_change_until_that_is_undone(self, gm, alice, tess):
        alice.do("identity", character=tess, label="One")
        alice.do("identity", character=tess, label="Two")
        second, first = gm.log[:2]
        with pytest.raises(Refusal, match="Sheet change, by Two"):
            gm.do("undo", event=first.id)
        gm.do("undo", event=second.id)
        gm.do("undo", event=first.id)
        assert gm.board.party[0].name == "Tess"

    def test_it_works_once(self, gm, tess):
        gm.do("retire", character=tess)
        event = gm.log[0].id
        gm.do("undo", event=event)
        with pytest.raises(Refusal):
            gm.do("undo", event=event)

    def test_it_brings_back_a_deleted_character(self, gm, tess):
        gm.do("delete-character", character=tess)
        assert everyone(gm.board) == []
        gm.do("undo", event=gm.log[0].id)
        assert everyone(gm.board) == [tess]

    def test_undoing_a_secret_tells_players_nothing(self, gm, alice):
        gm.do("dice", notation="d6", visibility="hidden")
        screen = alice.screen()
        screen.receive()
        gm.do("undo", event=gm.log[0].id)
        assert (screen.receive(), alice.log) == ("", [])

    def test_a_player_cannot(self, alice, tess):
        assert alice.post("act", "undo", event=alice.log[0].id).status_code == 404
