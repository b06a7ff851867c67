import re
from html import unescape

import pytest

from campaigns.refusals import Refusal
from sessions.frame.screens.log import render_entry
from sessions.models import Event


def test_free_dice_reach_every_screen(gm, alice, bob):
    screens = [gm.screen(), bob.screen()]
    for screen in screens:
        screen.receive()
    alice.do("dice", notation="4D6kh3 + 1", dice=[1, 4, 5, 6])
    for screen in screens:
        (entry,) = screen.update()["entries"]
        assert '<strong class="total">16</strong>' in entry


def test_the_log_draws_every_part_of_a_roll_in_its_place(alice, bob):
    notation = "/r (2d6!min2[<i>fire]-1)*d4*3 Burn<b>"
    alice.do("dice", notation=notation, label="Door", dice=[6, 1, 3, 2])
    entry = render_entry(bob.log[0], bob.campaign)
    words = " ".join(unescape(re.sub("<[^>]*>", " ", entry)).split())
    assert "Alice rolls (2d6!min2[<i>fire]-1)×3×1d4 · Door · Burn<b>" in words
    assert "( 6 ! 1 →2 3 <i>fire − 1 ) × 3 × 2 = 60" in words


def test_dice_that_explode_past_the_budget_leave_no_entry(alice):
    with pytest.raises(Refusal, match="past the limit of 100 dice"):
        alice.do("dice", notation="100d2!", dice=[2] * 100)
    assert alice.log == []


def test_bad_notation_comes_back_beside_its_field(alice):
    response = alice.post("act", "dice", notation="2d", label="kept")
    assert response.status_code == 422
    assert "notation" in response.context["form"].errors
    assert 'value="kept"' in response.text
    assert not Event.objects.exists()


def test_one_form_sent_twice_rolls_once(alice):
    for _ in range(2):
        assert alice.post("act", "dice", notation="d6", token="same").status_code == 303
    assert Event.objects.count() == 1


def test_a_changed_form_with_the_same_token_is_a_new_roll(alice):
    alice.post("act", "dice", notation="d6", token="same")
    alice.post("act", "dice", notation="d8", token="same")
    assert Event.objects.count() == 2


def test_two_seats_may_hold_the_same_token(alice, bob):
    for person in (alice, bob):
        person.post("act", "dice", notation="d6", token="same")
    assert Event.objects.count() == 2


def test_a_note_stays_text(alice, bob):
    alice.do("note", text="<b>bold</b>")
    assert "&lt;b&gt;bold&lt;/b&gt;" in bob.get("table").text


def test_a_hidden_note_sends_players_nothing_until_it_is_revealed(gm, alice):
    screen = alice.screen()
    screen.receive()
    gm.do("note", text="the mayor lies", hidden=True)
    assert screen.receive() == ""
    assert "mayor" not in alice.get("table").text
    gm.do("reveal", event=gm.log[0].id)
    assert "the mayor lies" in screen.receive()


def test_a_note_that_the_gm_hides_leaves_open_screens(gm, alice, bob):
    alice.do("note", text="a spoiler")
    screen = bob.screen()
    assert "a spoiler" in screen.receive()
    gm.do("hide", event=gm.log[0].id)
    assert screen.update()["log"] == []


def test_a_blind_roller_learns_only_that_the_roll_was_made(gm, alice):
    alice.do("dice", notation="d1000", visibility="blind", dice=[777])
    assert [entry.kind for entry in alice.log] == ["concealed"]
    assert gm.log[0].facts.roll.total == 777


def test_a_private_roll_is_for_its_player_and_the_gm(gm, alice, bob):
    alice.do("dice", notation="d6", visibility="private")
    assert [len(person.log) for person in (gm, alice, bob)] == [1, 1, 0]


class TestRealDice:
    @pytest.fixture(autouse=True)
    def allowed(self, campaign):
        campaign.typed_dice = True
        campaign.save()

    def test_typed_faces_are_used_and_marked(self, alice):
        alice.do("dice", notation="2d6", faces="4, 5")
        assert (alice.log[0].facts.roll.total, alice.log[0].typed) == (9, True)

    @pytest.mark.parametrize("faces", ["7 1", "0 1", "4", "1 2 3", "four"])
    def test_faces_that_the_dice_cannot_show_are_refused(self, alice, faces):
        response = alice.post("act", "dice", notation="2d6", faces=faces)
        assert list(response.context["form"].errors) == ["faces"]
        assert alice.log == []

    def test_a_top_face_asks_for_the_die_that_it_brings(self, alice):
        response = alice.post("act", "dice", notation="2d6!", faces="6 2")
        assert "add what the d6 shows" in response.context["form"].errors["faces"][0]
        alice.do("dice", notation="2d6!", faces="6 2 3")
        assert alice.log[0].facts.roll.total == 11

    def test_a_blind_roll_cannot_be_typed(self, alice):
        with pytest.raises(Refusal, match="blind"):
            alice.do("dice", notation="d6", faces="6", visibility="blind")


def test_faces_are_ignored_where_the_gm_has_not_allowed_them(alice):
    alice.do("dice", notation="d6", faces="6", dice=[2])
    assert (alice.log[0].facts.roll.total, alice.log[0].typed) == (2, False)
