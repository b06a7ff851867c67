from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.urls import reverse
from django.utils import timezone

from campaigns.middleware import ZONE_COOKIE, reader_zone


def test_the_readers_zone_comes_from_a_cookie():
    assert reader_zone({ZONE_COOKIE: "America/Montreal"}).key == "America/Montreal"


@pytest.mark.parametrize("name", ["", "Europe", "Mars/Olympus", "../UTC", "a\0", "x" * 300])
def test_an_unknown_zone_is_the_sites(name):
    assert reader_zone({ZONE_COOKIE: name}).key == "UTC"


def test_dates_are_shown_in_the_readers_zone(gm):
    gm.campaign.invitations.create(expires="2099-03-01T23:30Z")
    assert "March 1, 2099" in gm.get("members").text
    gm.client.cookies[ZONE_COOKIE] = "Europe/Paris"
    assert "March 2, 2099" in gm.get("members").text


def test_a_group_that_meets_now_and_then_is_never_signed_out(alice, monkeypatch):
    start = timezone.now()
    for days in range(60, 800, 60):
        monkeypatch.setattr(timezone, "now", lambda days=days: start + timedelta(days))
        assert alice.get("members").status_code == 200


def test_the_session_is_written_once_a_day(alice, settings, monkeypatch):
    now = timezone.now()
    monkeypatch.setattr(timezone, "now", lambda: now)
    assert settings.SESSION_COOKIE_NAME in alice.get("members").cookies
    assert settings.SESSION_COOKIE_NAME not in alice.get("members").cookies


def test_a_visitor_gets_no_session(client, db):
    client.get(reverse("sign-in"))
    assert not Session.objects.exists()


def test_the_switches_override_the_browser_and_lead_back(client, db):
    def switch(route, **choice):
        data = {**choice, "next": reverse("sign-in")}
        return client.post(reverse(route), data, follow=True, HTTP_ACCEPT_LANGUAGE="en").text

    assert '<html lang="fr">' in switch("set-language", language="fr")
    assert '<html lang="fr" data-theme="dark">' in switch("set-theme", theme="dark")
    assert '<html lang="fr">' in switch("set-theme", theme="plaid")
