import pytest
from django.urls import reverse

from campaigns import broadcast, invitations, membership
from campaigns.models import Invitation, Role, Seat
from campaigns.refusals import Refusal
from campaigns.urls import campaign_patterns, member_patterns

CAMPAIGN_ROUTES = [route.name for route in campaign_patterns if hasattr(route, "name")]
PLAYER_ROUTES = {"members", "leave-campaign", "ask-for-seat"}


def roles(campaign):
    return {seat.name: seat.role for seat in membership.members(campaign)}


def status_codes(person, route, *arguments):
    return {ask(route, *arguments).status_code for ask in (person.get, person.post)}


@pytest.mark.parametrize("route", CAMPAIGN_ROUTES)
def test_outsiders_find_nothing_and_players_no_page_of_the_gms(route, gm, alice, outsider):
    outsider.campaign = gm.campaign
    assert status_codes(outsider, route) == {404}
    if route not in PLAYER_ROUTES:
        assert status_codes(alice, route) == {404}


@pytest.mark.parametrize("route", [route.name for route in member_patterns])
def test_only_its_own_gm_manages_a_seat(route, alice, bob, outsider):
    assert status_codes(alice, route, bob.seat.public_id) == {404}
    assert outsider.post(route, bob.seat.public_id).status_code == 404


def test_a_player_cannot_add_a_seat(alice):
    assert alice.post("members", name="Grandpa").status_code == 404


def test_removing_a_member_asks_first_then_shuts_them_out_and_wakes_their_screens(
    gm, alice, monkeypatch, django_capture_on_commit_callbacks
):
    link, rung = invitations.invite(gm=gm.seat).get_absolute_url(), []
    monkeypatch.setattr(broadcast, "listeners", [rung.append])
    assert "Remove Alice from the campaign?" in gm.get("remove-member", alice.seat.public_id).text
    assert alice.get("members").status_code == 200

    with django_capture_on_commit_callbacks(execute=True):
        gm.post("remove-member", alice.seat.public_id)

    assert rung == [gm.campaign.pk]
    assert alice.get("members").status_code == 404
    assert alice.client.post(link).status_code == 404
    assert gm.campaign.name not in alice.client.get(reverse("home")).text


def test_a_former_member_can_be_given_their_seat_back(gm, alice):
    alice.post("leave-campaign")
    assert roles(gm.campaign) == {"Gaby": "gm"}
    gm.post("restore-seat", alice.seat.public_id)
    assert alice.get("members").status_code == 404

    alice.client.post(invitations.invite(gm=gm.seat, seat=alice.seat).get_absolute_url())
    assert alice.user.seats.get() == alice.seat


def test_a_co_gm_can_take_over(gm, alice):
    gm.post("promote-member", alice.seat.public_id)
    alice.post("demote-member", gm.seat.public_id)
    assert roles(gm.campaign) == {"Gaby": "player", "Alice": "gm"}


def test_the_last_gm_with_an_account_can_neither_leave_nor_step_down(gm, alice):
    Seat.objects.create(campaign=gm.campaign, name="Imported", role="gm")
    gm.post("leave-campaign")
    gm.post("demote-member", gm.seat.public_id)
    assert gm.get("members").text.count("A campaign needs a GM") == 2
    assert roles(gm.campaign)["Gaby"] == "gm"


def test_of_two_gms_who_remove_each_other_one_remains(gm, alice):
    membership.set_role(gm=gm.seat, seat=alice.seat, role=Role.GM)
    alice.seat.refresh_from_db()
    membership.remove_member(gm=gm.seat, seat=alice.seat)
    with pytest.raises(Refusal, match="no longer"):
        membership.remove_member(gm=alice.seat, seat=gm.seat)
    assert roles(gm.campaign) == {"Gaby": "gm"}


def test_a_former_gm_cannot_use_the_seat_links_that_they_saw(gm, alice):
    gm.post("promote-member", alice.seat.public_id)
    invitations.invite(gm=gm.seat, seat=membership.add_seat(gm=gm.seat, name="Grandpa"))
    gm.post("demote-member", alice.seat.public_id)
    assert not Invitation.objects.exists()


def test_a_seat_with_no_account_is_added_once_and_stays_a_players(gm):
    for _ in range(2):
        assert gm.post("members", name="Grandpa").status_code == 302
    gm.post("promote-member", Seat.objects.get(user=None).public_id)
    assert roles(gm.campaign) == {"Gaby": "gm", "Grandpa": "player"}


def test_two_seats_cannot_be_given_one_name(gm, alice, bob):
    assert "already has this name" in gm.post("members", name="ALICE").text
    assert "already has this name" in gm.post("member", bob.seat.public_id, name="alice").text
    gm.post("member", bob.seat.public_id, name="<i>Bobby</i>")
    assert "&lt;i&gt;Bobby&lt;/i&gt;" in alice.get("members").text


def test_the_gms_list_is_sent_again_only_after_a_change(gm):
    assert gm.get("arrivals", since=0).status_code == 204
    membership.add_seat(gm=gm.seat, name="Grandpa")
    assert "Grandpa" in gm.get("arrivals", since=0).text
