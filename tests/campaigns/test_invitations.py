from datetime import timedelta

import pytest
from django.contrib.auth import get_user
from django.test import Client
from django.utils import timezone

from campaigns import invitations, limits, membership
from campaigns.models import Invitation, Seat, User
from tests.factories import PASSWORD

NOA = {"account": "new", "username": "Noa", "password": PASSWORD}


@pytest.fixture
def link(gm):
    return invitations.invite(gm=gm.seat).get_absolute_url()


@pytest.fixture
def waiting(gm):
    return membership.add_seat(gm=gm.seat, name="Grandpa")


@pytest.fixture
def seat_link(gm, waiting):
    gm.post("invite-to-seat", waiting.public_id)
    return Invitation.objects.get(seat=waiting).get_absolute_url()


def test_a_newcomer_joins_in_one_screen(client, gm, link):
    assert client.post(link, NOA, follow=True).status_code == 200
    seat = get_user(client).seats.get()
    assert (seat.name, seat.role, seat.campaign) == ("Noa", "player", gm.campaign)
    assert seat.campaign.revision == 1
    assert not seat.user.can_create_campaigns


def test_an_old_account_joins_from_the_same_screen(client, link, outsider):
    client.post(link, {**NOA, "account": "existing", "username": "oscar"})
    assert [seat.role for seat in get_user(client).seats.all()] == ["gm", "player"]


def test_a_typo_in_an_old_name_opens_no_account(client, link):
    page = client.post(link, {**NOA, "account": "existing"})
    assert "do not go together" in page.text
    assert User.objects.count() == 1


def test_a_name_in_use_is_refused_beside_its_field(client, link):
    page = client.post(link, {**NOA, "username": "GABY", "password": "some other words"})
    assert list(page.context["form"].errors) == ["username"]
    assert not get_user(client).is_authenticated


def test_guesses_through_an_invitation_are_throttled(client, link, settings):
    guess = {**NOA, "username": "Gaby", "password": "a wrong guess"}
    for _ in range(settings.AXES_FAILURE_LIMIT):
        client.post(link, guess)
    assert client.post(link, {**guess, "password": PASSWORD}).status_code == 429


def test_opening_a_link_seats_nobody(outsider, link, seat_link):
    for path in (link, seat_link):
        assert "Join as Oscar" in outsider.client.get(path).text
    assert outsider.user.seats.count() == 1
    outsider.client.post(seat_link)
    assert outsider.user.seats.count() == 2


@pytest.mark.parametrize("which", ["link", "seat_link"])
def test_the_form_sent_twice_makes_one_seat_and_signs_in(request, which):
    path, second = request.getfixturevalue(which), Client()
    Client().post(path, NOA)
    second.post(path, NOA)
    assert get_user(second).seats.count() == 1


def test_asking_twice_for_an_invitation_keeps_the_first(gm, link):
    gm.post("invite")
    assert Invitation.objects.get().get_absolute_url() == link


def test_a_revoked_link_stays_dead_when_another_is_made(client, gm, link):
    gm.post("revoke-invitation")
    gm.post("invite")
    page = client.post(link, NOA)
    assert page.status_code == 404
    assert gm.campaign.name not in page.text
    assert client.post(Invitation.objects.get().get_absolute_url(), NOA).status_code == 302


def test_an_expired_link_is_neither_shown_nor_honoured(client, gm, link):
    Invitation.objects.update(expires=timezone.now() - timedelta(seconds=1))
    assert client.post(link, NOA).status_code == 404
    assert link not in gm.get("members").text


@pytest.mark.parametrize("token", ["%00", "é", "x" * 5000, "0" * 32], ids=range(4))
def test_a_mangled_link_is_not_found(client, db, token):
    for kind in ("join", "reset", "setup", "enter"):
        assert client.get(f"/{kind}/{token}/").status_code == 404


def test_a_full_campaign_names_its_limit_and_opens_no_account(client, gm, link):
    Seat.objects.bulk_create(Seat(campaign=gm.campaign, name=n) for n in range(limits.MEMBERS - 1))
    assert "the limit is 50 members" in client.post(link, NOA).text
    assert "the limit is 50 members" in gm.post("members", name="Grandpa").text
    assert User.objects.count() == 1
    assert Seat.objects.count() == 50


def test_a_seats_link_hands_over_that_seat_once(client, waiting, seat_link):
    client.post(seat_link, NOA)
    assert get_user(client).seats.get() == waiting
    assert Client().post(seat_link, {**NOA, "username": "Late"}).status_code == 404


def test_a_member_does_not_use_up_a_seats_link(client, alice, waiting, seat_link):
    alice.client.post(seat_link)
    assert alice.user.seats.get() == alice.seat
    client.post(seat_link, NOA)
    assert get_user(client).seats.get() == waiting


def test_a_seat_that_has_an_account_gets_no_link(gm, alice):
    gm.post("invite-to-seat", alice.seat.public_id)
    assert not Invitation.objects.exists()


def test_the_groups_link_never_hands_over_a_seat_of_the_same_name(client, link, waiting):
    client.post(link, {**NOA, "username": "grandpa"})
    assert get_user(client).seats.get().name == "grandpa (2)"


def test_a_player_never_receives_a_link(alice, link, seat_link):
    assert "/join/" not in alice.get("members").text


def test_links_point_at_the_address_that_phones_can_reach(gm, link, settings):
    settings.VEILLEE_LINK_ORIGIN = "http://localhost:8000"
    assert "on this computer only" in gm.get("members").text
    settings.VEILLEE_LINK_ORIGIN = "http://table.test:8000"
    page = gm.get("members").text
    assert f'value="http://table.test:8000{link}"' in page
    assert "on this computer only" not in page
