from datetime import datetime, timedelta

import pytest
from django.utils import timezone

from sessions.features.discord import sending
from sessions.models.discord import Webhook
from tests.sessions.features.discord.stand_in import StandIn, address

EVERYTHING = dict.fromkeys(("rolls", "pages", "recaps", "dates", "reminders"), "on")


def send(person):
    """What the sender does in a turn."""
    for _ in range(200):
        if not sending.step(person.campaign.pk):
            return
    raise AssertionError("The outbox never empties.")


def connect(gm, pasted=None):
    assert gm.post("discord", address=pasted or address(), **EVERYTHING).status_code == 302
    send(gm)


def choose(gm, **choices):
    gm.post("discord-choices", **{name: "on" for name, on in (EVERYTHING | choices).items() if on})


def webhook(person):
    return Webhook.objects.get(campaign=person.campaign)


def roll(person, label="", face=4, **fields):
    person.do("dice", [face], notation="d6", label=label, **fields)


@pytest.fixture
def stand_in(settings):
    with StandIn() as running:
        settings.VEILLEE_DISCORD_ORIGIN = f"http://127.0.0.1:{running.server_port}"
        yield running


@pytest.fixture
def discord(stand_in, gm):
    """The stand-in, once the GM has connected its channel."""
    connect(gm)
    return stand_in


@pytest.fixture
def later(monkeypatch):
    """Moves the clock on, and stops it there."""

    def move(**delay):
        moment = timezone.now() + timedelta(**delay)
        stopped = AnyDatetime("Stopped", (datetime,), {"now": lambda tz=None: moment})
        monkeypatch.setattr(timezone, "datetime", stopped)

    return move


class AnyDatetime(type):
    def __instancecheck__(cls, value):
        return isinstance(value, datetime)
