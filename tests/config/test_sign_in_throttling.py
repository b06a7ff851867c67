from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.db.models import F
from django.test import Client

from tests.factories import PASSWORD


def sign_in(password, address="127.0.0.2"):
    client = Client(REMOTE_ADDR=address, headers={"Accept-Language": "fr"})
    return client.post("/sign-in/", {"username": "Alice", "password": password})


@pytest.fixture
def guessed(alice):
    for _ in range(10):
        sign_in("wrong")


def test_the_wait_is_explained_and_ends_by_itself(guessed):
    assert "Patientez 5" in sign_in(PASSWORD).text
    AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=6))
    assert sign_in(PASSWORD).status_code == 302


def test_someone_signed_in_plays_on_while_their_name_is_guessed(guessed, alice):
    assert alice.client.get("/", REMOTE_ADDR="127.0.0.2").status_code == 200


def test_an_ipv6_home_counts_as_one_address(alice):
    for guess in range(10):
        sign_in("wrong", f"2001:db8:0:1::{guess}")
    assert sign_in(PASSWORD, "2001:db8:0:1::ff").status_code == 429
    assert sign_in(PASSWORD, "2001:db8:0:2::ff").status_code == 302
