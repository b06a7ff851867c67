from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse

from campaigns import account_links
from campaigns.models import Invitation, User
from tests.factories import PASSWORD, UserFactory

pytestmark = pytest.mark.django_db
HOST = {"username": "Hélène", "password": PASSWORD}


def test_three_screens_lead_from_the_first_link_to_an_invitation(client):
    second = client.post(account_links.host_setup_path(), HOST).url
    campaign = {"name": "The Salt Road", "game": "fukai", "language": "en"}
    third = client.post(second, campaign, follow=True)

    assert f"http://testserver/join/{Invitation.objects.get().token}/" in third.text
    assert User.objects.get().is_host


def test_a_preview_does_not_use_the_link_up(client):
    path = account_links.host_setup_path()
    assert client.get(path).status_code == client.head(path).status_code == 200
    assert not User.objects.exists()
    assert client.post(path, HOST).url == reverse("new-campaign")


def test_every_link_dies_once_there_is_a_host(client):
    first, second = account_links.host_setup_path(), account_links.host_setup_path()
    client.post(first, HOST)

    assert account_links.host_setup_path() is None
    for path in (first, second):
        assert Client().post(path, {**HOST, "username": "Other"}).status_code == 404
    assert User.objects.count() == 1


def test_the_form_sent_twice_still_signs_the_host_in():
    path = account_links.host_setup_path()
    Client().post(path, HOST)
    assert Client().post(path, HOST, follow=True).context["user"].is_host


def test_a_mistyped_or_old_link_does_nothing(client, monkeypatch):
    path = account_links.host_setup_path()
    assert client.post(path[:-2] + "/", HOST).status_code == 404
    monkeypatch.setattr(account_links, "SETUP_LIFE", timedelta(seconds=-1))
    assert client.post(path, HOST).status_code == 404
    assert not User.objects.exists()


def test_a_weak_password_is_refused_and_the_name_is_kept(client):
    page = client.post(account_links.host_setup_path(), {**HOST, "password": "short"})
    assert "at least 8 characters" in page.text
    assert 'value="Hélène"' in page.text
    assert not User.objects.exists()


def test_the_host_cannot_take_a_name_in_use(client):
    UserFactory(username="HÉLÈNE")
    assert "This name is taken" in client.post(account_links.host_setup_path(), HOST).text
    assert not account_links.has_host()
