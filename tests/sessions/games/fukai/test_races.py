from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connections

from campaigns.refusals import Refusal
from rules.dice import Scripted
from sessions.frame.actions.performing import form_data, perform
from tests.sessions.games.fukai.pending import request_id

pytestmark = pytest.mark.django_db(transaction=True)


def at_once(*checks):
    """Send each (person, fields) from a thread of its own. Returns how many were accepted."""
    start = Barrier(len(checks))

    def send(seat, fields):
        start.wait()
        try:
            perform(seat, "check", form_data(**fields), roller=Scripted([3, 4]))
        except Refusal:
            return False
        finally:
            connections.close_all()
        return True

    seats = [person.board.seat for person, _ in checks]
    with ThreadPoolExecutor(len(checks)) as pool:
        return sum(pool.map(send, seats, [fields for _, fields in checks]))


def test_two_requests_at_once_cannot_spend_one_fumble_point_twice(gm, alice, hero):
    asbel = hero(alice, fumble_points=1)
    check = {"character": asbel.public_id, "common": "climb", "concentration": "point"}
    assert at_once((alice, check), (gm, check)) == 1
    assert gm.sheet(asbel).fumble_points == 0
    assert gm.campaign.events.filter(kind="fukai.check").count() == 1


def test_a_player_and_the_gm_answering_together_roll_once(gm, alice, asbel, kushana):
    gm.do("ask", characters=[asbel, kushana], common="climb")
    reply = {"character": asbel.public_id, "request": request_id(gm)}
    assert at_once((alice, reply), (gm, reply)) == 1
