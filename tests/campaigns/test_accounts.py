import pytest
from django.contrib.auth import get_user
from django.test import Client
from django.urls import reverse

from campaigns import account_links
from campaigns.accounts import Newcomer
from campaigns.models import User
from campaigns.refusals import Refusal
from tests.factories import PASSWORD, SeatFactory, UserFactory

pytestmark = pytest.mark.django_db
NEW = "seven lanterns on a hill"


def sign_in(client, name, password=PASSWORD, **more):
    return client.post(reverse("sign-in"), {"username": name, "password": password, **more})


@pytest.mark.parametrize("typed", ["éloïse", " ÉLOÏSE ", "E\u0301loi\u0308se", "Élo\u200bïse"])
def test_a_name_ignores_case_and_how_it_was_typed(client, typed):
    user = UserFactory(username="Éloïse")
    assert sign_in(client, typed).url == reverse("home")
    assert get_user(client) == user


@pytest.mark.parametrize("name", ["Alice", "Nobody", "a\0b", "x" * 100_000, ""], ids=range(5))
def test_a_failed_sign_in_shows_the_form_again(client, alice, name):
    page = sign_in(client, name, "not the password")
    assert page.context["form"].errors
    assert not get_user(client).is_authenticated


def test_signing_in_leads_to_the_page_asked_for_if_it_is_ours(alice):
    page = alice.url("members")
    assert Client().get(page, follow=True).context["next"] == page
    assert sign_in(Client(), "Alice", next=page).url == page
    for elsewhere in ("https://example.org/", "//example.org/", "/" + "é" * 9_000):
        assert sign_in(Client(), "Alice", next=elsewhere).url == reverse("home")


def test_guessing_locks_one_name_and_not_the_table(client, alice, bob, settings):
    for _ in range(settings.AXES_FAILURE_LIMIT):
        sign_in(client, "aLiCe", "a wrong guess")
    assert sign_in(client, "Alice").status_code == 429
    assert sign_in(client, "Bob").status_code == 302


def test_only_a_post_signs_out(alice):
    assert "Nothing was done" in alice.client.get(reverse("sign-out")).text
    assert get_user(alice.client).is_authenticated
    alice.client.post(reverse("sign-out"))
    assert not get_user(alice.client).is_authenticated


def test_a_new_name_follows_to_the_seats_that_bore_the_old_one(alice):
    nicknamed = SeatFactory(user=alice.user, name="The Scribe")
    alice.client.post(reverse("account"), {"username": "Alix"})

    assert [seat.name for seat in alice.user.seats.all()] == ["Alix", nicknamed.name]
    alice.campaign.refresh_from_db()
    assert alice.campaign.revision == 1
    assert sign_in(Client(), "alix").status_code == 302


def test_a_name_in_use_is_refused_in_any_case(alice, bob):
    page = alice.client.post(reverse("account"), {"username": "BOB"})
    assert "This name is taken" in page.text
    assert alice.user.seats.get().name == "Alice"


def test_a_new_password_signs_out_the_other_devices_only(alice):
    phone = Client()
    sign_in(phone, "Alice")
    alice.client.post(reverse("change-password"), {"current": PASSWORD, "password": NEW})

    assert alice.get("members").status_code == 200
    assert phone.get(alice.url("members")).status_code == 302
    assert sign_in(Client(), "Alice", NEW).status_code == 302


def test_changing_the_password_takes_the_current_one(alice):
    page = alice.client.post(reverse("change-password"), {"current": "wrong", "password": NEW})
    assert "not your current password" in page.text
    assert User.objects.get().check_password(PASSWORD)


def test_two_copies_of_one_form_open_one_account():
    first, second, stranger = (Newcomer("Noa", word) for word in (PASSWORD, PASSWORD, NEW))
    assert first.register() == second.register()
    with pytest.raises(Refusal, match="taken"):
        stranger.register()


def test_a_sign_in_link_shows_a_button_and_acts_on_post(client, alice):
    path = account_links.sign_in_path(alice.user)
    assert "Sign in as Alice" in client.get(path).text
    assert not get_user(client).is_authenticated
    assert client.post(path).url == alice.url("table")
    assert get_user(client) == alice.user


def test_a_site_whose_host_has_a_password_is_not_taken_for_the_demo():
    assert not account_links.opens_by_links_alone()
    User.objects.create_superuser("Gaby", PASSWORD)
    assert not account_links.opens_by_links_alone()
