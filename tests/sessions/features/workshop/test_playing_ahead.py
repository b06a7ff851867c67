"""An encounter is played with no lock, and saved only if nothing has changed meanwhile."""

import pytest
from django.db import connection
from django.http import Http404
from django.test.utils import CaptureQueriesContext

from campaigns import membership
from sessions.frame.actions import performing
from tests.factories import SeatFactory
from tests.sessions.features.workshop.preparing import encounter, first_stock, on_stage, reserve
from tests.sessions.features.workshop.test_encounters import every_game


@pytest.fixture
def band(gm):
    return encounter(gm, "Band", (reserve(gm, "Chief"), 1), (first_stock(gm), 2))


@pytest.fixture
def meanwhile(monkeypatch):
    """Each of these happens between one try and its lock."""

    def arrange(*happenings):
        waiting, saving = list(happenings), performing.saving

        def late(play):
            if waiting:
                waiting.pop(0)()
            return saving(play)

        monkeypatch.setattr(performing, "saving", late)

    return arrange


@every_game
def test_nothing_is_written_before_the_lock(gm, band, meanwhile):
    verbs = set()
    with CaptureQueriesContext(connection) as queries:
        meanwhile(lambda: verbs.update(query["sql"].split()[0] for query in queries))
        gm.do("start-encounter", encounter=band)
    assert verbs == {"SELECT"}


@pytest.mark.parametrize("times", [1, 3])
def test_one_that_is_overtaken_is_played_again(gm, band, meanwhile, times):
    meanwhile(*[lambda: gm.do("note", text="Wait")] * times)
    gm.do("start-encounter", encounter=band)
    assert len(on_stage(gm)) == 3
    kinds = list(gm.campaign.events.order_by("revision").values_list("kind", flat=True))
    assert kinds[:times] == ["note"] * times


def test_it_sees_what_overtook_it(gm, band, meanwhile):
    meanwhile(lambda: gm.do("start-encounter", encounter=band))
    gm.do("start-encounter", encounter=band)
    assert len(set(on_stage(gm))) == len(on_stage(gm)) == 5


def test_a_double_tap_brings_it_on_once(gm, band, meanwhile):
    def tap():
        data = performing.form_data(encounter=band, token="same")
        performing.perform(gm.board.seat, "start-encounter", data)

    meanwhile(tap)
    tap()
    assert len(on_stage(gm)) == 3


def test_a_gm_who_loses_the_role_meanwhile_brings_on_nobody(gm, band, meanwhile):
    other = SeatFactory(campaign=gm.campaign, role="gm")
    meanwhile(lambda: membership.set_role(gm=other, seat=gm.seat, role="player"))
    with pytest.raises(Http404):
        gm.do("start-encounter", encounter=band)
    assert not gm.campaign.events.exists()
