"""The hot paths' queries, which must not grow with the table, the log or the screens."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from rules import fukai
from sessions.frame.live import feed
from tests.cast import Person
from tests.factories import SeatFactory, make_character

DICE = {"AGI": 8, "DEX": 6, "ESP": 4, "INS": 6, "INT": 4, "VIG": 8}
CHECK = {"first": "AGI", "second": "DEX", "level": "medium"}
# Transactions, and PostgreSQL's doorbell, differ from one database to the other.
UNCOUNTED = ("SAVEPOINT", "RELEASE", "SELECT pg_notify")


def queries(work):
    with CaptureQueriesContext(connection) as captured:
        work()
    return sum(not query["sql"].startswith(UNCOUNTED) for query in captured)


@pytest.fixture(params=[(1, 1), (5, 45)], ids=["small", "large"])
def players(request, campaign):
    count, rolls = request.param
    people = [Person(SeatFactory(campaign=campaign)) for _ in range(count)]
    for person in people:
        make_character(person.board.seat, person.seat.name, fukai.create(DICE, "attack"))
    for _ in range(rolls):
        people[0].do("check", dice=[3, 4], **CHECK)
    people[0].get("table")  # The day's first page renews the session.
    return people


@pytest.fixture
def broadcast(gm, players):
    screens = [person.screen().screen for person in (gm, *players)]

    def send():
        assert len(feed.updates(gm.campaign.pk, screens)) == len(screens)

    send()
    return send


def test_a_roll_makes_twelve_queries(players, monkeypatch):
    monkeypatch.setattr("rules.dice.Secure.face", lambda roller, sides: 3)  # No fumble.

    def roll():
        assert players[0].post("act", "check", **CHECK).status_code == 303

    assert queries(roll) == 12


def test_a_roll_reaches_every_screen_in_four_queries(players, broadcast):
    players[0].do("check", dice=[3, 4], **CHECK)
    assert queries(broadcast) == 4


def test_a_fumble_redraws_every_screen_in_a_fixed_number_of_queries(players, broadcast):
    players[0].do("check", dice=[1, 1], **CHECK)
    assert queries(broadcast) <= 14


def test_a_screen_connects_in_a_fixed_number_of_queries(players):
    assert queries(lambda: players[0].screen().receive()) <= 22


def test_the_table_page_makes_a_fixed_number_of_queries(players):
    """Eight are for pieces, one for each kind that the table shows, and two for pages."""
    assert queries(lambda: players[0].get("table")) <= 19


def test_a_preview_makes_five_queries(players):
    assert queries(lambda: players[0].post("act", "check", preview="1", **CHECK)) == 5
