from datetime import timedelta
from io import StringIO
from urllib.parse import urlsplit

import pytest
from django.contrib.auth import get_user
from django.core.management import CommandError, call_command
from django.core.signing import TimestampSigner
from django.test import Client
from django.urls import reverse

from campaigns import account_links
from campaigns.models import Seat, User
from tests.factories import PASSWORD, SeatFactory

NEW = {"password": "seven lanterns on a hill"}


def link_on(page):
    return urlsplit(page.context["link"].url).path


def update(person, **fields):
    User.objects.filter(pk=person.user.pk).update(**fields)


@pytest.fixture
def link(gm, alice):
    return link_on(gm.post("member-reset-link", alice.seat.public_id))


@pytest.fixture
def host(outsider):
    update(outsider, is_superuser=True)
    return outsider


def test_a_link_survives_a_preview_and_sets_one_password(client, alice, link):
    assert client.get(link).status_code == 200
    client.post(link, NEW)

    assert get_user(client) == alice.user
    assert alice.get("members").status_code == 302
    assert Client().post(link, {"password": "yet another phrase"}).status_code == 404
    assert get_user(client).check_password(NEW["password"])


def test_a_weak_password_does_not_use_the_link_up(client, link):
    assert "too common" in client.post(link, {"password": "password"}).text
    assert client.post(link, NEW).status_code == 302


def test_a_link_expires(client, link, monkeypatch):
    monkeypatch.setattr(account_links, "RESET_LIFE", timedelta(seconds=-1))
    assert client.post(link, NEW).status_code == 404


def test_a_reset_link_is_no_sign_in_link(client, link):
    assert client.post(link.replace("/reset/", "/enter/")).status_code == 404


REACH = {
    "plays elsewhere": lambda gm, alice: SeatFactory(user=alice.user),
    "plays where the GM only plays": lambda gm, alice: SeatFactory(
        user=alice.user, campaign=SeatFactory(user=gm.user).campaign
    ),
    "is the host": lambda gm, alice: update(alice, is_superuser=True),
    "may create campaigns": lambda gm, alice: update(alice, may_create_campaigns=True),
}


@pytest.mark.parametrize("reach", REACH)
def test_an_account_that_outreaches_the_gm_is_refused_on_making_and_on_use(reach, gm, alice, link):
    REACH[reach](gm, alice)
    assert gm.post("member-reset-link", alice.seat.public_id).status_code == 302
    assert "Create a password link" not in gm.get("member", alice.seat.public_id).text
    assert Client().post(link, NEW).status_code == 404
    assert User.objects.get(pk=alice.user.pk).check_password(PASSWORD)


def test_a_gm_of_all_of_a_players_campaigns_may_reset(gm, alice):
    SeatFactory(user=alice.user, campaign=SeatFactory(user=gm.user, role="gm").campaign)
    assert account_links.may_reset(gm.user, alice.user)


def test_a_link_dies_when_its_maker_is_no_longer_gm(client, gm, link):
    Seat.objects.filter(pk=gm.seat.pk).update(role="player")
    assert client.post(link, NEW).status_code == 404


def test_a_link_dies_when_its_player_leaves(client, alice, link):
    alice.post("leave-campaign")
    assert client.post(link, NEW).status_code == 404


def test_a_reset_ends_the_wait_after_wrong_passwords(client, link, settings):
    for _ in range(settings.AXES_FAILURE_LIMIT):
        client.post(reverse("sign-in"), {"username": "Alice", "password": "forgotten"})
    client.post(link, NEW)
    assert Client().post(reverse("sign-in"), {"username": "Alice", **NEW}).status_code == 302


def test_the_host_resets_any_account(client, host, alice):
    page = host.client.post(reverse("host-reset-link", args=[alice.user.public_id]))
    client.post(link_on(page), NEW)
    assert get_user(client) == alice.user


def test_the_hosts_pages_are_the_hosts_alone(gm, alice):
    assert gm.client.get(reverse("host")).status_code == 404
    for route in ("host-reset-link", "allow-campaigns"):
        assert gm.client.post(reverse(route, args=[alice.user.public_id])).status_code == 404


def test_the_host_decides_who_creates_campaigns(host, alice):
    for allowed, status in (("yes", 200), ("no", 403)):
        path = reverse("allow-campaigns", args=[alice.user.public_id])
        host.client.post(path, {"allowed": allowed})
        assert alice.client.get(reverse("new-campaign")).status_code == status


def test_the_host_opens_an_account_for_another_gm(client, host, alice):
    assert "is taken" in host.client.post(reverse("host"), {"username": "alice"}).text
    for _ in range(2):
        page = host.client.post(reverse("host"), {"username": "Maud"})
    client.post(link_on(page), NEW)
    assert client.get(reverse("new-campaign")).status_code == 200


def test_the_host_finds_an_account_by_part_of_its_name(host, alice, bob):
    page = host.client.get(reverse("host"), {"q": "LIC\0", "page": "x"})
    assert list(page.context["page"]) == [alice.user]


def test_the_command_gives_even_the_host_a_link(client, host):
    printed = StringIO()
    call_command("reset_link", "oscar", stdout=printed, stderr=StringIO())
    client.post(printed.getvalue().strip(), NEW)
    assert get_user(client).is_host
    with pytest.raises(CommandError, match="Nobody"):
        call_command("reset_link", "Nobody")


def test_a_new_link_ends_the_earlier_ones_whoever_made_them(client, gm, host, alice, link):
    second = link_on(host.client.post(reverse("host-reset-link", args=[alice.user.public_id])))
    third = link_on(gm.post("member-reset-link", alice.seat.public_id))
    assert [client.post(path, NEW).status_code for path in (link, second, third)] == [404, 404, 302]
    assert "Revoke the link" not in gm.get("member", alice.seat.public_id).text


@pytest.mark.parametrize("who", ["gm", "host", "alice"])
def test_a_link_can_be_revoked_and_nobody_is_signed_out(request, client, gm, alice, link, who):
    address = reverse("revoke-reset-link", args=[alice.user.public_id])
    assert address in gm.get("member", alice.seat.public_id).text
    assert address in alice.client.get(reverse("account")).text
    request.getfixturevalue(who).client.post(address)
    assert client.post(link, NEW).status_code == 404
    assert address not in gm.get("member", alice.seat.public_id).text
    assert alice.get("members").status_code == 200


def test_others_cannot_revoke_a_link(client, alice, bob, outsider, link):
    for person in (bob, outsider):
        response = person.client.post(reverse("revoke-reset-link", args=[alice.user.public_id]))
        assert response.status_code == 404
    assert client.get(link).status_code == 200


def test_the_command_revokes_a_link(client, link):
    call_command("reset_link", "alice", "--revoke", stdout=StringIO())
    assert client.get(link).status_code == 404


def test_a_link_from_the_first_release_works_until_another_is_made(client, alice):
    stamp = alice.user.get_session_auth_hash()[:16]
    token = TimestampSigner(salt="veillee.reset-password").sign(f"{alice.user.public_id}:{stamp}:")
    old = reverse("reset-password", args=[token])
    assert client.get(old).status_code == 200
    account_links.reset_path(alice.user, issuer=None)
    assert client.get(old).status_code == 404
