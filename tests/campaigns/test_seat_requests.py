"""Someone who joins by the group's link, while their own seat waits."""

import re
from html import unescape

import pytest
from django.contrib.auth import get_user
from django.test import Client

from campaigns import invitations, membership
from campaigns.models import Seat
from rules import fukai
from tests.cast import Person
from tests.factories import PASSWORD, make_character


@pytest.fixture
def waiting(gm):
    seat = membership.add_seat(gm=gm.seat, name="Noa")
    make_character(Seat.objects.get(pk=seat.pk), "Teto", fukai.non_player(8))
    return seat


def arrive(gm, name):
    client = Client()
    link = invitations.invite(gm=gm.seat).get_absolute_url()
    page = client.post(
        link, {"account": "new", "username": name, "password": PASSWORD}, follow=True
    )
    return Person(get_user(client).seats.get()), page


@pytest.fixture
def noa(gm, waiting):
    return arrive(gm, "noa")[0]


def request_on(page):
    return unescape(re.search(r'href="([^"]+/seats/merge/[^"]+)"', page.text)[1])


def playing(person):
    seat = person.user.seats.get()
    return seat.name, [character.name for character in seat.characters.all()]


def test_a_newcomer_is_offered_the_waiting_seats_with_her_namesake_ticked(gm, waiting):
    _, page = arrive(gm, "noa")
    assert "Teto" in page.text
    assert page.context["form"]["seat"].value() == waiting.public_id


def test_someone_really_new_goes_on_to_make_a_character(gm, waiting):
    ines, page = arrive(gm, "Ines")
    assert page.context["form"]["seat"].value() is None
    assert ines.post("ask-for-seat", seat="none").url == ines.url("create-character")


def test_with_no_waiting_seat_nobody_is_asked(gm):
    ines, page = arrive(gm, "Ines")
    assert page.redirect_chain[0][0] == ines.url("create-character")


def test_the_seat_changes_hands_only_when_the_gm_agrees(gm, bob, noa, waiting):
    screen = gm.screen()
    screen.receive()
    noa.post("ask-for-seat", seat=waiting.public_id)
    assert playing(noa) == ("noa (2)", [])
    assert "as soon as the GM agrees" in noa.get("table").text
    assert "seats/merge" in screen.receive()
    assert "asks for" not in bob.get("table").text + bob.get("members").text

    address = request_on(gm.get("members"))
    assert noa.client.post(address, {"name": "Noa"}).status_code == 404
    for _ in range(2):
        assert gm.client.post(address, {"name": "Noa"}).status_code == 302
    assert playing(noa) == ("Noa", ["Teto"])
    assert [seat.name for seat in gm.campaign.seats.all()] == ["Gaby", "Bob", "Noa"]
    assert "’s seat" not in gm.get("table").text + noa.get("table").text


def test_a_refusal_is_told_and_the_player_may_ask_again(gm, noa, waiting):
    noa.post("ask-for-seat", seat=waiting.public_id)
    gm.post("turn-down-seat-request", noa.seat.public_id)
    assert "did not give you" in noa.get("table").text
    assert "asks for" not in gm.get("table").text
    noa.post("ask-for-seat", seat=waiting.public_id)
    assert "asks for" in gm.get("table").text


def test_only_a_waiting_seat_can_be_asked_for(gm, bob, noa, outsider):
    for seat in (gm.seat, bob.seat, membership.add_seat(gm=outsider.seat, name="Far")):
        assert "already has its player" in noa.post("ask-for-seat", seat=seat.public_id).text


@pytest.mark.parametrize("how", ["claimed", "removed", "asker leaves"])
def test_a_request_ends_with_its_cause(gm, noa, waiting, outsider, how):
    noa.post("ask-for-seat", seat=waiting.public_id)
    if how == "claimed":
        invitations.join(
            token=invitations.invite(gm=gm.seat, seat=waiting).token, guest=outsider.user
        )
    else:
        seat = waiting if how == "removed" else noa.seat
        membership.remove_member(gm=gm.seat, seat=seat)
        membership.restore_seat(gm=gm.seat, seat=seat)
    assert "asks for" not in gm.get("table").text


def test_an_approval_does_not_evict_whoever_claimed_the_seat_meanwhile(gm, noa, waiting, outsider):
    noa.post("ask-for-seat", seat=waiting.public_id)
    address = request_on(gm.get("table"))
    invitations.join(token=invitations.invite(gm=gm.seat, seat=waiting).token, guest=outsider.user)
    assert list(gm.client.post(address, {"name": "Noa"}).context["form"].errors) == ["account"]
    assert playing(noa) == ("noa (2)", [])


def test_her_own_seats_link_still_serves_after_she_has_joined(gm, noa, waiting):
    invitation = invitations.invite(gm=gm.seat, seat=waiting)
    assert "Take this seat" in noa.client.get(invitation.get_absolute_url()).text
    assert "Take this seat" not in gm.client.get(invitation.get_absolute_url()).text
    for _ in range(2):
        assert noa.post("take-seat", token=invitation.token).status_code == 302
    assert playing(noa) == ("Noa", ["Teto"])
    assert Client().get(invitation.get_absolute_url()).status_code == 404


def test_no_other_link_takes_a_seat(gm, noa, waiting, outsider):
    far = invitations.invite(
        gm=outsider.seat, seat=membership.add_seat(gm=outsider.seat, name="Far")
    )
    revoked = invitations.invite(gm=gm.seat, seat=waiting)
    invitations.revoke(gm=gm.seat, seat=waiting)
    for token in (far.token, revoked.token, invitations.invite(gm=gm.seat).token, "", "\0"):
        assert noa.post("take-seat", token=token).status_code == 302
    assert playing(noa) == ("noa (2)", [])
